package arcade.runtime.assets;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Checks that a picture file holds as much data as its header announces, where stb would not notice. */
final class PictureData {
    private PictureData() {}

    static void check(Format format, ByteBuffer file, long width, long height) throws IOException {
        if (format == Format.PNG) {
            // Eight bytes a pixel at most, and the filter bytes of seven interlaced passes.
            checkUnpackedSize(file, 8 * (height + 8) * (width + 8));
        } else if ((format == Format.BMP && !isWholeBmp(file, width, height))
                || (format == Format.JPEG && !isWholeJpeg(file))
                || (format == Format.GIF && !hasWholeFrame(file))) {
            throw format.cutShort();
        }
    }

    /** Says whether a BMP has the 12-byte header of OS/2, with 16-bit sizes and no compression field. */
    static boolean hasOldHeader(ByteBuffer bmp) {
        return Format.matches(bmp, 14, "\14\0\0\0");
    }

    private static boolean isWholeBmp(ByteBuffer file, long width, long height) {
        ByteBuffer bmp = file.duplicate().order(ByteOrder.LITTLE_ENDIAN);
        if (bmp.limit() < 30) {
            return false;
        }
        long rowBytes = (width * bmp.getChar(hasOldHeader(bmp) ? 24 : 28) + 7) / 8;
        long paddedBytes = (rowBytes + 3) / 4 * 4;
        return bmp.getInt(10) + paddedBytes * (height - 1) + rowBytes <= bmp.limit();
    }

    /** Looks for the end marker from the first scan on, because a thumbnail before that has one too. */
    private static boolean isWholeJpeg(ByteBuffer jpeg) {
        boolean scanning = false;
        for (int at = 2; at + 2 <= jpeg.limit(); ) {
            int marker = jpeg.getChar(at);
            if (marker == 0xFFD9) {
                return scanning;
            }
            scanning |= marker == 0xFFDA;
            boolean segment = !scanning && marker >= 0xFFC0 && marker < 0xFFFF && at + 4 <= jpeg.limit();
            at += segment ? 2 + jpeg.getChar(at + 2) : 1;
        }
        return false;
    }

    private static boolean hasWholeFrame(ByteBuffer gif) {
        int at = 13 + colorTableBytes(gif, 10);
        while (at < gif.limit()) {
            boolean frame = gif.get(at) == ',';
            at += frame ? 11 + colorTableBytes(gif, at + 9) : 2;
            while (at < gif.limit() && gif.get(at) != 0) {
                at += 1 + (gif.get(at) & 0xFF);
            }
            if (frame) {
                return at < gif.limit();
            }
            at++;
        }
        return false;
    }

    private static int colorTableBytes(ByteBuffer gif, int flagsAt) {
        int flags = flagsAt < gif.limit() ? gif.get(flagsAt) : 0;
        return (flags & 0x80) == 0 ? 0 : 6 << (flags & 7);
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
