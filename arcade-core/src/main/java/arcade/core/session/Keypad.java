package arcade.core.session;

import arcade.api.Action;
import arcade.api.Button;
import arcade.api.Event;
import arcade.api.Key;
import arcade.api.MouseButton;
import arcade.api.MouseEvent;
import arcade.core.input.Command;
import arcade.core.input.Presses;
import arcade.core.screens.KeypadScreen;
import arcade.core.screens.View;
import arcade.core.widgets.UiSound;
import arcade.runtime.render.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The on-screen keyboard's behaviour: it turns a pad's buttons, and clicks, into what a keyboard would have sent. */
final class Keypad {
    private final Session session;
    private int chosen;
    private boolean lowerCase;
    private View view = new View(List.of(), Map.of());

    Keypad(Session session) {
        this.session = session;
    }

    /** A types the chosen key and B deletes. Other presses that it has no use for, and all releases, pass through. */
    List<Event> translate(List<Event> events) {
        List<Event> typed = new ArrayList<>();
        for (Event event : events) {
            int pointed = event instanceof MouseEvent mouse ? view.targetAt(mouse) : View.NOTHING;
            int columns = KeypadScreen.COLUMNS;
            if (pointed >= 0) {
                chosen = pointed;
            }
            if (view.clicked(event) == KeypadScreen.CLOSE) {
                session.carryOut(Command.PAUSE);
                return List.of();
            } else if (event.pressed(Button.A) || (pointed >= 0 && event.pressed(MouseButton.LEFT))) {
                session.audio.play(UiSound.CHOOSE);
                type(KeypadScreen.label(chosen, lowerCase), typed);
            } else if (event.pressed(Button.B) || event.repeated(Button.B)) {
                type(KeypadScreen.DELETE, typed);
            } else if (Presses.horizontal(event) != 0 || Presses.vertical(event) != 0) {
                session.audio.play(UiSound.MOVE);
                int row = Math.floorMod(chosen / columns + Presses.vertical(event), KeypadScreen.KEYS.size() / columns);
                chosen = row * columns + Math.floorMod(chosen + Presses.horizontal(event), columns);
            } else {
                typed.add(event);
            }
        }
        return typed;
    }

    private void type(String key, List<Event> typed) {
        switch (key) {
            case KeypadScreen.SHIFT -> lowerCase = !lowerCase;
            case KeypadScreen.DELETE ->
                typed.addAll(List.of(Event.key(Key.BACKSPACE, Action.PRESS), Event.key(Key.BACKSPACE, Action.RELEASE)));
            case KeypadScreen.DONE ->
                typed.addAll(List.of(
                        Event.key(Key.ENTER, Action.PRESS),
                        Event.button(Button.START, Action.PRESS, 1),
                        Event.key(Key.ENTER, Action.RELEASE),
                        Event.button(Button.START, Action.RELEASE, 1)));
            default -> typed.add(Event.text(key.equals(KeypadScreen.SPACE) ? " " : key));
        }
    }

    View over(Scene game) {
        view = KeypadScreen.over(game.width(), game.height(), chosen, lowerCase);
        return view;
    }

    View forName(String title, String name, String hint) {
        view = KeypadScreen.forName(title, name, hint, chosen, lowerCase);
        return view;
    }
}
