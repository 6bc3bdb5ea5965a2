package arcade.api;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A command to start or stop a sound from a {@link Resource}. The cabinet freezes sounds during a pause, and a new run
 * starts in silence.
 */
public final class Sound {
    /** What the command does. */
    public enum Kind {
        PLAY,
        LOOP,
        STOP,
        STOP_ALL
    }

    private final Kind kind;
    private final String path;
    private final double volume;
    private final double pan;
    private final double pitch;
    private final boolean stopsOthers;
    private final boolean music;

    private Sound(Kind kind, String path, double volume, double pan, double pitch, boolean stopsOthers, boolean music) {
        this.kind = Objects.requireNonNull(kind, "kind");
        this.path = Objects.requireNonNull(path, "path");
        this.volume = volume;
        this.pan = pan;
        this.pitch = pitch;
        this.stopsOthers = stopsOthers;
        this.music = music;
    }

    /** Plays a sound once, over any that are playing. */
    public static Sound play(String path) {
        return of(Kind.PLAY, path);
    }

    /** Plays a sound until it is stopped. If it is looping already, it goes on with this volume, pan and pitch. */
    public static Sound loop(String path) {
        return of(Kind.LOOP, path);
    }

    /** Stops a sound wherever it is playing. */
    public static Sound stop(String path) {
        return of(Kind.STOP, path);
    }

    /** Stops every sound. */
    public static Sound stopAll() {
        return of(Kind.STOP_ALL, "");
    }

    private static Sound of(Kind kind, String path) {
        return new Sound(kind, Require.path(path), 1, 0, 1, false, false);
    }

    /** Sets the loudness, from 0 to 1. */
    public Sound withVolume(double volume) {
        return new Sound(kind, path, Require.within("A sound's volume", volume, 0, 1), pan, pitch, stopsOthers, music);
    }

    /** Places the sound between left (-1) and right (1). */
    public Sound withPan(double pan) {
        return new Sound(kind, path, volume, Require.within("A sound's pan", pan, -1, 1), pitch, stopsOthers, music);
    }

    /** Sets the speed, from 0.125 to 8: at 2 the sound is an octave higher and half as long. */
    public Sound withPitch(double pitch) {
        return new Sound(
                kind, path, volume, pan, Require.within("A sound's pitch", pitch, 0.125, 8), stopsOthers, music);
    }

    /** Also stops every other sound. */
    public Sound withOthersStopped() {
        return new Sound(kind, path, volume, pan, pitch, true, music);
    }

    /** Marks it as music, which a listener can turn down or off by itself. The mark is no part of the run's hash. */
    public Sound asMusic() {
        return new Sound(kind, path, volume, pan, pitch, stopsOthers, true);
    }

    public Kind kind() {
        return kind;
    }

    /** Returns the path, which is empty for {@link #stopAll}. */
    public String path() {
        return path;
    }

    public double volume() {
        return volume;
    }

    public double pan() {
        return pan;
    }

    public double pitch() {
        return pitch;
    }

    public boolean stopsOthers() {
        return stopsOthers;
    }

    public boolean isMusic() {
        return music;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Sound that
                && kind == that.kind
                && path.equals(that.path)
                && volume == that.volume
                && pan == that.pan
                && pitch == that.pitch
                && stopsOthers == that.stopsOthers
                && music == that.music;
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind, path, volume, pan, pitch, stopsOthers);
    }

    @Override
    public String toString() {
        return "Sound " + kind + " " + path;
    }
}
