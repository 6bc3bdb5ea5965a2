package arcade.runtime.assets;

import arcade.api.Pixels;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.lwjgl.stb.STBImage;

/** Decodes a picture with stb_image. */
final class StbPictureDecoder {
    private StbPictureDecoder() {}

    static Pixels decode(Format format, ByteBuffer file) throws IOException {
        Natives.loadStb();
        int[] width = {0};
        int[] height = {0};
        ByteBuffer rgba = STBImage.stbi_load_from_memory(file, width, height, new int[1], 4);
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
}
