package arcade.core.input;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Button;
import arcade.api.Key;
import arcade.api.PadButton;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class BindingsTest {
    private final Bindings defaults = Bindings.defaults();

    @Test
    void byDefaultTwoPlayersAndAPadReachEveryButton() {
        for (Button button : Button.values()) {
            for (int player : List.of(1, 2)) {
                assertThat(defaults.keys(player, button))
                        .isNotEmpty()
                        .extracting(defaults::placeOf)
                        .containsOnly(new Bindings.Place(player, button));
            }
            assertThat(defaults.padButtons(button))
                    .extracting(defaults::buttonOf)
                    .containsOnly(button);
        }
    }

    @Test
    void aKeyIsTakenFromItsOldButton() {
        Bindings changed = defaults.withKey(2, Button.B, Key.Z);
        assertThat(changed.keys(2, Button.B)).containsExactly(Key.Z);
        assertThat(changed.keys(1, Button.A)).containsExactly(Key.SPACE, Key.PERIOD);
    }

    @Test
    void whatLosesItsLastKeyGetsAnOldOneInExchange() {
        assertThat(defaults.withKey(1, Button.A, Key.W).keys(2, Button.UP)).containsExactly(Key.SPACE);
        assertThat(defaults.withKey(1, Button.UP, Key.DOWN).keys(1, Button.DOWN))
                .containsExactly(Key.UP);
        assertThat(defaults.withKey(2, Button.A, Key.F5).hotkeys(Command.RESTART))
                .containsExactly(Hotkey.of(Key.F));
        assertThat(defaults.withPadButton(Button.A, PadButton.EAST).padButtons(Button.B))
                .containsExactly(PadButton.SOUTH);
    }

    @Test
    void whatAlwaysPausesCannotBeRebound() {
        assertThat(defaults.withKey(1, Button.A, Key.ESCAPE).withPadButton(Button.A, PadButton.BACK))
                .isEqualTo(defaults);
    }

    @Test
    void labelsAreShortAndDistinct() {
        assertThat(List.of(
                        defaults.label(1, Button.A),
                        defaults.label(1, Button.LEFT),
                        defaults.label(Command.PREVIOUS_GAME),
                        defaults.label(Command.PAUSE),
                        defaults.padLabel(Button.A),
                        defaults.label(3, Button.A)))
                .containsExactly("Space", "←", "Shift-F3", "Esc", "South", "");
        assertThat(Arrays.stream(Key.values()).map(Labels::of))
                .doesNotHaveDuplicates()
                .allMatch(label -> label.length() <= 9);
    }
}
