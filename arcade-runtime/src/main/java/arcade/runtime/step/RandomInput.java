package arcade.runtime.step;

import arcade.api.Action;
import arcade.api.Button;
import arcade.api.Event;
import arcade.api.Header;
import arcade.api.MouseButton;
import arcade.api.SeededRandom;

/** A player who mashes the buttons and waves the mouse, the same way for the same seed. */
public final class RandomInput {
    private RandomInput() {}

    /** Returns input for this many steps of a game. */
    public static InputLog of(Header game, long seed, long steps) {
        SeededRandom random = SeededRandom.of(seed);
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
                int player = 1 + random.nextInt(game.players());
                event = Event.button(button, held.has(button, player) ? Action.RELEASE : Action.PRESS, player);
            }
            held.accept(event);
            log.add(step, event);
        }
        return log;
    }
}
