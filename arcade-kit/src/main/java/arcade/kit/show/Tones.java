package arcade.kit.show;

import arcade.api.Tone;
import arcade.api.Wave;

/** The shape of most sound effects. */
public final class Tones {
    private Tones() {}

    /** Returns a slide from one frequency to another that dies away from a volume of 0 to 1. */
    public static Tone fading(Wave wave, double fromHertz, double toHertz, double millis, double volume) {
        return Tone.of(wave, fromHertz, millis).withSlideTo(toHertz).withVolume(volume, 0);
    }
}
