package arcade.kit.input;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Action;
import arcade.api.Button;
import arcade.api.Event;
import arcade.api.MouseButton;
import arcade.kit.Game;
import arcade.testing.GameTester;
import org.junit.jupiter.api.Test;

class MenuTest {
    private final Desk plugin = new Desk();
    private final GameTester game = GameTester.of(plugin);
    private final Desk desk = Game.playing(plugin);

    /** Adds lines. Those in lower case are disabled. */
    private void add(String... labels) {
        for (String label : labels) {
            if (Character.isLowerCase(label.charAt(0))) {
                desk.menu.addDisabled(label);
            } else {
                desk.menu.add(label, () -> desk.log.add(label));
            }
        }
    }

    @Test
    void theSelectionSkipsDisabledLinesAndGoesRound() {
        add("a", "B", "c", "D");
        game.tap(Button.A)
                .tap(Button.DOWN)
                .tap(Button.START)
                .tap(Button.DOWN, 2)
                .tap(Button.A, 2);

        assertThat(desk.log).containsExactly("B", "D", "B");
        assertThat(desk.moves).isEqualTo(2);
    }

    @Test
    void aHeldButtonScrollsToTheEndAndStops() {
        add("A", "B", "C", "D", "E");
        assertThat(game.step().texts()).containsExactly("A", "B", "C", "↓");

        game.press(Button.DOWN);
        for (int i = 0; i < 8; i++) {
            game.send(Event.button(Button.DOWN, Action.REPEAT, 1));
        }
        desk.menu.setLabel(4, "END");
        assertThat(game.step().texts()).containsExactly("C", "↑", "D", "END");
        assertThat(desk.menu.selected()).isEqualTo(4);
    }

    @Test
    void theMouseSelectsScrollsAndChoosesButOnlyOnAnEnabledLine() {
        add("A", "b", "C", "D");
        game.send(Event.mouseMove(120, 70)).send(Event.mouseWheel(-1, 120, 70));
        for (int y : new int[] {31, 40, 50, 80}) {
            game.send(Event.mouseButton(MouseButton.LEFT, true, 120, y));
            game.send(Event.mouseButton(MouseButton.LEFT, false, 120, y));
        }
        game.step();

        assertThat(desk.log).containsExactly("C");
    }

    @Test
    void withNothingToChooseInputDoesNothing() {
        game.playRandomly(1, 200);
        add("a", "b");
        game.playRandomly(2, 200);

        assertThat(game.texts()).containsExactly("a", "b");
        assertThat(desk.moves).isZero();
    }
}
