package arcade.core.settings;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Key;
import arcade.api.Option;
import arcade.api.PadButton;
import arcade.core.input.Hotkey;
import arcade.core.input.Labels;
import org.junit.jupiter.api.Test;

class SettingsTest {
    @Test
    void aNameIsTwelvePrintableCharactersAtMost() {
        assertThat(Settings.playerName(" Zoë\033[2J\n")).isEqualTo("Zoë[2J");
        assertThat(Settings.playerName("👾".repeat(13))).isEqualTo("👾".repeat(12));
        assertThat(Settings.playerName(" \t")).isEqualTo("PLAYER");
    }

    @Test
    void theVolumeStopsAtItsEnds() {
        assertThat(Settings.defaults().withVolume(110).volume()).isEqualTo(100);
        assertThat(Settings.defaults().withVolume(-10).volume()).isZero();
    }

    @Test
    void aChoiceThatAnOptionDoesNotOfferGivesItsDefault() {
        Settings settings =
                Settings.defaults().withOption("one", "fullscreen", "on").withOption("two", "fullscreen", "x");
        assertThat(settings.choice("one", Option.FULLSCREEN)).isEqualTo("on");
        assertThat(settings.choice("two", Option.FULLSCREEN)).isEqualTo("off");
    }

    @Test
    void everyKeyIsKnownByItsNameAndByItsLabel() {
        for (Key key : Key.values()) {
            Hotkey chord = new Hotkey(key, true, true, true);
            assertThat(KeyNames.hotkey(KeyNames.of(chord))).isEqualTo(chord);
            assertThat(KeyNames.hotkey(chord.label())).isEqualTo(chord);
            assertThat(KeyNames.key(key.name())).isEqualTo(key);
        }
        for (PadButton button : PadButton.values()) {
            assertThat(KeyNames.padButton(KeyNames.of(button))).isEqualTo(button);
            assertThat(KeyNames.padButton(Labels.of(button))).isEqualTo(button);
        }
    }
}
