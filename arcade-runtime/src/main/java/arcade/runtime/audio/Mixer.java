package arcade.runtime.audio;

import arcade.api.DisplayContext;
import arcade.api.Sound;
import arcade.runtime.assets.Clip;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * What the player hears: one run's soundtrack and the cabinet's own effects. Any thread may give it commands, which the
 * next {@link #read} picks up. Nothing here takes a lock, and reading allocates only when a sound starts.
 */
public final class Mixer {
    private static final int BLOCK_FRAMES = 512;
    private static final int CABINET_VOICES = 16;

    /** A read this much overdue means that the speaker has fallen silent meanwhile. */
    private static final long OVERDUE_NANOS = 150_000_000;

    /** All that a mixer has been told, apart from the effects that it was to play. */
    public record Settings(
            @Nullable Soundtrack soundtrack,
            boolean paused,
            float volume,
            float musicVolume,
            float effectsVolume,
            float speed) {}

    private record Request(Voice voice, long nanos) {}

    private final AtomicReferenceArray<@Nullable Request> requests = new AtomicReferenceArray<>(CABINET_VOICES);
    private final AtomicInteger requestCount = new AtomicInteger();
    private final AtomicBoolean reading = new AtomicBoolean();
    private volatile @Nullable Soundtrack wanted;
    private volatile boolean paused;
    private volatile float wantedVolume = 1;
    private volatile float musicVolume = 1;
    private volatile float effectsVolume = 1;
    private volatile float speed = 1;

    // The rest belongs to the thread that is reading.
    private final float[] mix = new float[2 * BLOCK_FRAMES];
    private final Bus run = Bus.forRun();
    private final Bus cabinet = new Bus(CABINET_VOICES);
    private final Pace pace = new Pace();
    private final Limiter limiter = new Limiter();
    private final Ramp runLevel = new Ramp();
    private final Ramp volume = new Ramp();
    private @Nullable Soundtrack followed;
    private long followedStep;
    private long lastRead;
    private long timeoutNanos;
    private boolean missedSteps;

    /** Fades out the run that is playing, and plays this one from where its step number says, or none. */
    public void follow(@Nullable Soundtrack soundtrack) {
        wanted = soundtrack;
    }

    /** Freezes the run's sounds, or lets them go on from the same place. */
    public void setPaused(boolean paused) {
        this.paused = paused;
    }

    /** Sets the factor, from 0 to 1, by which all sound is multiplied. */
    public void setVolume(double volume) {
        wantedVolume = checked(volume);
    }

    /** Sets a further factor, from 0 to 1, for sounds that are marked as music. Silent music keeps its place. */
    public void setMusicVolume(double volume) {
        musicVolume = checked(volume);
    }

    /** Does the same for all other sounds, the cabinet's included. */
    public void setEffectsVolume(double volume) {
        effectsVolume = checked(volume);
    }

    /** Says at what fraction of the usual rate the run is stepped. Its sound is played slower and lower to match. */
    public void setSpeed(double fraction) {
        speed = (float) fraction;
    }

    /** Returns the factor for a percentage. It is squared, so that equal steps sound about equal. */
    public static double gain(int percent) {
        return percent * percent / 10_000.0;
    }

    public Settings settings() {
        return new Settings(wanted, paused, wantedVolume, musicVolume, effectsVolume, speed);
    }

    private static float checked(double volume) {
        if (!(volume >= 0 && volume <= 1)) {
            throw new IllegalArgumentException("The volume must be from 0 to 1, not " + volume);
        }
        return (float) volume;
    }

    /** Plays an effect of the cabinet's at a volume from 0 to 1, during a pause too. It is lost if nobody is reading. */
    public void play(Clip clip, double volume) {
        play(clip, volume, System.nanoTime());
    }

    void play(Clip clip, double volume, long nanos) {
        Voice voice = new Voice(0, clip, Sound.play("").withVolume(volume), 0);
        requests.set(Math.floorMod(requestCount.getAndIncrement(), CABINET_VOICES), new Request(voice, nanos));
    }

    /** Does what {@link DisplayContext#readSound} promises. Of two threads that read at once, one gets silence. */
    public void read(short[] samples) {
        read(samples, System.nanoTime());
    }

    void read(short[] samples, long nanos) {
        Arrays.fill(samples, (short) 0);
        if (!reading.compareAndSet(false, true)) {
            return;
        }
        try {
            int frames = samples.length / 2;
            boolean frozen = paused;
            takeCommands(frozen, nanos, frames);
            for (int done = 0; done < frames; done += BLOCK_FRAMES) {
                mixBlock(frozen, samples, 2 * done, Math.min(BLOCK_FRAMES, frames - done));
            }
        } finally {
            reading.set(false);
        }
    }

    private void takeCommands(boolean frozen, long nanos, int frames) {
        if (nanos - lastRead > timeoutNanos) {
            runLevel.jumpTo(0);
            cabinet.releaseAll();
            cabinet.rejoin();
            missedSteps = true;
        }
        lastRead = nanos;
        timeoutNanos = OVERDUE_NANOS + frames * 1_000_000_000L / DisplayContext.SAMPLE_RATE;

        if (cabinet.isIdle() && (run.isIdle() || runLevel.isSilent())) {
            volume.jumpTo(wantedVolume);
            limiter.reset();
        }
        volume.glideTo(wantedVolume);
        run.setVolumes(musicVolume, effectsVolume);
        cabinet.setVolumes(musicVolume, effectsVolume);
        pace.setRate(speed);
        followRun(frozen);
        for (int i = 0; i < CABINET_VOICES; i++) {
            Request request = requests.get(i) == null ? null : requests.getAndSet(i, null);
            if (request != null && nanos - request.nanos <= timeoutNanos) {
                cabinet.start(request.voice, 0);
            }
        }
    }

    private void followRun(boolean frozen) {
        Soundtrack soundtrack = wanted;
        if (soundtrack != followed) {
            followed = soundtrack;
            followedStep = -1;
            missedSteps = true;
            run.releaseAll();
        }
        Soundtrack.State state = soundtrack == null || frozen ? null : soundtrack.state();
        if (state != null) {
            keepUp(state);
        }
        if (runLevel.isSilent() || run.isIdle()) {
            // Each channel fades in by itself, so that a new effect keeps its attack.
            run.rejoin();
            runLevel.jumpTo(frozen ? 0 : 1);
        }
        runLevel.glideTo(frozen ? 0 : 1);
        if (state != null) {
            run.admit(state);
        }
    }

    /** Only a new step says where the listener should be: without one, as at game over, the sounds just play on. */
    private void keepUp(Soundtrack.State state) {
        if (state.step != followedStep && (missedSteps || run.isIdle() || !pace.steerTo(state.frame()))) {
            run.moveTo(state.frame());
            pace.jumpTo(state.frame());
        }
        followedStep = state.step;
        missedSteps = false;
    }

    private void mixBlock(boolean frozen, short[] samples, int offset, int frames) {
        int runFrames = frozen ? Math.min(frames, runLevel.remaining()) : frames;
        boolean runSounds = runFrames > 0 && !run.isIdle();
        if (runSounds) {
            run.addTo(mix, runFrames, pace.speed());
            for (int i = 0; i < 2 * runFrames; i += 2) {
                float level = runLevel.next();
                mix[i] *= level;
                mix[i + 1] *= level;
            }
        }
        pace.played(runFrames);
        if (runSounds || !cabinet.isIdle()) {
            cabinet.addTo(mix, frames, 1);
            limiter.drain(mix, frames, volume, samples, offset);
        }
    }
}
