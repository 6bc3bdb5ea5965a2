package arcade.runtime.assets;

import arcade.api.Pixels;
import arcade.api.Resource;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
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
        } else if (!STBImage.stbi_info_from_memory(file, width, height, channels)) {
            throw format.broken("its header is damaged, or of a rare variant");
        }
        // A BMP whose rows start at the top has a negative height.
        long rows = Math.abs((long) height[0]);
        if (width[0] < 1 || rows < 1 || width[0] > Pixels.MAX_SIDE || rows > Pixels.MAX_SIDE) {
            throw new IOException("it is " + width[0] + "x" + rows + ", and a picture must be from 1x1 to "
                    + Pixels.MAX_SIDE + "x" + Pixels.MAX_SIDE);
        }
        budget.check(path, 4 * rows * width[0]);
        if (format == Format.PNG) {
            // Eight bytes a pixel at most, and the filter bytes of seven interlaced passes.
            checkUnpackedSize(file, 8 * (rows + 8) * (width[0] + 8));
        }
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

    /** stb would unpack all of a PNG's data into memory, however few pixels the header announces. */
    private static void checkUnpackedSize(ByteBuffer file, long limit) throws IOException {
        Inflater inflater = new Inflater();
        try {
            byte[] scratch = new byte[1 << 14];
            for (int at = 8; !Format.matches(file, at + 4, "IEND"); at += 12 + file.getInt(at)) {
                if (file.limit() - at < 12 || Integer.toUnsignedLong(file.getInt(at)) > file.limit() - at - 12) {
                    throw Format.PNG.cutShort();
                }
                if (Format.matches(file, at + 4, "IDAT")) {
                    inflater.setInput(file.slice(at + 8, file.getInt(at)));
                    while (inflater.inflate(scratch) > 0) {
                        if (inflater.getBytesWritten() > limit) {
                            throw Format.PNG.broken("it unpacks to more data than its pixels need");
                        }
                    }
                }
            }
        } catch (DataFormatException e) {
            throw Format.PNG.broken(String.valueOf(e.getMessage()));
        } finally {
            inflater.end();
        }
    }
}
