package arcade.runtime.assets;

import arcade.api.Pixels;
import arcade.api.Resource;
import java.io.IOException;
import java.nio.ByteBuffer;

/** Decodes PNG, BMP, JPEG and the first frame of a GIF. */
final class PictureDecoder {
    private PictureDecoder() {}

    static Pixels decode(String path, ByteBuffer file, Budget budget) throws IOException {
        Format format = Format.of(file, Resource.Kind.PICTURE);
        PictureData.check(path, format, file, budget);
        // SDL knows only some of the masks that a BMP can have, and stb takes any.
        Pixels pixels = format == Format.BMP && !PictureData.hasSixteenBitMasks(file)
                ? BmpDecoder.decode(file)
                : StbPictureDecoder.decode(format, file);
        if (format == Format.GIF) {
            return GifFile.withoutBackground(pixels, file);
        }
        return format == Format.JPEG ? JpegFile.upright(pixels, file) : pixels;
    }
}
