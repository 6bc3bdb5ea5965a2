package arcade.runtime.assets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import arcade.api.Color;
import arcade.api.Pixels;
import arcade.api.Resource;
import arcade.api.Text;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Files that ImageMagick, SoX and FFmpeg write are read as those tools read them. See {@link Variants}. */
class ToolFilesTest {
    @TempDir
    static Path folder;

    @BeforeAll
    static void makeTheSources() throws Exception {
        assumeTrue(Files.exists(Path.of("/bin/sh")), "there is no Unix shell");
        assumeTrue(
                start("convert -list format | grep -q BMP3 && command -v sox && command -v ffmpeg")
                                .waitFor()
                        == 0,
                "ImageMagick, SoX or FFmpeg is not installed");
        run(Variants.SOURCES);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("arcade.runtime.assets.Variants#pictures")
    void aPictureHasTheToolsPixels(Variants.Variant variant) throws Exception {
        String name = "out." + variant.format();
        run(variant.writer());
        GameFolder game = load(Resource.sprite(name));
        run(variant.reader());

        Pixels pixels = game.assets.picture(name).pixels();
        Pixels expected = PngFile.read(folder.resolve("read.png"));
        assertThat(List.of(pixels.width(), pixels.height()))
                .as("%s: the size", variant)
                .containsExactly(expected.width(), expected.height());
        int worst = 0;
        for (int i = 0; i < pixels.argb().length; i++) {
            for (int shift = expected.argb()[i] >>> 24 == 0 ? 24 : 0; shift < 32; shift += 8) {
                int difference = (pixels.argb()[i] >> shift & 255) - (expected.argb()[i] >> shift & 255);
                worst = Math.max(worst, Math.abs(difference));
            }
        }
        assertThat(worst).as("%s: the largest difference", variant).isLessThanOrEqualTo(variant.tolerance());
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("arcade.runtime.assets.Variants#sounds")
    void aSoundHasTheToolsSamples(Variants.Variant variant) throws Exception {
        String name = "out." + variant.format();
        run(variant.writer());
        PcmClip clip = load(Resource.sound(name)).whole(name);
        run(variant.reader());

        // A Sun audio file, whose header is six numbers.
        ByteBuffer read = ByteBuffer.wrap(Files.readAllBytes(folder.resolve("read.au")));
        short[] samples = new short[(read.limit() - read.getInt(4)) / 2];
        read.position(read.getInt(4))
                .order(ByteOrder.BIG_ENDIAN)
                .asShortBuffer()
                .get(samples);
        assertThat(clip.channels()).isEqualTo(read.getInt(20));
        PcmClip expected = PcmClip.of(new PcmClip(clip.channels(), read.getInt(16), samples));
        assertThat(clip.frames()).as("%s: the length", variant).isEqualTo(expected.frames());
        int worst = 0;
        for (int i = 0; i < clip.samples().length; i++) {
            worst = Math.max(worst, Math.abs(clip.samples()[i] - expected.samples()[i]));
        }
        assertThat(worst).as("%s: the largest difference", variant).isLessThanOrEqualTo(variant.tolerance());
    }

    /** With {@code -Dvariants=all}, every font of the system. */
    static List<Path> fonts() throws IOException {
        if (!Variants.ALL) {
            return List.of(Path.of("src/test/resources/arcade/runtime/assets/comb.ttf"));
        }
        try (Stream<Path> files = Files.walk(Path.of("/usr/share/fonts"))) {
            return files.filter(file -> file.toString().matches("(?i).*\\.(ttf|otf|ttc)"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("fonts")
    void aLetterHasAsMuchInkAsInImageMagick(Path font) throws Exception {
        Files.write(folder.resolve("out.ttf"), Files.readAllBytes(font));
        // Below its design size, a pixel font has smooth letters with an em of the size that is asked for.
        GameFolder game = load(Resource.pixelFont("out.ttf", 512));
        game.loader.width(Text.of("H", 0, 0, Color.WHITE).withFont("out.ttf", 128));
        assumeTrue(game.problems.stream().noneMatch(problem -> problem.contains("no letter")), "the font has no H");
        run("convert -size 768x768 xc:black -define type:hinting=off -font ./out.ttf -pointsize 128 -fill white"
                + " -annotate +256+512 H PNG32:read.png");

        int[] letter = game.assets.letter("out.ttf", 128, 'H').pixels().argb();
        int[] expected = PngFile.read(folder.resolve("read.png")).argb();
        assertThat(Arrays.stream(letter).map(argb -> argb >>> 24).sum())
                .as("%s", font)
                .isCloseTo(Arrays.stream(expected).map(argb -> argb & 255).sum(), withinPercentage(3));
    }

    @Test
    void aLongWavIsStreamed() throws Exception {
        run("sox src.wav -r 48000 out.wav repeat 23");

        assertThat(load(Resource.sound("out.wav")).assets.clip("out.wav")).isInstanceOf(StreamedClip.class);
    }

    private static GameFolder load(Resource resource) throws IOException {
        GameFolder game = new GameFolder(folder);
        game.loader.preload(List.of(resource));
        assertThat(game.problems).isEmpty();
        return game;
    }

    private static void run(String command) throws Exception {
        Process process = start("set -e; ff() { ffmpeg -nostdin -v error -y \"$@\"; }; " + command);
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as("%s: %s", command, output).isZero();
    }

    private static Process start(String command) throws IOException {
        return new ProcessBuilder("/bin/sh", "-c", command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
    }
}
