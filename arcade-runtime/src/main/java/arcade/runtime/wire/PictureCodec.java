package arcade.runtime.wire;

import arcade.api.Drawable;
import java.nio.ByteBuffer;
import java.util.List;

/** One frame's drawables as bytes that stand alone: a fraction of the memory that the objects take. */
public final class PictureCodec {
    private PictureCodec() {}

    public static byte[] pack(List<Drawable> drawables) {
        Out out = new Out();
        DrawableWriter.write(out, drawables, List.of());
        return out.toByteArray();
    }

    public static List<Drawable> unpack(byte[] bytes) {
        return In.read(ByteBuffer.wrap(bytes), in -> DrawableReader.read(in, List.of()));
    }
}
