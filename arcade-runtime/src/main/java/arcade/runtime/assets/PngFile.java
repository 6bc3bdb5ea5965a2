package arcade.runtime.assets;

import arcade.api.Pixels;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.lwjgl.stb.STBIWriteCallback;
import org.lwjgl.stb.STBImageWrite;

/** Saves and reads pictures outside a game. */
public final class PngFile {
    private PngFile() {}

    /** Returns the pixels of a picture file. */
    public static Pixels read(Path path) throws IOException {
        byte[] file = Files.readAllBytes(path);
        return PictureDecoder.decode(
                path.toString(), ByteBuffer.allocateDirect(file.length).put(0, file), new Budget());
    }

    /** Creates or replaces a PNG file, with the alpha channel. */
    public static void write(Pixels pixels, Path path) throws IOException {
        if (pixels.argb().length == 0) {
            throw new IOException("A picture with no pixels cannot be saved as " + path);
        }
        Natives.loadStb();
        ByteBuffer rgba = ByteBuffer.allocateDirect(4 * pixels.argb().length);
        for (int argb : pixels.argb()) {
            rgba.putInt(Integer.rotateLeft(argb, 8));
        }
        // Through memory, because stb's own file writing does not notice a full disk.
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try (STBIWriteCallback sink = STBIWriteCallback.create((context, data, size) -> {
            byte[] bytes = new byte[size];
            STBIWriteCallback.getData(data, size).get(bytes);
            png.writeBytes(bytes);
        })) {
            if (!STBImageWrite.stbi_write_png_to_func(sink, 0, pixels.width(), pixels.height(), 4, rgba.flip(), 0)) {
                throw new IOException("There is not enough memory to encode " + path);
            }
        }
        Files.write(path, png.toByteArray());
    }
}
