package arcade.core.session;

import arcade.api.Button;
import arcade.api.Event;
import arcade.api.Key;
import arcade.api.TextEvent;
import arcade.core.base.Printable;
import arcade.core.input.Input;
import arcade.core.input.Mode;
import arcade.core.screens.View;
import arcade.core.settings.Settings;
import arcade.runtime.render.Scene;
import java.util.function.Supplier;

/** Entering the player's name. The old one shows until the first character replaces it. */
final class NamePage extends ModalPage {

    private final Keypad keypad;
    private String name;
    private boolean edited;
    private View view;

    NamePage(Session session) {
        super(session);
        keypad = new Keypad(session);
        name = session.profile().name();
        view = keypad.forName(name);
    }

    @Override
    public void update(Input input, int steps) {
        for (Event event : keypad.translate(input.events())) {
            if (event instanceof TextEvent typed) {
                String longer = (edited ? name : "") + Printable.line(typed.text());
                name = keep(longer, Math.min(Settings.MAX_NAME_LENGTH, length(longer)));
                edited = true;
            } else if (event.pressed(Key.BACKSPACE) || event.repeated(Key.BACKSPACE)) {
                name = keep(name, Math.max(0, length(name) - 1));
                edited = true;
            } else if (event.pressed(Button.START) || event.pressed(Key.ENTER)) {
                if (!name.isBlank()) {
                    session.setPlayer(name);
                }
                leave();
                return;
            }
        }
        if (!input.events().isEmpty()) {
            view = keypad.forName(name);
        }
    }

    private static int length(String text) {
        return text.codePointCount(0, text.length());
    }

    private static String keep(String text, int characters) {
        return text.substring(0, text.offsetByCodePoints(0, characters));
    }

    @Override
    public boolean isStill() {
        return true;
    }

    @Override
    public Mode mode() {
        return Mode.menu(true);
    }

    @Override
    public Scene scene(Supplier<Scene> beneath) {
        return session.layers.screenOver(beneath.get(), view);
    }
}
