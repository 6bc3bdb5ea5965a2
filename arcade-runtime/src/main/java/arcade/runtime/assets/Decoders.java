package arcade.runtime.assets;

import arcade.api.Pixels;
import java.io.IOException;

/** Decodes a game's files, by their paths. The exception for one that is missing or broken says why. */
public interface Decoders {
    Pixels picture(String path) throws IOException;

    /** Throws an {@link IllegalArgumentException} if its rate or its length is past the limit. */
    Clip sound(String path) throws IOException;

    /** Decodes a block of a sound that has come as a {@link StreamedClip}. */
    short[] block(String path, int block);

    Typeface font(String path) throws IOException;
}
