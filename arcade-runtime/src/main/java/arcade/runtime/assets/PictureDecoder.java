package arcade.runtime.assets;

import arcade.api.Pixels;
import arcade.api.Resource;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.lwjgl.stb.STBImage;

/** Decodes PNG, BMP, JPEG and the first frame of a GIF. */
final class PictureDecoder {
    private PictureDecoder() {}

    static Pixels decode(String path, ByteBuffer file, Budget budget) throws IOException {
        Format format = Format.of(file, Resource.Kind.PICTURE);
        Stb.load();
        int[] width = {0};
        int[] height = {0};
        int[] channels = {0};
        if (format == Format.PNG && Format.matches(file, 12, "IHDR????????")) {
            // stb will not even tell the size of a very large one.
            width[0] = file.getInt(16);
            height[0] = file.getInt(20);
        } else if (format == Format.BMP && isRunLengthEncoded(file)) {
            throw new IOException("it is a run-length encoded BMP, but a BMP must be uncompressed");
        } else if (!STBImage.stbi_info_from_memory(file, width, height, channels)) {
            throw format.broken("its header is damaged, or of a rare variant");
        }
        // A BMP whose rows start at the top has a negative height.
        long rows = Math.abs((long) height[0]);
        if (width[0] < 1 || rows < 1) {
            throw format.broken("it has no pixels");
        }
        if (width[0] > Pixels.MAX_SIDE || rows > Pixels.MAX_SIDE) {
            throw new IOException("it is " + width[0] + "x" + rows + ", but a picture may be at most " + Pixels.MAX_SIDE
                    + "x" + Pixels.MAX_SIDE);
        }
        budget.check(path, 4 * rows * width[0]);
        PictureData.check(format, file, width[0], rows);
        ByteBuffer rgba = STBImage.stbi_load_from_memory(file, width, height, channels, 4);
        if (rgba == null) {
            throw format.broken(String.valueOf(STBImage.stbi_failure_reason()));
        }
        try {
            int[] argb = new int[width[0] * height[0]];
            rgba.order(ByteOrder.BIG_ENDIAN).asIntBuffer().get(argb);
            for (int i = 0; i < argb.length; i++) {
                argb[i] = Integer.rotateRight(argb[i], 8);
            }
            return Pixels.of(width[0], height[0], argb);
        } finally {
            STBImage.stbi_image_free(rgba);
        }
    }

    private static boolean isRunLengthEncoded(ByteBuffer bmp) {
        return !PictureData.hasOldHeader(bmp)
                && (Format.matches(bmp, 30, "\1\0\0\0") || Format.matches(bmp, 30, "\2\0\0\0"));
    }
}
