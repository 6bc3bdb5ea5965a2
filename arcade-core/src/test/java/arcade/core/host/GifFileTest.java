package arcade.core.host;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Circle;
import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Pixels;
import arcade.api.Rect;
import arcade.api.Text;
import arcade.runtime.assets.Assets;
import arcade.runtime.render.Rasteriser;
import arcade.runtime.render.Scene;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GifFileTest {
    @TempDir
    Path folder;

    private record Film(Pixels lastPicture, List<Integer> delays) {}

    private static Scene scene(List<Drawable> drawables) {
        return new Scene(64, 32, drawables, new Assets());
    }

    private Film film(Scene... scenes) throws IOException {
        Path file = folder.resolve("a.gif");
        try (GifFile gif = new GifFile(file)) {
            for (int i = 0; i < scenes.length; i++) {
                gif.add(scenes[i], 6L * i);
            }
        }
        int[] picture = new int[64 * 32];
        List<Integer> delays = new ArrayList<>();
        try (ImageInputStream in = ImageIO.createImageInputStream(file.toFile())) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            reader.setInput(in);
            for (int i = 0; i < reader.getNumImages(true); i++) {
                IIOMetadataNode facts =
                        (IIOMetadataNode) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
                delays.add(number(facts, "GraphicControlExtension", "delayTime"));
                int corner = 64 * number(facts, "ImageDescriptor", "imageTopPosition")
                        + number(facts, "ImageDescriptor", "imageLeftPosition");
                paint(reader.read(i), picture, corner);
            }
        }
        return new Film(Pixels.of(64, 32, picture), delays);
    }

    private static int number(IIOMetadataNode facts, String node, String attribute) {
        return Integer.parseInt(
                ((IIOMetadataNode) facts.getElementsByTagName(node).item(0)).getAttribute(attribute));
    }

    private static void paint(BufferedImage patch, int[] picture, int corner) {
        for (int y = 0; y < patch.getHeight(); y++) {
            for (int x = 0; x < patch.getWidth(); x++) {
                if (patch.getRGB(x, y) >>> 24 != 0) {
                    picture[corner + 64 * y + x] = patch.getRGB(x, y);
                }
            }
        }
    }

    @Test
    void itsFramesAddUpToTheExactPictureAndAStillOneOnlyLastsLonger() throws IOException {
        Scene first = scene(List.of(Text.of("AB", 3, 3, Color.RED), Circle.of(40, 9, 12, Color.SKY)));
        Scene last = scene(List.of(Text.of("AC", 3, 3, Color.RED), Circle.of(42, 9, 12, Color.SKY)));
        Film film = film(first, first, last);
        assertThat(film.lastPicture().argb()).isEqualTo(Rasteriser.draw(last).argb());
        assertThat(film.delays()).containsExactly(20, 3);
    }

    @Test
    void moreColoursThanAGifHasComeOutClose() throws IOException {
        List<Drawable> dots = new ArrayList<>();
        for (int i = 0; i < 64 * 32; i++) {
            dots.add(Rect.of(i % 64, i / 64, 1, 1, Color.rgb(((i % 64 * 4) << 16) | (i / 64 * 8))));
        }
        int[] wanted = Rasteriser.draw(scene(dots)).argb();
        int[] shown = film(scene(dots)).lastPicture().argb();
        for (int i = 0; i < wanted.length; i++) {
            assertThat(Math.abs((shown[i] >> 16) - (wanted[i] >> 16)) + Math.abs((shown[i] & 255) - (wanted[i] & 255)))
                    .isLessThan(40);
        }
    }

    /** The sizes lie around the lengths at which codes get wider, and past the one at which they run out. */
    @ParameterizedTest
    @CsvSource({"1,1", "254,1", "255,1", "256,1", "257,1", "770,1", "771,1", "772,1", "200,150"})
    void noiseComesOutExactly(int width, int height) throws IOException {
        Random random = new Random(1);
        List<Drawable> dots = new ArrayList<>();
        for (int i = 0; i < width * height; i++) {
            dots.add(Rect.of(i % width, i / width, 1, 1, Color.rgb(random.nextInt(255) * 0x010101)));
        }
        Scene noise = new Scene(width, height, dots, new Assets());
        Path file = folder.resolve("noise.gif");
        try (GifFile gif = new GifFile(file)) {
            gif.add(noise, 0);
        }
        assertThat(ImageIO.read(file.toFile()).getRGB(0, 0, width, height, null, 0, width))
                .isEqualTo(Rasteriser.draw(noise).argb());
    }
}
