package arcade.runtime.assets;

import arcade.api.Pixels;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Checks a picture file before it is decoded: its size, and that it holds as much data as its header announces. */
final class PictureData {
    private PictureData() {}

    static void check(String path, Format format, ByteBuffer file, Budget budget) throws IOException {
        if (format == Format.JPEG) {
            int header = JpegFile.frameHeader(file);
            checkSize(path, format, file.getChar(header + 7), file.getChar(header + 5), budget);
        } else if (format == Format.GIF) {
            GifFile.firstFrame(file);
            ByteBuffer gif = file.duplicate().order(ByteOrder.LITTLE_ENDIAN);
            checkSize(path, format, gif.getChar(6), gif.getChar(8), budget);
        } else if (format == Format.BMP) {
            checkBmp(path, file.duplicate().order(ByteOrder.LITTLE_ENDIAN), budget);
        } else {
            checkPng(path, file, budget);
        }
    }

    /** Says whether a BMP has 16 bits a pixel, and masks that say which of them are which colour. */
    static boolean hasSixteenBitMasks(ByteBuffer bmp) {
        return !hasOldHeader(bmp) && Format.matches(bmp, 28, "\20\0\3\0\0\0");
    }

    /** Says whether a BMP has the 12-byte header of OS/2, with 16-bit sizes and no compression field. */
    private static boolean hasOldHeader(ByteBuffer bmp) {
        return Format.matches(bmp, 14, "\14\0\0\0");
    }

    private static void checkSize(String path, Format format, long width, long height, Budget budget)
            throws IOException {
        if (width < 1 || height < 1) {
            throw format.broken("it has no pixels");
        }
        if (width > Pixels.MAX_SIDE || height > Pixels.MAX_SIDE) {
            throw new IOException("it is " + width + "x" + height + ", but a picture may be at most " + Pixels.MAX_SIDE
                    + "x" + Pixels.MAX_SIDE);
        }
        budget.check(path, 4 * width * height);
    }

    private static void checkBmp(String path, ByteBuffer bmp, Budget budget) throws IOException {
        boolean old = hasOldHeader(bmp);
        if (bmp.limit() < (old ? 26 : 38)) {
            throw Format.BMP.cutShort();
        }
        long width = old ? bmp.getChar(18) : bmp.getInt(18);
        // It is negative if the rows start at the top.
        long height = old ? bmp.getChar(20) : Math.abs((long) bmp.getInt(22));
        checkSize(path, Format.BMP, width, height, budget);
        int compression = old ? 0 : bmp.getInt(30);
        if (compression == 4 || compression == 5) {
            throw new IOException("it is a BMP that wraps a JPEG or a PNG: save it as that");
        }
        boolean runLength = compression == 1 || compression == 2;
        long rowBytes = (width * bmp.getChar(old ? 24 : 28) + 7) / 8;
        long dataBytes = runLength ? bmp.getInt(34) : (rowBytes + 3) / 4 * 4 * (height - 1) + rowBytes;
        if (bmp.getInt(10) + dataBytes > bmp.limit()) {
            throw Format.BMP.cutShort();
        }
    }

    private static void checkPng(String path, ByteBuffer png, Budget budget) throws IOException {
        if (!Format.matches(png, 12, "IHDR????????")) {
            throw Format.PNG.broken("its header is damaged, or of a rare variant");
        }
        long width = png.getInt(16);
        long height = png.getInt(20);
        checkSize(path, Format.PNG, width, height, budget);
        // Eight bytes a pixel at most, and the filter bytes of seven interlaced passes.
        checkUnpackedSize(png, 8 * (height + 8) * (width + 8));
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
