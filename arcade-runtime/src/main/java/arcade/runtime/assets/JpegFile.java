package arcade.runtime.assets;

import arcade.api.Pixels;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** What the segments of a JPEG say of its picture. */
final class JpegFile {
    private static final int APP1 = 0xFFE1;
    private static final int START_OF_SCAN = 0xFFDA;
    private static final int END_OF_IMAGE = 0xFFD9;
    private static final int ORIENTATION_TAG = 0x0112;

    private JpegFile() {}

    /** Returns the offset of the frame header, which has the height at 5 and the width at 7. */
    static int frameHeader(ByteBuffer jpeg) throws IOException {
        for (int at : segments(jpeg)) {
            int marker = jpeg.getChar(at);
            // Among the markers of frames are those of three tables.
            if (marker <= 0xFFCF && (marker == 0xFFC0 || marker % 4 != 0) && at + 9 <= jpeg.limit()) {
                if (marker > 0xFFC2 || jpeg.get(at + 4) != 8) {
                    throw new IOException("it is an arithmetic, lossless or 12-bit JPEG, but a JPEG must be baseline or"
                            + " progressive, in 8 bits");
                }
                return at;
            }
        }
        throw Format.JPEG.broken("its header is damaged");
    }

    /** Returns the offsets of the segments before the first scan. It throws if no end marker follows that. */
    private static List<Integer> segments(ByteBuffer jpeg) throws IOException {
        List<Integer> segments = new ArrayList<>();
        boolean scanning = false;
        for (int at = 2; at + 2 <= jpeg.limit(); ) {
            int marker = jpeg.getChar(at);
            if (marker == END_OF_IMAGE && scanning) {
                return segments;
            }
            scanning |= marker == START_OF_SCAN;
            if (!scanning && marker >= 0xFFC0 && marker < 0xFFFF && at + 4 <= jpeg.limit()) {
                segments.add(at);
                at += 2 + jpeg.getChar(at + 2);
            } else {
                at++;
            }
        }
        throw Format.JPEG.cutShort();
    }

    /** Returns the stored pixels turned and mirrored as the file's EXIF orientation says. */
    static Pixels upright(Pixels stored, ByteBuffer jpeg) throws IOException {
        int orientation = orientation(jpeg);
        if (orientation < 2 || orientation > 8) {
            return stored;
        }
        boolean transposed = orientation >= 5;
        boolean fromRight = orientation == 2 || orientation == 3 || orientation >= 7;
        boolean fromBottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
        int width = stored.width();
        int height = stored.height();
        int[] from = stored.argb();
        int[] argb = new int[from.length];
        for (int y = 0; y < height; y++) {
            int row = (fromBottom ? height - 1 - y : y) * width;
            for (int x = 0; x < width; x++) {
                argb[transposed ? x * height + y : y * width + x] = from[row + (fromRight ? width - 1 - x : x)];
            }
        }
        return transposed ? Pixels.of(height, width, argb) : Pixels.of(width, height, argb);
    }

    /** Returns 1, which is upright, if the file does not say or its EXIF data is damaged. */
    private static int orientation(ByteBuffer jpeg) throws IOException {
        for (int at : segments(jpeg)) {
            int length = jpeg.getChar(at + 2) - 8;
            if (jpeg.getChar(at) == APP1 && length >= 8 && Format.matches(jpeg, at + 4, "Exif\0")) {
                ByteBuffer tiff = jpeg.slice(at + 10, length);
                tiff.order(tiff.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
                int directory = tiff.getInt(4);
                int entries = directory >= 8 && directory <= length - 2 ? tiff.getChar(directory) : 0;
                for (int i = 0, entry = directory + 2; i < entries && entry + 12 <= length; i++, entry += 12) {
                    if (tiff.getChar(entry) == ORIENTATION_TAG) {
                        return tiff.getChar(entry + 8);
                    }
                }
            }
        }
        return 1;
    }
}
