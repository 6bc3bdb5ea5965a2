package arcade.api;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One note, sweep or burst of noise in a sound that is made in code. */
public final class Tone {
    private final Wave wave;
    private final double hertz;
    private final double endHertz;
    private final double millis;
    private final double volume;
    private final double endVolume;

    private Tone(Wave wave, double hertz, double endHertz, double millis, double volume, double endVolume) {
        this.wave = Objects.requireNonNull(wave, "wave");
        this.hertz = hertz;
        this.endHertz = endHertz;
        this.millis = millis;
        this.volume = volume;
        this.endVolume = endVolume;
    }

    /** Returns a steady tone at half volume, up to a minute long. For noise, the frequency sets how bright it is. */
    public static Tone of(Wave wave, double hertz, double millis) {
        return new Tone(wave, frequency(hertz), hertz, Require.within("A tone's length", millis, 0, 60_000), 0.5, 0.5);
    }

    /** Returns a silence. */
    public static Tone rest(double millis) {
        return of(Wave.SINE, 1, millis).withVolume(0);
    }

    /** Glides to another frequency over the tone's length, evenly in pitch. */
    public Tone withSlideTo(double hertz) {
        return new Tone(wave, this.hertz, frequency(hertz), millis, volume, endVolume);
    }

    /** Sets a steady loudness, from 0 to 1. */
    public Tone withVolume(double volume) {
        return withVolume(volume, volume);
    }

    /** Sets the loudness at the start and at the end, each from 0 to 1. */
    public Tone withVolume(double start, double end) {
        return new Tone(
                wave,
                hertz,
                endHertz,
                millis,
                Require.within("A tone's volume", start, 0, 1),
                Require.within("A tone's volume", end, 0, 1));
    }

    /** Fades to silence over the tone's length. */
    public Tone withFade() {
        return withVolume(volume, 0);
    }

    private static double frequency(double hertz) {
        return Require.within("A tone's frequency", hertz, 1, 24_000);
    }

    public Wave wave() {
        return wave;
    }

    public double hertz() {
        return hertz;
    }

    public double endHertz() {
        return endHertz;
    }

    public double millis() {
        return millis;
    }

    public double volume() {
        return volume;
    }

    public double endVolume() {
        return endVolume;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Tone that
                && wave == that.wave
                && hertz == that.hertz
                && endHertz == that.endHertz
                && millis == that.millis
                && volume == that.volume
                && endVolume == that.endVolume;
    }

    @Override
    public int hashCode() {
        return Objects.hash(wave, hertz, endHertz, millis, volume, endVolume);
    }

    @Override
    public String toString() {
        return "Tone " + wave + " " + hertz + " Hz " + millis + " ms";
    }
}
