package arcade.runtime.audio;

/** Lets the tests of other packages read a mixer by a clock of their own. */
public final class MixerClock {
    private MixerClock() {}

    public static void read(Mixer mixer, short[] samples, long nanos) {
        mixer.read(samples, nanos);
    }
}
