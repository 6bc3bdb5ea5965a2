package arcade.examples.testcard;

import arcade.api.ArcadeModule;
import arcade.api.Button;
import arcade.api.Drawable;
import arcade.api.Event;
import arcade.api.GameContext;
import arcade.api.GameModule;
import arcade.api.Header;
import arcade.api.Key;
import arcade.api.MouseButton;
import arcade.api.Plugin;
import arcade.api.Resource;
import arcade.api.Sound;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Shows every drawable, and plays each kind of sound at the press of a button. */
public final class TestCard implements Plugin {
    @Override
    public Header getHeader() {
        return Header.game(MAGIC, "testcard", "Test card")
                .withDescription("Every drawable and every kind of sound, for checking a display.")
                .withControl("Play", Button.A)
                .withControl("Loop", Button.B)
                .withControl("Stop", Button.X)
                .withControl("Stop all", Button.Y)
                .withControl("Pan", Button.LEFT, Button.RIGHT)
                .withControl("Pitch", Button.UP, Button.DOWN)
                .withControl("Quiet", Button.L)
                .withControl("Solo", Button.R)
                .withControl("Freeze", Button.START);
    }

    @Override
    public ArcadeModule getModule() {
        return new Game();
    }

    private static final class Game implements GameModule {
        private final List<Sound> sounds = new ArrayList<>();
        private int step;
        private boolean frozen;
        private boolean secondPage;
        private @Nullable GameContext context;
        private String lastEvent = "";

        @Override
        public void init(GameContext context) {
            this.context = context;
        }

        @Override
        public List<Resource> getResources() {
            List<Resource> resources = new ArrayList<>(Art.resources());
            resources.addAll(SoundBoard.sounds());
            return resources;
        }

        @Override
        public void restart() {
            sounds.clear();
            step = 0;
            frozen = false;
            secondPage = false;
            lastEvent = "no input yet";
        }

        @Override
        public void handleEvent(Event event) {
            lastEvent = event.toString();
            frozen ^= event.pressed(Button.START);
            secondPage ^= event.pressed(Key.DIGIT_2) || event.pressed(MouseButton.LEFT);
            SoundBoard.answer(event).ifPresent(sounds::add);
        }

        @Override
        public void addTicks(long micros) {
            if (!frozen) {
                step++;
            }
        }

        @Override
        public List<Drawable> getDrawables() {
            return Card.draw(step, lastEvent, secondPage, Objects.requireNonNull(context));
        }

        @Override
        public List<Sound> getSounds() {
            List<Sound> fresh = List.copyOf(sounds);
            sounds.clear();
            return fresh;
        }
    }
}
