package arcade.runtime.assets;

import arcade.api.DisplayContext;

/** A sound, which gives signed 16-bit samples at 48 kHz, in one channel or in two that alternate, left first. */
public sealed interface Clip extends Asset permits PcmClip, StreamedClip, TuneClip {
    /** An hour. */
    int MAX_FRAMES = 3600 * DisplayContext.SAMPLE_RATE;

    /** One listener's place in a clip. It belongs to one thread. */
    interface Reader {
        /** Moves to a frame before the clip's end. */
        void seek(int frame);

        /** Writes the next frames, of which there must be so many, from an index of the array on. */
        void read(short[] samples, int offset, int frames);

        /**
         * Returns how many frames it can read now, or {@link Integer#MAX_VALUE} if it can read to the end. Any beyond
         * them would be silence. Only a {@link StreamedClip} ever has to wait for more.
         */
        default int available() {
            return Integer.MAX_VALUE;
        }
    }

    int channels();

    /** Returns the length in sample frames. */
    int frames();

    default Loop loop() {
        return new Loop(0, frames());
    }

    /** Returns a new reader, which must {@linkplain Reader#seek seek} before it reads. */
    Reader open();
}
