package arcade.runtime.assets;

import arcade.api.Area;
import arcade.api.Pixels;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** What the blocks of a GIF say of its first frame. */
final class GifFile {
    private GifFile() {}

    /** Returns the part of the picture that the first frame covers. It throws unless all of that frame is there. */
    static Area firstFrame(ByteBuffer file) throws IOException {
        ByteBuffer gif = file.duplicate().order(ByteOrder.LITTLE_ENDIAN);
        for (int block = 13 + colorTableBytes(gif, 10), at; block < gif.limit(); block = at + 1) {
            boolean isFrame = gif.get(block) == ',';
            at = block + (isFrame ? 11 + colorTableBytes(gif, block + 9) : 2);
            while (at < gif.limit() && gif.get(at) != 0) {
                at += 1 + (gif.get(at) & 0xFF);
            }
            if (isFrame && at < gif.limit()) {
                return Area.of(
                        gif.getChar(block + 1), gif.getChar(block + 3), gif.getChar(block + 5), gif.getChar(block + 7));
            }
        }
        throw Format.GIF.cutShort();
    }

    /** Returns the first frame alone. Around it, browsers and editors show nothing instead of the background colour. */
    static Pixels withoutBackground(Pixels picture, ByteBuffer file) throws IOException {
        Area frame = firstFrame(file).intersection(Area.of(0, 0, picture.width(), picture.height()));
        int[] argb = new int[picture.argb().length];
        for (int y = frame.y(); y < frame.y() + frame.height(); y++) {
            int first = y * picture.width() + frame.x();
            System.arraycopy(picture.argb(), first, argb, first, frame.width());
        }
        return Pixels.of(picture.width(), picture.height(), argb);
    }

    private static int colorTableBytes(ByteBuffer gif, int flagsAt) {
        int flags = flagsAt < gif.limit() ? gif.get(flagsAt) : 0;
        return (flags & 0x80) == 0 ? 0 : 6 << (flags & 7);
    }
}
