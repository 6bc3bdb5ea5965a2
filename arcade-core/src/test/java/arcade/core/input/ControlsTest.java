package arcade.core.input;

import static arcade.core.input.Rig.down;
import static arcade.core.input.Rig.game;
import static arcade.core.input.Rig.up;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Action;
import arcade.api.Button;
import arcade.api.Event;
import arcade.api.Key;
import arcade.api.KeyEvent;
import arcade.api.MouseButton;
import arcade.api.PadButton;
import arcade.api.TextEvent;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ControlsTest {
    private static final Mode TYPING = new Mode(1, Set.of(), true, false);

    private final Rig rig = Rig.window(game(1));

    private static KeyEvent chord(Key key, boolean shift, boolean control, boolean alt) {
        return Event.key(key, Action.PRESS).withModifiers(shift, control, alt);
    }

    @Test
    void aKeyArrivesBesideItsButton() {
        rig.press(Key.SPACE).release(Key.SPACE).press(Key.M);
        assertThat(rig.events)
                .containsExactly(
                        down(Key.SPACE),
                        Event.button(Button.A, Action.PRESS, 1),
                        up(Key.SPACE),
                        Event.button(Button.A, Action.RELEASE, 1),
                        down(Key.M));
    }

    @Test
    void theKeypadsArrowsSteerUnlessTheyHaveAnotherJob() {
        rig.controls.setBindings(Bindings.defaults().withKey(1, Button.B, Key.KEYPAD_2));
        rig.press(Key.KEYPAD_8).press(Key.KEYPAD_4).press(Key.KEYPAD_6).press(Key.KEYPAD_2);
        rig.release(Key.KEYPAD_8);
        assertThat(rig.buttons())
                .containsExactly("PRESS UP 1", "PRESS LEFT 1", "PRESS RIGHT 1", "PRESS B 1", "RELEASE UP 1");
    }

    @Test
    void twoKeysAndAPadOnOneButtonGiveOnePressAndOneRelease() {
        rig.press(Key.LEFT).press(Key.A).poll(Event.padButton(0, PadButton.LEFT, true));
        rig.release(Key.LEFT).release(Key.A);
        assertThat(rig.buttons()).containsExactly("PRESS LEFT 1");
        rig.poll(Event.padButton(0, PadButton.LEFT, false));
        assertThat(rig.buttons()).containsExactly("PRESS LEFT 1", "RELEASE LEFT 1");
    }

    @Test
    void wasdIsPlayerTwoOnlyInAGameForTwo() {
        assertThat(rig.press(Key.W).press(Key.F).buttons()).containsExactly("PRESS UP 1", "PRESS A 1");
        assertThat(Rig.window(game(2)).press(Key.W).press(Key.F).press(Key.UP).buttons())
                .containsExactly("PRESS UP 2", "PRESS A 2", "PRESS UP 1");
    }

    @Test
    void hotkeysGiveOneCommandAndNeverReachTheGame() {
        rig.press(Key.F2).poll(Event.key(Key.F2, Action.REPEAT)).release(Key.F2);
        rig.poll(chord(Key.F3, true, false, false)).release(Key.F3);
        rig.poll(chord(Key.ENTER, false, false, true)).release(Key.ENTER);
        rig.poll(chord(Key.F5, false, true, false)).poll(Event.close());
        assertThat(rig.commands)
                .containsExactly(
                        Command.NEXT_DISPLAY, Command.PREVIOUS_GAME, Command.FULLSCREEN, Command.RESTART, Command.QUIT);
        assertThat(rig.events).isEmpty();
    }

    @Test
    void losingFocusReleasesEverythingAndAsksForAPause() {
        rig.press(Key.LEFT).press(Key.BACKSPACE).poll(Event.mouseButton(MouseButton.LEFT, true, 3, 4));
        rig.poll(Event.focus(false));
        assertThat(rig.events)
                .endsWith(
                        up(Key.LEFT),
                        Event.button(Button.LEFT, Action.RELEASE, 1),
                        Event.mouseButton(MouseButton.LEFT, false, 3, 4));
        assertThat(rig.commands).endsWith(Command.ATTENTION_LOST);
        assertThat(rig.rewinding).endsWith(true, false);
    }

    @Test
    void aKeyHeldAcrossADisplaySwitchIsReleased() {
        rig.press(Key.LEFT);
        rig.controls.displayChanged(List.of());
        assertThat(rig.poll().buttons()).containsExactly("PRESS LEFT 1", "RELEASE LEFT 1");
    }

    @Test
    void aKeyStillDownAfterAPauseIsSilentUntilPressedAnew() {
        rig.press(Key.LEFT).releaseAll().events.clear();
        rig.poll(Event.key(Key.LEFT, Action.REPEAT)).idle(500).release(Key.LEFT);
        assertThat(rig.events).isEmpty();
        assertThat(rig.press(Key.LEFT).buttons()).containsExactly("PRESS LEFT 1");
    }

    @Test
    void heldButtonsRepeatAtOneRateWhateverTheKeyboardDoes() {
        rig.press(Key.DOWN).idle(1000);
        Rig hasty = Rig.window(game(1)).press(Key.DOWN);
        for (int frame = 0; frame < 60; frame++) {
            hasty.poll(Event.key(Key.DOWN, Action.REPEAT));
        }
        assertThat(rig.events).filteredOn(event -> event.repeated(Button.DOWN)).hasSize(11);
        assertThat(hasty.events)
                .filteredOn(event -> event.repeated(Button.DOWN))
                .hasSize(11);
    }

    @Test
    void aStallGivesNoBurstOfRepeats() {
        rig.press(Key.DOWN);
        assertThat(rig.controls.poll(List.of(), true, game(1), 9_000_000).events())
                .hasSize(1);
        assertThat(rig.controls.poll(List.of(), true, game(1), 9_000_001)).isSameAs(Input.NONE);
    }

    @Test
    void holdingStartPausesAGameOnceAndAMenuNever() {
        assertThat(rig.press(Key.ENTER).idle(500).commands).isEmpty();
        assertThat(rig.idle(3000).commands).containsExactly(Command.PAUSE);
        assertThat(Rig.window(Mode.menu(false)).press(Key.ENTER).idle(3000).commands)
                .isEmpty();
    }

    @Test
    void backspaceRewindsAGameWhileHeldAndIsAKeyInAMenu() {
        rig.press(Key.BACKSPACE).releaseAll().poll().release(Key.BACKSPACE);
        assertThat(rig.rewinding).containsExactly(true, true, false);
        assertThat(rig.events).isEmpty();
        Rig menu = Rig.window(Mode.menu(false)).press(Key.BACKSPACE);
        assertThat(menu.events).containsExactly(down(Key.BACKSPACE));
        assertThat(menu.rewinding).containsExactly(false);
    }

    @Test
    void onAzertyControlsGoByPositionAndNamesByText() {
        rig.poll(down(Key.W), Event.text("z"), up(Key.W));
        assertThat(rig.buttons()).containsExactly("PRESS UP 1", "RELEASE UP 1");
        assertThat(rig.events).noneMatch(TextEvent.class::isInstance);

        Rig name = Rig.window(TYPING).poll(down(Key.W), Event.text("z"), down(Key.DIGIT_2), Event.text("é"));
        name.press(Key.SPACE).press(Key.BACKSPACE).press(Key.ENTER);
        assertThat(name.events).containsSubsequence(Event.text("z"), Event.text("é"), down(Key.BACKSPACE));
        assertThat(name.buttons()).containsExactly("PRESS START 1");
        assertThat(name.rewinding).containsOnly(false);
    }

    @Test
    void aLetterThatIsAHotkeyTypesDuringTextEntry() {
        rig.controls.setBindings(Bindings.defaults().withHotkey(Command.PAUSE, Hotkey.of(Key.P)));
        rig.mode = TYPING;
        assertThat(rig.poll(down(Key.P), Event.text("p")).events).containsExactly(down(Key.P), Event.text("p"));
        assertThat(rig.commands).isEmpty();
    }

    @Test
    void typingAheadReachesTheFieldButTheKeyThatOpenedItDoesNot() {
        rig.mode = Mode.menu(false);
        rig.poll(down(Key.SPACE), Event.text(" "), down(Key.J), Event.text("j")).releaseAll();
        rig.mode = Mode.menu(true);
        rig.poll().poll(Event.key(Key.SPACE, Action.REPEAT), Event.text(" "));
        assertThat(rig.events).filteredOn(TextEvent.class::isInstance).containsExactly(Event.text("j"));
    }

    @Test
    void aPollKeepsOnlyTheLastMouseMove() {
        Event click = Event.mouseButton(MouseButton.LEFT, true, 2, 2);
        rig.poll(Event.mouseMove(1, 1), Event.mouseMove(2, 2), click, Event.mouseMove(3, 3));
        rig.poll(Event.mouseMove(4, 4));
        assertThat(rig.events).containsExactly(click, Event.mouseMove(3, 3), Event.mouseMove(4, 4));
    }

    @Test
    void aKeyRemappedWhileHeldReleasesItsOldButton() {
        rig.press(Key.SPACE).controls.setBindings(Bindings.defaults().withKey(1, Button.B, Key.SPACE));
        assertThat(rig.release(Key.SPACE).press(Key.SPACE).buttons())
                .containsExactly("PRESS A 1", "RELEASE A 1", "PRESS B 1");
    }

    @Test
    void escOpensTheMenuWhateverIsRemapped() {
        rig.controls.setBindings(Bindings.defaults()
                .withHotkey(Command.PAUSE, Hotkey.of(Key.P))
                .withHotkey(Command.QUIT, Hotkey.of(Key.ESCAPE))
                .withKey(1, Button.A, Key.ESCAPE));
        assertThat(rig.press(Key.ESCAPE).press(Key.P).commands).containsExactly(Command.PAUSE, Command.PAUSE);
        assertThat(rig.events).isEmpty();
    }

    @Test
    void aCaptureYieldsTheNextKeyInsteadOfMappingIt() {
        rig.controls.startCapture();
        rig.poll(Event.key(Key.ENTER, Action.REPEAT), up(Key.ENTER))
                .press(Key.F2)
                .release(Key.F2);
        assertThat(rig.controls.takeCaptured()).contains(down(Key.F2));
        assertThat(rig.controls.takeCaptured()).isEmpty();
        assertThat(rig.events).isEmpty();
        assertThat(rig.commands).isEmpty();
    }

    @Test
    void aCaptureTakesAModifierAloneOrWithItsKey() {
        rig.controls.startCapture();
        rig.press(Key.LEFT_SHIFT).poll(chord(Key.K, true, false, false)).release(Key.LEFT_SHIFT);
        assertThat(rig.controls.takeCaptured()).contains(chord(Key.K, true, false, false));
        rig.controls.startCapture();
        rig.press(Key.LEFT_SHIFT).release(Key.LEFT_SHIFT);
        assertThat(rig.controls.takeCaptured()).contains(down(Key.LEFT_SHIFT));
    }

    @Test
    void aCaptureTakesAPadButtonAndEscCancelsIt() {
        Event west = Event.padButton(0, PadButton.WEST, true);
        rig.controls.startCapture();
        assertThat(rig.poll(west).controls.takeCaptured()).contains(west);
        rig.controls.startCapture();
        assertThat(rig.press(Key.ESCAPE).controls.capturing()).isFalse();
        assertThat(rig.controls.takeCaptured()).isEmpty();
        assertThat(rig.commands).isEmpty();
    }
}
