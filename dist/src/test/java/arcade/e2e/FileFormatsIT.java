package arcade.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.core.fixtures.PluginJar;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

/** Each decoder works in a game's process, which is confined where it can be. */
class FileFormatsIT extends UserTest {
    @Test
    void picturesShowAndSoundsPlay() throws IOException {
        PluginJar jar = PluginJar.of("Files", """
                public class Files implements Plugin, GameModule {
                    int steps;
                    public Header getHeader() { return Header.game(MAGIC, "files", "Files"); }
                    public ArcadeModule getModule() { return new Files(); }
                    public void restart() { steps = 0; }
                    public void handleEvent(Event event) {}
                    public void addTicks(long micros) { steps++; }
                    public List<Resource> getResources() { return List.of(Resource.pixelFont("comb.ttf", 16)); }
                    public List<Drawable> getDrawables() {
                        return List.of(Sprite.of("table24.bmp", 0, 0), Sprite.of("inset.gif", 16, 0),
                                Sprite.of("turned.jpg", 32, 0), Text.of("H", 64, 0, Color.WHITE).withFont("comb.ttf", 16));
                    }
                    public List<Sound> getSounds() {
                        return steps == 1 ? List.of(Sound.play("ima.wav"))
                                : steps == 61 ? List.of(Sound.loop("hum.mp3"))
                                : steps == 241 ? List.of(Sound.loop("intro.ogg").withOthersStopped()) : List.of();
                    }
                }
                """);
        Path samples = Arcade.CHECKOUT.resolve("arcade-runtime/src/test/resources/arcade/runtime/assets");
        for (String name :
                List.of("table24.bmp", "inset.gif", "turned.jpg", "comb.ttf", "ima.wav", "hum.mp3", "intro.ogg")) {
            jar = jar.with(name, Files.readAllBytes(samples.resolve(name)));
        }
        install(jar);
        Path png = folder.resolve("last.png");
        Path wav = folder.resolve("heard.wav");

        assertThat(user.run("run", "files", "--frames", 360, "--screenshot", png, "--audio", wav)
                        .err())
                .isEmpty();
        BufferedImage picture = ImageIO.read(png.toFile());
        assertThat(List.of(picture.getRGB(4, 4), picture.getRGB(24, 8))).containsOnly(0xFFFF0000);
        assertThat(picture.getRGB(40, 28) & 0xFF).isGreaterThan(240);
        assertThat(picture.getRGB(64, 8)).isEqualTo(picture.getRGB(66, 8)).isNotEqualTo(picture.getRGB(300, 8));
        assertThat(picture.getRGB(65, 8)).isEqualTo(picture.getRGB(300, 8));
        ShortBuffer heard = ByteBuffer.wrap(Files.readAllBytes(wav))
                .position(44)
                .order(ByteOrder.LITTLE_ENDIAN)
                .asShortBuffer();
        assertThat(List.of(hertz(heard, 1), hertz(heard, 35), hertz(heard, 41), hertz(heard, 51)))
                .containsExactly(440L, 300L, 300L, 900L);
    }

    /** Counts the periods in a tenth of a second. */
    private static long hertz(ShortBuffer stereo, int tenth) {
        return 10
                * IntStream.range(4800 * tenth + 13, 4800 * (tenth + 1) + 13)
                        .filter(i -> stereo.get(2 * i) < 0 && stereo.get(2 * i + 2) >= 0)
                        .count();
    }
}
