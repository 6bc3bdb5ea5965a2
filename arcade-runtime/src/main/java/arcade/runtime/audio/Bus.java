package arcade.runtime.audio;

import java.util.Arrays;

/** A fixed set of channels that sound together. It belongs to the thread that mixes. */
final class Bus {
    /** A voice this new is heard from its attack. That covers the steps that the host runs at once after a stall. */
    private static final int FRESH_FRAMES = 6 * Soundtrack.STEP_FRAMES;

    private final Channel[] channels;
    private final Voice[] moving;
    private long newestSerial;
    private boolean idle = true;
    private float musicVolume = 1;
    private float effectsVolume = 1;

    Bus(int size) {
        channels = new Channel[size];
        moving = new Voice[size];
        for (int i = 0; i < size; i++) {
            channels[i] = new Channel();
        }
    }

    /** Returns a bus with room for every voice of a soundtrack, and for as many again that are fading out. */
    static Bus forRun() {
        return new Bus(2 * (Soundtrack.MAX_LOOPS + Soundtrack.MAX_EFFECTS));
    }

    /** Sets the factors on the voices that are marked as music, and on the others. */
    void setVolumes(float music, float effects) {
        musicVolume = music;
        effectsVolume = effects;
    }

    /** Starts the voices that are new to it. */
    void admit(Soundtrack.State state) {
        for (Voice voice : state.voices) {
            if (voice.serial > newestSerial) {
                newestSerial = voice.serial;
                start(voice, state.frame() - voice.start <= FRESH_FRAMES ? 0 : voice.positionAt(state.frame()));
            }
        }
    }

    /** Plays a voice from a position, unless it is over by then. */
    void start(Voice voice, double position) {
        if (position >= voice.clip.frames() || voice.isStopped()) {
            return;
        }
        Channel best = channels[0];
        for (Channel channel : channels) {
            if (priority(channel) < priority(best)) {
                best = channel;
            }
        }
        best.start(voice, position, musicVolume, effectsVolume);
        idle = false;
    }

    private static int priority(Channel channel) {
        Voice voice = channel.voice();
        if (voice == null) {
            return 0;
        }
        if (channel.isReleased()) {
            return 1;
        }
        return voice.loops ? 3 : 2;
    }

    /** Cross-fades all that is playing to where it is at a frame of the run. */
    void moveTo(long frame) {
        int count = 0;
        for (Channel channel : channels) {
            Voice voice = channel.voice();
            if (voice != null && !channel.isReleased()) {
                moving[count++] = voice;
                channel.release();
            }
        }
        for (int i = 0; i < count; i++) {
            start(moving[i], moving[i].positionAt(frame));
        }
        Arrays.fill(moving, null);
    }

    /** Fades everything out, and gets ready for another soundtrack. */
    void releaseAll() {
        newestSerial = 0;
        for (Channel channel : channels) {
            channel.release();
        }
    }

    /** See {@link Channel#rejoin}. */
    void rejoin() {
        if (idle) {
            return;
        }
        idle = true;
        for (Channel channel : channels) {
            channel.rejoin();
            idle &= channel.voice() == null;
        }
    }

    boolean isIdle() {
        return idle;
    }

    /** Adds the next frames to a stereo mix. */
    void addTo(float[] mix, int frames, double speed) {
        idle = true;
        for (Channel channel : channels) {
            channel.addTo(mix, frames, speed, musicVolume, effectsVolume);
            idle &= channel.voice() == null;
        }
    }
}
