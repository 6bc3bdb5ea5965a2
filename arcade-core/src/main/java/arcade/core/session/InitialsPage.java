package arcade.core.session;

import arcade.api.Button;
import arcade.api.Event;
import arcade.core.input.Input;
import arcade.core.input.Presses;
import arcade.core.screens.InitialsScreen;
import arcade.core.widgets.UiSound;
import arcade.runtime.render.Scene;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Three initials, entered with a stick and one button. */
final class InitialsPage extends ModalPage {
    private static final String LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-";

    private final long score;
    private final Consumer<String> done;
    private final char[] initials = {'A', 'A', 'A'};
    private int place;

    InitialsPage(Session session, long score, Consumer<String> done) {
        super(session);
        this.score = score;
        this.done = done;
    }

    @Override
    public void update(Input input, int steps) {
        for (Event event : input.events()) {
            if (event.pressed(Button.START) || (event.pressed(Button.A) && place == initials.length - 1)) {
                session.audio.play(UiSound.CHOOSE);
                leave();
                return;
            }
            int turn = Presses.vertical(event);
            int move = event.pressed(Button.A) ? 1 : event.pressed(Button.B) ? -1 : Presses.horizontal(event);
            initials[place] = LETTERS.charAt(Math.floorMod(LETTERS.indexOf(initials[place]) + turn, LETTERS.length()));
            place = Math.max(0, Math.min(initials.length - 1, place + move));
            if (turn != 0 || move != 0) {
                session.audio.play(UiSound.MOVE);
            }
        }
    }

    @Override
    void leave() {
        done.accept(new String(initials));
        super.leave();
    }

    @Override
    public boolean isStill() {
        return true;
    }

    @Override
    public Scene scene(Supplier<Scene> beneath) {
        return session.layers.screenOver(beneath.get(), InitialsScreen.draw(new String(initials), place, score));
    }
}
