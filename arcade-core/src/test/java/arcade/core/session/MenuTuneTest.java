package arcade.core.session;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.DisplayContext;
import arcade.api.Tone;
import arcade.core.fixtures.InProcessTest;
import arcade.core.fixtures.Player;
import arcade.core.settings.Setting;
import arcade.runtime.assets.Assets;
import arcade.runtime.assets.TuneClip;
import org.junit.jupiter.api.Test;

class MenuTuneTest extends InProcessTest {
    @Test
    void itLastsOverAMinuteAndItsVoicesEndTogether() {
        Assets assets = new Assets();
        MenuTune.start(assets);
        TuneClip clip = (TuneClip) assets.clip(MenuTune.PATH);
        assertThat(clip.frames()).isGreaterThan(60 * DisplayContext.SAMPLE_RATE);
        assertThat(clip.tunes().stream()
                        .map(voice -> Math.round(
                                voice.tones().stream().mapToDouble(Tone::millis).sum()))
                        .distinct())
                .hasSize(1);
    }

    @Test
    void itPlaysInTheMenuUntilMusicIsTurnedOff() {
        try (Player player = user.player()) {
            assertThat(player.pass(60).hearsSomething()).isTrue();
            player.host.settings().update(now -> now.stepped(Setting.MUSIC_VOLUME, 1));
            assertThat(player.pass(20).hearsSomething()).isFalse();
        }
    }
}
