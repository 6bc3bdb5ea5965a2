package arcade.runtime.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import arcade.api.Sound;
import arcade.runtime.assets.AssetKey;
import arcade.runtime.assets.Assets;
import arcade.runtime.assets.Clip;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SoundtrackTest {
    private final Assets assets = Clips.assets();
    private final Soundtrack track = new Soundtrack(assets);

    @Test
    void aLoopIsWhereTheStepNumberSaysAfterADay() {
        track.advance(5_184_100, List.of(new Cue(40, Sound.loop("clock"))));

        assertThat(track.state().voices[0].positionAt(5_184_100L * 800)).isEqualTo(60 * 800);
    }

    @Test
    void loopingAgainGoesOnWithTheNewSetting() {
        track.advance(
                20,
                List.of(
                        new Cue(0, Sound.loop("clock")),
                        new Cue(10, Sound.loop("/clock").withPitch(2))));

        assertThat(track.state().voices).hasSize(1);
        assertThat(track.state().voices[0].positionAt(20 * 800)).isEqualTo(30 * 800);
    }

    @Test
    void stopEndsEveryPlayingOfOneSound() {
        step(Sound.play("beep"), Sound.play("beep"), Sound.loop("beep"), Sound.loop("hum"), Sound.stop("beep"));
        assertThat(playing()).containsExactly(Clips.HUM);
        step(Sound.stopAll());
        assertThat(playing()).isEmpty();
    }

    @Test
    void stoppingOthersSparesTheLoopThatGoesOn() {
        step(Sound.loop("clock"), Sound.loop("hum"), Sound.play("beep"));
        Voice clock = track.state().voices[0];
        step(Sound.loop("clock").withOthersStopped());
        assertThat(track.state().voices).containsExactly(clock);
        step(Sound.play("absent").withOthersStopped(), Sound.loop("empty"));
        assertThat(playing()).isEmpty();
    }

    @Test
    void aFloodOfEffectsTakesNeitherALoopNorALongJingle() {
        step(Sound.loop("hum"), Sound.play("clock"));
        step(Collections.nCopies(256, Sound.play("beep")).toArray(Sound[]::new));

        assertThat(playing()).hasSize(1 + Soundtrack.MAX_EFFECTS).startsWith(Clips.HUM, Clips.CLOCK);
    }

    @Test
    void oneLoopTooManyReplacesTheOldest() {
        for (int i = 0; i <= Soundtrack.MAX_LOOPS; i++) {
            assets.put(AssetKey.clip("loop" + i), Clips.mono(10, frame -> 0));
            step(Sound.loop("loop" + i));
        }

        assertThat(playing()).hasSize(Soundtrack.MAX_LOOPS).startsWith(assets.clip("loop1"));
    }

    @Test
    void oneJumpGivesTheSameVoicesAsEveryStep() {
        Random random = new Random(1);
        List<Cue> all = new ArrayList<>();
        for (int step = 0; step < 600; step++) {
            List<Cue> cues = new ArrayList<>();
            for (int i = random.nextInt(8); i > 0; i--) {
                String path = List.of("beep", "clock", "hum", "tick").get(random.nextInt(4));
                int kind = random.nextInt(60);
                Sound sound = kind == 0 ? Sound.stop(path) : kind < 5 ? Sound.loop(path) : Sound.play(path);
                cues.add(new Cue(step, sound.withPitch(0.5 + random.nextDouble())));
            }
            track.advance(step + 1, cues);
            all.addAll(cues);
            if (step % 50 == 49) {
                Soundtrack jumped = new Soundtrack(assets);
                jumped.advance(step + 1, all);
                assertThat(places(jumped)).isNotEmpty().isEqualTo(places(track));
            }
        }
    }

    @Test
    void refusesToGoBack() {
        track.advance(9, List.of());

        assertThatIllegalArgumentException().isThrownBy(() -> track.advance(8, List.of()));
    }

    private void step(Sound... sounds) {
        long step = track.state().step;
        track.advance(
                step + 1,
                Arrays.stream(sounds).map(sound -> new Cue(step, sound)).toList());
    }

    private List<Clip> playing() {
        return Arrays.stream(track.state().voices).map(voice -> voice.clip).toList();
    }

    private static List<String> places(Soundtrack track) {
        return Arrays.stream(track.state().voices)
                .map(voice ->
                        voice.serial + " at " + voice.positionAt(track.state().frame()))
                .toList();
    }
}
