package arcade.runtime.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import arcade.api.Sound;
import arcade.runtime.assets.AssetKey;
import arcade.runtime.assets.Assets;
import arcade.runtime.assets.PcmClip;
import arcade.runtime.assets.StreamedClip;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** All in simulated time. */
class MixerTest {
    private static final long STEP_NANOS = 16_666_667;

    /** The steepest that the hum gets while it also fades. A click is thousands. */
    private static final int SMOOTH = 200;

    private final Mixer mixer = new Mixer();
    private Soundtrack track = new Soundtrack(Clips.assets());
    private long steps;
    private long nanos;
    private int last;
    private int steepest;

    @BeforeEach
    void follow() {
        mixer.follow(track);
    }

    @Test
    void anEffectStartsWithItsAttackAtTheNextReadAndEnds() {
        play(3);
        step(Sound.play("beep"));

        assertThat(read(480)).containsOnly(10_000);
        read(4320);
        assertThat(read(480)).containsOnly(0);
    }

    @Test
    void aShortEffectIsHeardThoughFiveStepsRanAtOnce() {
        step(Sound.loop("hum").withVolume(0));
        play(10);
        step(Sound.play("tick"));
        skip(4);

        assertThat(read(100)).containsOnly(5000);
    }

    @Test
    void volumeAndPanScaleEachSide() {
        step(Sound.play("sides").withVolume(0.5).withPan(0.5));

        assertThat(read(2)).containsExactly(250, -1000, 250, -1000);
    }

    @Test
    void pitchSetsTheSpeed() {
        step(Sound.play("clock").withPitch(1.5));
        read(4000);

        assertThat(place()).isCloseTo(6000, within(40));
    }

    @Test
    void musicGoesOnThroughALateStep() {
        step(Sound.loop("hum"));
        play(30);
        for (int i = 0; i < 12; i++) {
            assertThat(peak(read(800))).isGreaterThan(9900);
        }
        skip(5);
        for (int i = 0; i < 120; i++) {
            assertThat(peak(play(1))).isGreaterThan(9900);
        }
        assertThat(steepest).isLessThan(140);
    }

    @Test
    void afterALongStallMusicReturnsToTheStepNumber() {
        step(Sound.loop("clock"));
        play(30);
        for (int i = 0; i < 90; i++) {
            read(800);
        }
        play(2);

        assertThat(place()).isCloseTo((int) steps * 800, within(40));
    }

    @Test
    void nothingThatThePlayerOrTheGameDoesClicks() {
        step(Sound.loop("hum"));
        List<Runnable> changes = List.of(
                () -> mixer.setPaused(true),
                () -> mixer.setPaused(false),
                () -> mixer.setVolume(0.1),
                () -> mixer.setVolume(1),
                () -> step(Sound.loop("hum").withVolume(0.1).withPitch(0.77)),
                () -> step(Sound.loop("hum")),
                () -> skip(1001),
                () -> step(Sound.stop("hum")),
                () -> step(Sound.loop("hum")),
                () -> mixer.follow(null),
                () -> mixer.follow(track));
        for (Runnable change : changes) {
            read(5111);
            change.run();
        }

        assertThat(peak(read(800))).isGreaterThan(9900);
        assertThat(steepest).isLessThan(SMOOTH);
    }

    @Test
    void aPauseFreezesTheRunButNotTheCabinet() {
        step(Sound.loop("clock"));
        play(60);
        int before = place();
        mixer.setPaused(true);
        read(240);
        assertThat(read(48_000)).containsOnly(0);
        mixer.play(Clips.BEEP, 0.5, nanos);
        assertThat(read(4000)).containsOnly(5000);
        read(800);
        mixer.setPaused(false);
        read(240);

        assertThat(place()).isCloseTo(before + 480, within(40));
    }

    @Test
    void aRunThatIsLeftDuringAPauseIsNotHeardAgain() {
        step(Sound.loop("beep"));
        play(2);
        mixer.setPaused(true);
        read(800);
        mixer.follow(new Soundtrack(Clips.assets()));
        mixer.setPaused(false);

        assertThat(read(800)).containsOnly(0);
    }

    @Test
    void afterASeekMusicIsInItsPlaceAndOldEffectsAreOver() {
        track = new Soundtrack(Clips.assets());
        track.advance(36_100, List.of(new Cue(0, Sound.loop("clock")), new Cue(36_000, Sound.play("beep"))));
        mixer.follow(track);
        read(800);

        assertThat(place()).isCloseTo(100 * 800, within(40));
    }

    @ParameterizedTest
    @ValueSource(ints = {12, 400})
    void whenNobodyHasReadItResumesWhereTheStepNumberSays(int missed) {
        step(Sound.loop("clock"));
        play(100);
        mixer.play(Clips.BEEP, 1, nanos);
        step(Sound.play("beep"));
        skip(missed);
        nanos += missed * STEP_NANOS;

        assertThat(read(800)[0]).as("it fades in").isLessThan((short) 100);
        assertThat(place()).isCloseTo((int) steps * 800, within(40));
    }

    @Test
    void aLoudMixIsTurnedDownWithoutWrappingOrFlatTops() {
        step(Collections.nCopies(30, Sound.play("hum")).toArray(Sound[]::new));
        read(480);
        short[] period = read(480);

        assertThat(peak(period)).isBetween(30_000, 32_767);
        assertThat(period[2 * 40] / (double) period[2 * 120])
                .as("the sine of 30 degrees")
                .isCloseTo(0.5, within(0.02));
    }

    @ParameterizedTest
    @CsvSource({"1.001, 60", "0.999, 10"})
    void musicStaysWithTheStepsOnADeviceWhoseClockIsOff(double deviceSpeed, int minutes) {
        step(Sound.loop("clock"));
        short[] samples = new short[2 * 480];
        int worst = 0;
        int previous = 0;
        for (long reads = 0; steps < minutes * 3600L; reads++) {
            nanos = (long) (reads * 10e6 / deviceSpeed);
            while (steps * STEP_NANOS <= nanos) {
                skip(1);
            }
            mixer.read(samples, nanos);
            int heard = 20 * samples[0];
            int due = (int) (nanos * 48 / 1_000_000 % 480_000);
            // Near the loop point the clip's samples say nothing about the place.
            if (due > 4000 && due < 476_000) {
                worst = Math.max(worst, Math.max(Math.abs(heard - due), 10 * Math.abs(heard - previous - 480)));
            }
            previous = heard;
        }

        assertThat(worst).as("frames off, or ten times a jump").isLessThan(1200);
    }

    @Test
    void readingAllocatesNothingOnceTheSoundsHaveStarted() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        short[] samples = new short[1600];
        step(Sound.loop("hum"), Sound.loop("tune").withPitch(1.1), Sound.play("clock"));
        play(30);
        long allocated = 0;
        for (int i = 0; i < 500; i++) {
            skip(1);
            long before = threads.getCurrentThreadAllocatedBytes();
            mixer.read(samples, nanos);
            allocated += threads.getCurrentThreadAllocatedBytes() - before;
        }
        assertThat(allocated).isLessThan(4000);
    }

    @Test
    void musicCanBeSilencedAloneAndComesBackInItsPlace() {
        mixer.setMusicVolume(0);
        step(Sound.loop("clock").asMusic(), Sound.play("beep"));
        assertThat(read(800)).containsOnly(10_000);
        assertThat(play(59)).containsOnly(0);

        mixer.setMusicVolume(1);
        play(1);
        assertThat(place()).isCloseTo(61 * 800, within(40));
    }

    @Test
    void streamedMusicThatIsLateKeepsItsPlaceAndFadesIn() {
        short[] clock = Clips.CLOCK.samples();
        int size = StreamedClip.BLOCK_FRAMES;
        StreamedClip clip = new StreamedClip(1, 48_000, clock.length, Arrays.copyOf(clock, 3 * size), null);
        Assets assets = new Assets();
        assets.put(AssetKey.clip("music"), clip);
        track = new Soundtrack(assets);
        track.advance(800, List.of(new Cue(0, Sound.loop("music"))));
        steps = 800;
        mixer.follow(track);
        assertThat(play(3)).containsOnly(0);

        for (int i = 0; i < 600; i++) {
            clip.takeWanted()
                    .ifPresent(
                            block -> clip.supply(block, Arrays.copyOfRange(clock, block * size, (block + 1) * size)));
            play(1);
            assertThat(place()).isCloseTo((int) (steps * 800 - 1) % clock.length, within(820));
            assertThat(i > 300 || steepest < SMOOTH)
                    .as("no click before the clock wraps")
                    .isTrue();
        }
    }

    @Test
    void aTuneLoopsSampleForSample() {
        short[] once = PcmClip.of(Clips.TUNE).samples();
        step(Sound.loop("tune"));
        short[] heard = read(3 * once.length);
        for (int i = 0; i < 3 * once.length; i++) {
            assertThat(heard[2 * i]).isEqualTo(once[i % once.length]);
        }
    }

    @Test
    void ordersFromAnotherThreadLeaveNothingStuck() {
        CompletableFuture<Void> stepping = CompletableFuture.runAsync(() -> {
            for (int i = 0; i < 20_000; i++) {
                step(
                        Sound.play("beep"),
                        Sound.loop("hum").withPitch(1 + i % 7),
                        i % 9 == 0 ? Sound.stopAll() : Sound.play("tick"));
                mixer.setPaused(i % 5 == 0);
                mixer.follow(i % 11 == 0 ? null : track);
            }
        });
        while (!stepping.isDone()) {
            read(64);
        }
        stepping.join();
        mixer.follow(track);
        step(Sound.loop("beep").withOthersStopped());
        read(48_000);

        assertThat(read(480)).containsOnly(10_000);
    }

    private void step(Sound... sounds) {
        track.advance(
                steps + 1,
                Arrays.stream(sounds).map(sound -> new Cue(steps, sound)).toList());
        steps++;
    }

    private void skip(int count) {
        steps += count;
        track.advance(steps, List.of());
    }

    /** Steps and reads in turn, and returns the last step's samples. */
    private short[] play(int count) {
        short[] samples = {};
        for (int i = 0; i < count; i++) {
            skip(1);
            samples = read(800);
        }
        return samples;
    }

    private short[] read(int frames) {
        short[] samples = new short[2 * frames];
        mixer.read(samples, nanos);
        nanos += frames * 1_000_000L / 48;
        for (int i = 0; i < samples.length; i += 2) {
            steepest = Math.max(steepest, Math.abs(samples[i] - last));
            last = samples[i];
        }
        return samples;
    }

    /** Returns the position in the clock clip that was heard last. */
    private int place() {
        return 20 * last;
    }

    private static int peak(short[] samples) {
        int peak = 0;
        for (short sample : samples) {
            peak = Math.max(peak, Math.abs(sample));
        }
        return peak;
    }

    @Test
    void effectsCanBeSilencedAlone() {
        mixer.setEffectsVolume(0);
        step(Sound.play("beep"));
        assertThat(read(800)).containsOnly(0);
        step(Sound.play("tick").asMusic());
        assertThat(read(100)).containsOnly(5000);
    }

    @Test
    void theMusicOfARunAtHalfSpeedKeepsItsPlace() {
        mixer.setSpeed(0.5);
        step(Sound.loop("clock"));
        for (int i = 0; i < 20; i++) {
            read(1600);
            step();
        }
        assertThat(place()).isCloseTo(20 * 800, within(100));
    }
}
