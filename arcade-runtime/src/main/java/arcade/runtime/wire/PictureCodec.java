package arcade.runtime.wire;

import arcade.api.Drawable;
import java.nio.ByteBuffer;
import java.util.List;

/** One frame's drawables as bytes. */
public final class PictureCodec {
    private PictureCodec() {}

    /** Writes how they differ from the last, down to the pixels of bitmaps. That suits a network, but takes time. */
    public static void writeChanges(Out out, List<Drawable> drawables, List<Drawable> last) {
        new DrawableWriter(out, true).list(drawables, last);
    }

    public static List<Drawable> readChanges(In in, List<Drawable> last) {
        return DrawableReader.read(in, last);
    }

    /** Returns bytes that stand alone, in a fraction of the memory that the objects take. */
    public static byte[] pack(List<Drawable> drawables) {
        Out out = new Out();
        DrawableWriter.write(out, drawables, List.of());
        return out.toByteArray();
    }

    public static List<Drawable> unpack(byte[] bytes) {
        return In.read(ByteBuffer.wrap(bytes), in -> DrawableReader.read(in, List.of()));
    }
}
