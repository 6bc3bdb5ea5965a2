package arcade.core.input;

import static arcade.core.input.Rig.down;
import static arcade.core.input.Rig.game;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Button;
import arcade.api.Key;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The policy for terminals that report no releases. */
class ReleaseEmulatorTest {
    /** Runs with several keyboards' delay before the first repeat and interval between repeats, in ms. */
    @Retention(RetentionPolicy.RUNTIME)
    @ParameterizedTest
    @CsvSource({"660,40", "500,30", "500,90", "250,33", "180,17"})
    @interface OnEveryKeyboard {}

    private final Rig blocks = Rig.terminal(game(1));
    private final Rig ship = Rig.terminal(game(2, Button.LEFT, Button.RIGHT));

    @Test
    void oneTapIsOneColumn() {
        blocks.press(Key.LEFT).idle(2000);
        assertThat(blocks.buttons()).containsExactly("PRESS LEFT 1", "RELEASE LEFT 1");
        assertThat(blocks.events).noneMatch(event -> event.repeated(Button.LEFT));
        assertThat(Collections.frequency(blocks.heldByFrame(Button.LEFT), true)).isEqualTo(7);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 30, 60, 90, 150, 300, 660})
    void twoTapsAreTwoPresses(int gap) {
        assertThat(blocks.press(Key.LEFT).idle(gap).press(Key.LEFT).presses(Button.LEFT))
                .isEqualTo(2);
    }

    @Test
    void aQuickDoubleTapSoonAfterATapCountsInFull() {
        blocks.press(Key.LEFT).idle(500).press(Key.LEFT).idle(60).press(Key.LEFT);
        assertThat(blocks.presses(Button.LEFT)).isEqualTo(3);
    }

    @Test
    void tapsThatArriveTogetherAllCount() {
        blocks.press(Key.LEFT).idle(500).poll(down(Key.LEFT), down(Key.LEFT), down(Key.LEFT), down(Key.LEFT));
        assertThat(blocks.presses(Button.LEFT)).isEqualTo(5);
    }

    @OnEveryKeyboard
    void aHeldKeyStaysDownFromItsFirstRepeatUntilJustAfterItsLast(int delay, int interval) {
        List<Boolean> held = blocks.hold(Key.LEFT, delay, interval, 30).heldByFrame(Button.LEFT);
        assertThat(held.subList(delay * 60 / 1000 + 1, held.size())).containsOnly(true);
        assertThat(blocks.presses(Button.LEFT)).isLessThanOrEqualTo(interval < 60 ? 2 : 4);
        assertThat(blocks.events).anyMatch(event -> event.repeated(Button.LEFT));
        assertThat(blocks.idle(110).holds(Button.LEFT, 1)).isFalse();
    }

    @Test
    void oppositeTapsNeverOverlap() {
        assertThat(blocks.press(Key.LEFT).press(Key.RIGHT).press(Key.UP).buttons())
                .containsExactly("PRESS LEFT 1", "RELEASE LEFT 1", "PRESS RIGHT 1", "PRESS UP 1");
    }

    @OnEveryKeyboard
    void aShipKeepsMovingWhileItFires(int delay, int interval) {
        ship.hold(Key.LEFT, delay, interval, 10);
        for (int shot = 0; shot < 5; shot++) {
            ship.press(Key.SPACE).idle(200);
        }
        assertThat(ship.heldByFrame(Button.LEFT)).containsOnly(true);
        assertThat(ship.presses(Button.A)).isEqualTo(5);
    }

    @Test
    void tappingADirectionBetweenShotsKeepsItGoing() {
        for (int shot = 0; shot < 4; shot++) {
            ship.press(Key.LEFT).idle(100).press(Key.SPACE).idle(300);
        }
        assertThat(ship.heldByFrame(Button.LEFT)).containsOnly(true);
    }

    @OnEveryKeyboard
    void lettingGoOfARepeatingDirectionStopsTheShip(int delay, int interval) {
        ship.hold(Key.LEFT, delay, interval, 10);
        assertThat(ship.heldByFrame(Button.LEFT)).containsOnly(true);
        assertThat(ship.idle(110).holds(Button.LEFT, 1)).isFalse();
    }

    @Test
    void firingJustAfterLettingGoDoesNotSetTheShipOffAgain() {
        ship.hold(Key.LEFT, 500, 30, 10).idle(80).press(Key.SPACE).idle(50);
        assertThat(ship.holds(Button.LEFT, 1)).isFalse();
    }

    @Test
    void theOppositeDirectionReversesAndAnyOtherStops() {
        ship.press(Key.LEFT).idle(3000).press(Key.RIGHT).idle(3000).press(Key.DOWN);
        assertThat(ship.buttons())
                .containsExactly("PRESS LEFT 1", "RELEASE LEFT 1", "PRESS RIGHT 1", "RELEASE RIGHT 1", "PRESS DOWN 1");
    }

    @ParameterizedTest
    @ValueSource(ints = {50, 300, 660, 3000})
    void tappingTheSameDirectionAgainStopsEvenIfAShotFollows(int gap) {
        ship.press(Key.LEFT).idle(gap).press(Key.LEFT).press(Key.SPACE).idle(100);
        assertThat(ship.holds(Button.LEFT, 1)).isFalse();
        assertThat(ship.presses(Button.LEFT)).isEqualTo(1);
    }

    @Test
    void onceTheKeyboardsDelayIsKnownASecondTapStopsAtOnce() {
        ship.hold(Key.RIGHT, 660, 40, 10).idle(500).press(Key.LEFT).idle(300).press(Key.LEFT);
        assertThat(ship.holds(Button.LEFT, 1)).isFalse();
    }

    @Test
    void furtherTapsAreSmallSteps() {
        for (int tap = 0; tap < 5; tap++) {
            ship.press(Key.LEFT).idle(200);
        }
        assertThat(ship.presses(Button.LEFT)).isEqualTo(4);
        assertThat(ship.holds(Button.LEFT, 1)).isFalse();
    }

    @Test
    void eachPlayerHasALatchOfTheirOwn() {
        ship.hold(Key.LEFT, 500, 30, 10).press(Key.D).idle(1000);
        assertThat(ship.holds(Button.LEFT, 1)).isTrue();
        assertThat(ship.press(Key.LEFT).holds(Button.LEFT, 1)).isFalse();
        assertThat(ship.idle(1000).holds(Button.RIGHT, 2)).isTrue();
    }

    @Test
    void nothingLatchesWhereReleasesAreReported() {
        ship.reportsReleases = true;
        assertThat(ship.press(Key.LEFT).release(Key.LEFT).holds(Button.LEFT, 1)).isFalse();
    }

    @OnEveryKeyboard
    void holdingBackspaceRewindsWithoutABreak(int delay, int interval) {
        blocks.press(Key.BACKSPACE).releaseAll().rewinding.clear();
        blocks.idle(delay - 17).hold(Key.BACKSPACE, interval, interval, 20);
        assertThat(blocks.rewinding).containsOnly(true);
        assertThat(blocks.idle(110).rewinding).endsWith(false);
        assertThat(blocks.commands).containsExactly(Command.REWIND);
        assertThat(blocks.events).isEmpty();
    }

    @Test
    void anyOtherKeyEndsARewindAndReachesTheGame() {
        assertThat(blocks.press(Key.BACKSPACE).poll().press(Key.UP).rewinding).containsExactly(true, true, false);
        assertThat(blocks.buttons()).containsExactly("PRESS UP 1");
    }

    @OnEveryKeyboard
    void everyKeystrokeIsOneStepInAMenu(int delay, int interval) {
        Rig menu = Rig.terminal(Mode.menu(false)).hold(Key.DOWN, delay, interval, 30);
        menu.poll(down(Key.DOWN), down(Key.DOWN)).idle(1000);
        assertThat(menu.presses(Button.DOWN)).isEqualTo(33);
        assertThat(menu.events).noneMatch(event -> event.repeated(Button.DOWN));
    }

    @Test
    void everyBackspaceDeletesDuringTextEntry() {
        Rig typing = Rig.terminal(new Mode(1, Set.of(), true, false)).hold(Key.BACKSPACE, 500, 30, 9);
        assertThat(typing.events)
                .filteredOn(event -> event.pressed(Key.BACKSPACE))
                .hasSize(10);
    }

    @Test
    void repeatsOfAKeyHeldThroughAPauseAreNoPresses() {
        blocks.hold(Key.DOWN, 500, 30, 10).releaseAll().events.clear();
        blocks.mode = Mode.menu(false);
        assertThat(blocks.hold(Key.DOWN, 30, 30, 20).events).isEmpty();
        assertThat(blocks.idle(200).press(Key.DOWN).presses(Button.DOWN)).isEqualTo(1);
    }

    @OnEveryKeyboard
    void aHeldHotkeyActsOnce(int delay, int interval) {
        assertThat(blocks.hold(Key.F8, delay, interval, 20).idle(2000).commands).containsExactly(Command.SCREENSHOT);
        assertThat(blocks.press(Key.F8).commands).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 60, 150, 500, 660, 2000})
    void everyTapOfAHotkeyActs(int gap) {
        blocks.press(Key.ESCAPE)
                .idle(500)
                .press(Key.ESCAPE)
                .idle(Math.max(gap, 60))
                .press(Key.ESCAPE);
        assertThat(blocks.idle(gap).press(Key.F5).idle(gap).press(Key.F5).idle(120).commands)
                .containsExactly(Command.PAUSE, Command.PAUSE, Command.PAUSE, Command.RESTART, Command.RESTART);
    }

    @Test
    void aSecondTapOfAHotkeyActsBeforeTheKeyThatFollowsIt() {
        blocks.press(Key.ESCAPE).idle(500).poll(down(Key.ESCAPE), down(Key.DOWN));
        assertThat(blocks.commands).hasSize(2);
        assertThat(blocks.presses(Button.DOWN)).isZero();
        assertThat(blocks.poll().presses(Button.DOWN)).isOne();
    }

    @Test
    void aHotkeyDoesNotWaitForItsRepeatsAfterAVisitToTheWindow() {
        blocks.press(Key.F2).reportsReleases = true;
        blocks.idle(500).reportsReleases = false;
        assertThat(blocks.press(Key.F2).commands).hasSize(2);
    }

    @Test
    void holdingEnterPauses() {
        assertThat(blocks.hold(Key.ENTER, 500, 30, 40).commands).containsExactly(Command.PAUSE);
    }

    @Test
    void aCaptureIgnoresTheRepeatsOfTheKeyThatStartedIt() {
        Rig menu = Rig.terminal(Mode.menu(false)).hold(Key.ENTER, 500, 30, 3);
        menu.controls.startCapture();
        assertThat(menu.press(Key.ENTER).press(Key.K).controls.takeCaptured()).contains(down(Key.K));
    }
}
