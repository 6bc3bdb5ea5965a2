package arcade.runtime.assets;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import arcade.api.Pixels;
import arcade.api.Resource;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PictureFilesTest {
    private static final Map<String, Integer> TYPES = Map.of(
            "argb", BufferedImage.TYPE_INT_ARGB,
            "rgb", BufferedImage.TYPE_INT_RGB,
            "paletted", BufferedImage.TYPE_BYTE_INDEXED,
            "1-bit", BufferedImage.TYPE_BYTE_BINARY,
            "grey", BufferedImage.TYPE_BYTE_GRAY,
            "grey16", BufferedImage.TYPE_USHORT_GRAY);

    @TempDir
    Path folder;

    private GameFolder game;

    @BeforeEach
    void open() throws IOException {
        game = new GameFolder(folder);
    }

    @ParameterizedTest
    @CsvSource({
        "png, argb, false, 0", "png, argb, true, 0", "png, rgb, false, 0", "png, paletted, true, 0",
        "png, 1-bit, false, 0", "png, grey, false, 0", "png, grey16, true, 0", "bmp, rgb, false, 0",
        "bmp, paletted, false, 0", "bmp, 1-bit, false, 0", "gif, paletted, false, 0", "gif, paletted, true, 0",
        "jpeg, rgb, false, 16", "jpeg, rgb, true, 16", "jpeg, grey, false, 8"
    })
    void decodesToThePixelsThatWereSaved(String format, String type, boolean interlaced, int tolerance)
            throws IOException {
        BufferedImage image = gradient(type);
        game.load(Resource.sprite("picture"), encode(image, format, interlaced));

        assertThat(game.problems).isEmpty();
        Pixels pixels = game.assets.picture("picture").pixels();
        assertThat(List.of(pixels.width(), pixels.height())).containsExactly(37, 21);
        for (int y = 0; y < 21; y++) {
            for (int x = 0; x < 37; x++) {
                int grey = image.getRaster().getSample(x, y, 0) >> (type.equals("grey16") ? 8 : 0);
                int expected = type.startsWith("grey") ? 0xFF000000 | (grey * 0x010101) : image.getRGB(x, y);
                assertThat(distance(pixels.argb(x, y), expected)).isLessThanOrEqualTo(tolerance);
            }
        }
    }

    @Test
    void decodesABmpWhoseRowsStartAtTheTop() throws IOException {
        BufferedImage image = gradient("rgb");
        byte[] bmp = encode(image, "bmp", false);
        ByteBuffer.wrap(bmp).order(ByteOrder.LITTLE_ENDIAN).putInt(22, -21);
        game.load(Resource.sprite("a.bmp"), bmp);

        assertThat(game.assets.picture("a.bmp").pixels().argb(3, 0)).isEqualTo(image.getRGB(3, 20));
    }

    @Test
    void aJpegIsTurnedAsItsExifDataSays() throws IOException {
        Pixels turned = sample("turned.jpg");

        assertThat(List.of(turned.width(), turned.height())).containsExactly(16, 32);
        assertThat(distance(turned.argb(8, 4), 0xFFFF0000)).isLessThan(8);
        assertThat(distance(turned.argb(8, 28), 0xFF0000FF)).isLessThan(8);
    }

    @Test
    void aGifIsTransparentAroundACroppedFirstFrame() throws IOException {
        Pixels inset = sample("inset.gif");

        assertThat(List.of(inset.width(), inset.height())).containsExactly(16, 16);
        assertThat(inset.argb(8, 8)).isEqualTo(0xFFFF0000);
        for (int i = 0; i < 256; i++) {
            if (Math.hypot(i % 16 - 8, Math.floorDiv(i, 16) - 8) > 5) {
                assertThat(inset.argb()[i] >>> 24).isZero();
            }
        }
    }

    @Test
    void aTrueColourBmpIgnoresItsColourTable() throws IOException {
        assertThat(sample("table24.bmp").argb()).hasSize(64).containsOnly(0xFFFF0000);
    }

    /** ImageMagick made the PNG of the BMP. */
    @Test
    void aRunLengthEncodedBmpHasImageMagicksPixels() throws IOException {
        assertThat(sample("rle8.bmp").argb()).isEqualTo(sample("rle8.png").argb());
    }

    @ParameterizedTest
    @CsvSource({"table24.bmp, 18", "inset.gif, 6"})
    void refusesABmpOrAGifAboveTheLimitFromItsHeader(String name, int widthAt) throws IOException {
        byte[] file = GameFolder.sample(name);
        file[widthAt + 1] = 0x20;

        assertThat(game.refusal(Resource.sprite(name), file)).contains("4096x4096");
    }

    private Pixels sample(String name) throws IOException {
        return game.load(Resource.sprite(name)).assets.picture(name).pixels();
    }

    @Test
    void decodesAllOfPngSuite() throws IOException {
        String suite = System.getProperty("pngsuite");
        assumeTrue(suite != null, "-Dpngsuite does not name a folder of PngSuite pictures");
        GameFolder pictures = new GameFolder(Path.of(suite));
        List<String> names;
        try (Stream<Path> files = Files.list(Path.of(suite))) {
            names = files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".png"))
                    .toList();
        }
        assertThat(names).as("pictures in " + suite).isNotEmpty();
        pictures.loader.preload(names.stream().map(Resource::sprite).toList());

        assertThat(pictures.problems).isEmpty();
        for (String name : names) {
            ByteBuffer rgba = ByteBuffer.wrap(Files.readAllBytes(Path.of(suite, name.replace(".png", ".rgba"))));
            int[] argb = pictures.assets.picture(name).pixels().argb();
            assertThat(argb).as(name).hasSize(rgba.limit() / 4);
            for (int pixel : argb) {
                int expected = Integer.rotateRight(rgba.getInt(), 8);
                int compared = expected >>> 24 == 0 ? (pixel & 0xFF000000) | (expected & 0xFFFFFF) : pixel;
                assertThat(distance(compared, expected)).as(name).isLessThanOrEqualTo(1);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "bmp", "gif", "jpeg"})
    void refusesAFileThatIsCutShort(String format) throws IOException {
        byte[] whole = encode(gradient("rgb"), format, false);
        for (int length : new int[] {6, 20, whole.length / 2, whole.length - 20}) {
            assertThat(game.refusal(Resource.sprite("cut" + length), Arrays.copyOf(whole, length)))
                    .contains("broken");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {4097, 60_000, Integer.MAX_VALUE})
    void refusesAPictureAboveTheLimitFromItsHeader(int width) throws IOException {
        byte[] png = encode(gradient("rgb"), "png", false);
        ByteBuffer.wrap(png).putInt(16, width);

        assertThat(game.refusal(Resource.sprite("wide.png"), png)).contains(width + "x21", "4096x4096");
    }

    @Test
    void refusesAPngThatUnpacksToMoreThanItsPixels() throws IOException {
        byte[] png = encode(new BufferedImage(512, 512, BufferedImage.TYPE_INT_RGB), "png", false);
        ByteBuffer.wrap(png).putInt(16, 1).putInt(20, 1);

        assertThat(game.refusal(Resource.sprite("bomb.png"), png)).contains("unpacks to more");
    }

    @Test
    void namesWhatIsWrongWithAFile() throws IOException {
        assertThat(game.refusal(Resource.sprite("a.png"), "RIFF....WEBPVP8 ".getBytes(US_ASCII)))
                .contains("WebP", "PNG");
        assertThat(game.refusal(Resource.sprite("a.bmp"), Arrays.copyOf(GameFolder.sample("rle8.bmp"), 1500)))
                .contains("cut short");
        byte[] arithmetic = encode(gradient("rgb"), "jpeg", false);
        arithmetic[JpegFile.frameHeader(ByteBuffer.wrap(arithmetic)) + 1] = (byte) 0xC9;
        assertThat(game.refusal(Resource.sprite("a.jpg"), arithmetic)).contains("arithmetic");
        assertThat(game.refusal(Resource.sprite("b.png"), new byte[0])).contains("empty");
        assertThat(game.refusal(Resource.sprite("c.png"), "hello".getBytes(US_ASCII)))
                .contains("unknown");
        assertThat(game.refusal(Resource.sprite("d.png").withFrameSize(64, 8), encode(gradient("rgb"), "png", false)))
                .contains("64x8", "37x21");
    }

    @Test
    void writesAPngThatOtherProgramsRead() throws IOException {
        int[] argb = new Random(1).ints(15).toArray();
        Path file = folder.resolve("shot.png");
        PngFile.write(Pixels.of(5, 3, argb), file);

        assertThat(ImageIO.read(file.toFile()).getRGB(0, 0, 5, 3, null, 0, 5)).isEqualTo(argb);
        assertThatIOException()
                .isThrownBy(() -> PngFile.write(Pixels.of(5, 3, argb), folder.resolve("absent/shot.png")))
                .withMessageContaining("absent");
    }

    private static BufferedImage gradient(String type) {
        BufferedImage image = new BufferedImage(37, 21, TYPES.get(type));
        for (int y = 0; y < 21; y++) {
            for (int x = 0; x < 37; x++) {
                int alpha = type.equals("argb") ? 7 * x : 255;
                image.setRGB(x, y, (alpha << 24) | ((40 + 5 * x) << 16) | ((60 + 6 * y) << 8) | (200 - 3 * x));
            }
        }
        return image;
    }

    private static byte[] encode(BufferedImage image, String format, boolean interlaced) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName(format).next();
        ImageWriteParam options = writer.getDefaultWriteParam();
        if (options.canWriteProgressive()) {
            options.setProgressiveMode(interlaced ? ImageWriteParam.MODE_DEFAULT : ImageWriteParam.MODE_DISABLED);
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (MemoryCacheImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), options);
        }
        return bytes.toByteArray();
    }

    private static int distance(int first, int second) {
        int distance = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            distance = Math.max(distance, Math.abs(((first >> shift) & 255) - ((second >> shift) & 255)));
        }
        return distance;
    }
}
