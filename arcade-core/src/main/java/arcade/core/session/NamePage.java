package arcade.core.session;

import arcade.api.Button;
import arcade.api.Event;
import arcade.api.Key;
import arcade.api.TextEvent;
import arcade.core.input.Input;
import arcade.core.input.Mode;
import arcade.core.settings.Settings;
import arcade.core.widgets.Prompts;
import arcade.runtime.render.Scene;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Entering a name. The old one shows until the first character replaces it. */
final class NamePage extends ModalPage {

    private final Keypad keypad;
    private final String title;
    private final int maxLength;
    private final Consumer<String> done;
    private String name;
    private boolean edited;

    NamePage(Session session, String title, String name, int maxLength, Consumer<String> done) {
        super(session);
        keypad = new Keypad(session);
        this.title = title;
        this.name = name;
        this.maxLength = maxLength;
        this.done = done;
    }

    @Override
    public void update(Input input, int steps) {
        for (Event event : keypad.translate(input.events())) {
            if (event instanceof TextEvent typed) {
                String longer = (edited ? name : "") + Settings.printable(typed.text());
                name = keep(longer, Math.min(maxLength, length(longer)));
                edited = true;
            } else if (event.pressed(Key.BACKSPACE) || event.repeated(Key.BACKSPACE)) {
                name = keep(name, Math.max(0, length(name) - 1));
                edited = true;
            } else if (event.pressed(Button.START) || event.pressed(Key.ENTER)) {
                leave();
                if (!name.isBlank()) {
                    done.accept(name.strip());
                }
                return;
            }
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
        Prompts prompts = session.prompts();
        String hint = switch (prompts.device()) {
            case KEYBOARD -> "Type or pick · Enter done · Esc back";
            case PAD ->
                prompts.of(Button.A) + " type · " + prompts.of(Button.B) + " delete · " + prompts.of(Button.START)
                        + " done";
            case TOUCH -> "Tap the letters, and then the OK beside them";
        };
        return session.layers.screenOver(beneath.get(), keypad.forName(title, name, hint));
    }
}
