package arcade.runtime.step;

import arcade.api.Action;
import arcade.api.Button;
import arcade.api.Event;
import arcade.api.Header;
import arcade.api.Key;
import arcade.api.MouseButton;
import arcade.api.SeededRandom;
import java.util.List;
import java.util.stream.Stream;

/** A player who presses buttons and keys, types and moves the mouse at random, the same way for the same seed. */
public final class RandomInput {
    /** Escape always belongs to the cabinet. */
    private static final List<Key> KEYS =
            Stream.of(Key.values()).filter(key -> key != Key.ESCAPE).toList();

    private static final List<Key> EDITING_KEYS = List.of(Key.ENTER, Key.BACKSPACE, Key.DELETE, Key.LEFT, Key.RIGHT);
    private static final List<String> UNUSUAL_TEXTS = List.of(
            " ", "0", "-7", "?", "%", "\\", "\"", "É", "ß", "ж", "語", "😀", "e\u0301", "Pasted text. ".repeat(20));

    private RandomInput() {}

    /** Returns input for this many steps of a game, from those who play in this mode. */
    public static InputLog of(Header game, ModeChoice choice, long seed, long steps) {
        int seats = choice.resolve(game).seats(game);
        SeededRandom random = SeededRandom.of(seed);
        // A generator of its own, so that a seed's buttons do not depend on what is typed.
        SeededRandom typist = SeededRandom.of(~seed);
        Button[] buttons = Button.values();
        InputLog log = new InputLog();
        Held held = new Held();
        for (long step = random.nextInt(8); step < steps; step += random.nextInt(8)) {
            Event event;
            if (random.nextInt(16) == 0) {
                int x = random.nextInt(-16, game.width() + 16);
                int y = random.nextInt(-16, game.height() + 16);
                event = random.nextBoolean()
                        ? Event.mouseMove(x, y)
                        : Event.mouseButton(MouseButton.LEFT, !held.has(MouseButton.LEFT), x, y);
            } else {
                // Directions and A, which come first, are what most games are played with.
                Button button = buttons[random.nextInt(random.nextBoolean() ? 5 : buttons.length)];
                int player = 1 + random.nextInt(seats);
                event = Event.button(button, held.has(button, player) ? Action.RELEASE : Action.PRESS, player);
            }
            held.accept(event);
            log.add(step, event);
            for (Event typed : typist.nextInt(3) == 0 ? typing(typist) : List.<Event>of()) {
                log.add(step, typed);
            }
        }
        return log;
    }

    private static List<Event> typing(SeededRandom random) {
        return switch (random.nextInt(8)) {
            case 0 -> List.of(Event.text(pick(UNUSUAL_TEXTS, random)));
            case 1, 2 -> List.of(Event.text(String.valueOf((char) ('a' + random.nextInt(26)))));
            case 3 -> tap(pick(EDITING_KEYS, random));
            default -> tap(pick(KEYS, random));
        };
    }

    private static List<Event> tap(Key key) {
        return List.of(Event.key(key, Action.PRESS), Event.key(key, Action.RELEASE));
    }

    private static <T> T pick(List<T> choices, SeededRandom random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
