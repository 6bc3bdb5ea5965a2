package arcade.runtime.assets;

import java.io.IOException;

/** The signed 16-bit samples of a sound file, at its own rate and with its channels interleaved, decoded on demand. */
interface SoundSource {
    int channels();

    int rate();

    long frames();

    /** Says whether it can read from any frame. Otherwise it reads only from the first. */
    default boolean seeks() throws IOException {
        return true;
    }

    /** Returns so many frames, or fewer at the end and where the file is damaged. */
    default short[] read(int first, int count) throws IOException {
        int length = (int) Math.min(count, frames() - first);
        return length <= 0 ? new short[0] : decode(first, length);
    }

    /** Does the same for one frame or more, none of which lies past the end. */
    short[] decode(int first, int length) throws IOException;
}
