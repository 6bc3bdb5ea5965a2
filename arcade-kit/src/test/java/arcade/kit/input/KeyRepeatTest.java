package arcade.kit.input;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Button;
import arcade.kit.Game;
import arcade.testing.GameTester;
import org.junit.jupiter.api.Test;

class KeyRepeatTest {
    private final Desk plugin = new Desk();
    private final GameTester game = GameTester.of(plugin);
    private final Desk desk = Game.playing(plugin);

    @Test
    void aHeldButtonRepeatsAfterTheDelayUntilItIsLetGo() {
        game.press(Button.LEFT, 2).step(18).release(Button.LEFT, 2).step(30);

        assertThat(desk.repeats).containsExactly("1 LEFT", "11 LEFT", "14 LEFT", "17 LEFT");
    }

    @Test
    void aPressThatIsOverWithinAStepCountsOnceAndAnotherPlayersNotAtAll() {
        game.press(Button.LEFT, 1)
                .press(Button.RIGHT, 2)
                .release(Button.RIGHT, 2)
                .step(30);

        assertThat(desk.repeats).containsExactly("1 RIGHT");
    }

    @Test
    void theLaterButtonTakesOverAndHandsBackAfterTheDelay() {
        game.press(Button.RIGHT, 2).step(5).press(Button.LEFT, 2).step(12);
        game.release(Button.LEFT, 2).step(14);

        assertThat(desk.repeats).containsExactly("1 RIGHT", "6 LEFT", "16 LEFT", "28 RIGHT", "31 RIGHT");
    }

    @Test
    void twoPlayersRepeatIndependently() {
        game.press(Button.LEFT, 1).step(4).press(Button.RIGHT, 2).step(11);

        assertThat(desk.firstPlayersRepeats).containsExactly(Button.LEFT, Button.LEFT, Button.LEFT);
        assertThat(desk.repeats).containsExactly("5 RIGHT", "15 RIGHT");
    }
}
