package arcade.core.session;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Drawable;
import arcade.api.Group;
import arcade.api.Key;
import arcade.api.SoundReader;
import arcade.core.fixtures.AnyGameTest;
import arcade.core.fixtures.InProcessTest;
import arcade.core.fixtures.Player;
import arcade.core.fixtures.PluginJar;
import arcade.core.settings.Setting;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class EffectsTest extends InProcessTest {
    @BeforeEach
    void installStorm() throws IOException {
        install(PluginJar.of("Storm", PluginJar.source("Storm")));
    }

    @Test
    void aRunPlayedWithoutFlashesAndShakesVerifiesLikeAnyOther() {
        try (Player player = user.player().play("storm").tap(Key.SPACE).pass(10)) {
            assertThat(player.scene().drawables()).anyMatch(Drawable::isFlash);
            assertThat(((Group) player.scene().drawables().get(0)).x()).isEqualTo(3);

            player.tap(Key.ESCAPE)
                    .choose("Settings")
                    .choose("Accessibility")
                    .choose("Flashes")
                    .choose("Shakes");
            player.tap(Key.ESCAPE, Key.ESCAPE, Key.ESCAPE);
            assertThat(player.pass(10).scene().drawables()).noneMatch(Drawable::isFlash);
            assertThat(((Group) player.scene().drawables().get(0)).x()).isZero();

            player.runUntil("GAME OVER");
            assertThat(user.awaitVerified("storm", 1)).hasSize(1);
        }
    }

    @Test
    void musicCanBeTurnedOffAndADisplayCanStillOpenItByPath() {
        try (Player player = user.player().play("storm").tap(Key.SPACE).pass(10)) {
            assertThat(player.hearsSomething()).isTrue();
            player.host.settings().update(now -> now.with(Setting.MUSIC_VOLUME, "0"));
            player.frame(1);
            player.hearsSomething(); // the fade
            assertThat(player.pass(1).hearsSomething()).isFalse();

            SoundReader wind = player.session.audio.open("/wind").orElseThrow();
            short[] samples = new short[60_000];
            assertThat(List.of(wind.read(samples), wind.read(samples), wind.read(samples)))
                    .containsExactly(60_000, 36_000, -1);
            assertThat(samples[100]).isNotZero().isEqualTo(samples[101]);
            assertThat(player.session.audio.open("rain")).isEmpty();
        }
    }

    @Test
    void theGifOfABitmapHasEverySecondStep() throws IOException {
        try (Player player = user.player().play("storm")) {
            player.runUntil("STEP 1\\d\\d");
            player.tap(Key.F9).await("Saved");
        }
        assertThat(AnyGameTest.gifFrames(user.files("captures").get(0))).isGreaterThanOrEqualTo(50);
    }
}
