package arcade.core.session;

import arcade.api.Action;
import arcade.api.Button;
import arcade.api.ButtonEvent;
import arcade.api.Event;
import arcade.api.Key;
import arcade.api.KeyEvent;
import arcade.api.MouseButton;
import arcade.api.TextEvent;
import arcade.core.input.Input;
import arcade.core.input.Mode;
import arcade.core.input.Presses;
import arcade.core.screens.InitialsScreen;
import arcade.core.screens.View;
import arcade.core.widgets.Prompts;
import arcade.core.widgets.UiSound;
import arcade.runtime.render.Scene;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Three initials, entered with a stick and one button, clicked, or typed. A keyboard encoder sends letters for its stick and
 * buttons, so the first player's keys act as those until another letter shows that someone is typing.
 */
final class InitialsPage extends ModalPage {
    private static final String LETTERS = InitialsScreen.LETTERS;

    private final String result;
    private final Consumer<String> done;
    private final char[] initials = {'A', 'A', 'A'};
    private int place;

    /** The letters since the stick last moved. */
    private String typed = "";

    private boolean typing;
    private boolean lastKeyWasButton;

    InitialsPage(Session session, String result, Consumer<String> done) {
        super(session);
        this.result = result;
        this.done = done;
    }

    @Override
    public void update(Input input, int steps) {
        for (Event event : input.events()) {
            if (!session.pages.isTop(this)) {
                return;
            } else if (event.pressed(MouseButton.LEFT)) {
                click(view().clicked(event));
            } else if (event.pressed(Key.BACKSPACE)) {
                type(typed.substring(0, Math.max(0, typed.length() - 1)));
            } else if (event instanceof KeyEvent key && key.action() != Action.RELEASE && mode().types(key.key())) {
                pressAsButton(key);
            } else if (event instanceof TextEvent text) {
                String letter = text.text().toUpperCase(Locale.ROOT);
                if (letter.length() == 1 && LETTERS.contains(letter)) {
                    typed = typed.substring(0, Math.min(typed.length(), initials.length - 1)) + letter;
                    if (!lastKeyWasButton) {
                        type(typed);
                    }
                }
            } else if (event instanceof ButtonEvent button && button.action() != Action.RELEASE) {
                typed = "";
                steer(event);
            }
        }
    }

    private void click(int target) {
        if (target == InitialsScreen.DONE) {
            steer(Event.button(Button.START, Action.PRESS, 1));
            return;
        } else if (target == View.NOTHING) {
            return;
        } else if (target >= 0) {
            initials[place] = LETTERS.charAt(target);
            place = Math.min(initials.length - 1, place + 1);
        } else if (target == InitialsScreen.DELETE) {
            place = place == initials.length - 1 && initials[place] != '-' ? place : Math.max(0, place - 1);
            Arrays.fill(initials, place, initials.length, '-');
        } else {
            place = InitialsScreen.placeTarget(0) - target;
        }
        typed = "";
        session.audio.play(UiSound.MOVE);
    }

    private void pressAsButton(KeyEvent key) {
        lastKeyWasButton = false;
        for (Button button : EnumSet.range(Button.UP, Button.B)) {
            if ((!typing || key.key() == Key.SPACE)
                    && session.bindings().keys(1, button).contains(key.key())) {
                lastKeyWasButton = true;
                steer(Event.button(button, key.action(), 1));
            }
        }
    }

    private void type(String letters) {
        typing = true;
        typed = letters;
        Arrays.fill(initials, '-');
        letters.getChars(0, letters.length(), initials, 0);
        place = Math.min(initials.length - 1, letters.length());
        session.audio.play(UiSound.MOVE);
    }

    private void steer(Event event) {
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

    @Override
    public Mode mode() {
        return Mode.menu(true);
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
        return session.layers.screenOver(beneath.get(), view());
    }

    private View view() {
        Prompts prompts = session.prompts();
        String hint = (prompts.keyboard() ? "Type or ↑↓ · " : "↑↓ letter · ") + prompts.of(Button.A) + " next"
                + (prompts.touch() ? "" : " · " + prompts.of(Button.START) + " done");
        return InitialsScreen.draw(new String(initials), place, result, hint);
    }
}
