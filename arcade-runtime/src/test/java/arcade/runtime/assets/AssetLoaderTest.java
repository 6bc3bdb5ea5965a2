package arcade.runtime.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import arcade.api.Area;
import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Group;
import arcade.api.Pixels;
import arcade.api.Resource;
import arcade.api.Sound;
import arcade.api.Sprite;
import arcade.api.Text;
import arcade.api.TileMap;
import arcade.api.Tone;
import arcade.api.Wave;
import arcade.runtime.render.Rasteriser;
import arcade.runtime.render.Scene;
import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AssetLoaderTest {
    @TempDir
    Path folder;

    private GameFolder game;

    @BeforeEach
    void open() throws IOException {
        game = new GameFolder(folder);
        for (String name : List.of("ship.png", "wall.png")) {
            PngFile.write(Pixels.of(4, 2, new int[8]), folder.resolve(name));
        }
        game.put("box.ttf", BoxFont.bytes());
    }

    @Test
    void loadsAtFirstUseAndHandsEachAssetOverOnce() {
        List<Drawable> scene = List.of(Group.of(
                Group.of(Sprite.of("ship.png", 0, 0)),
                TileMap.of(0, 0, 1, List.of(Sprite.of("wall.png", 0, 0)), new int[1]),
                text("A\nA", 10)));
        game.loader.require(scene, List.of(Sound.stop("never.wav"), Sound.stopAll()));

        assertThat(game.loader.takeNew().keySet())
                .containsExactly(
                        AssetKey.picture("ship.png"),
                        AssetKey.picture("wall.png"),
                        AssetKey.letter("box.ttf", 10, 'A'));
        game.loader.require(scene, List.of());
        assertThat(game.loader.takeNew()).isEmpty();
        assertThat(game.problems).isEmpty();
    }

    @Test
    void aLeadingSlashNamesTheSameAsset() {
        game.loader.preload(List.of(Resource.sprite("/ship.png").withFrameSize(2, 2)));
        game.loader.require(List.of(Sprite.of("ship.png", 0, 0), Sprite.of("./ship.png", 0, 0)), List.of());

        assertThat(game.loader.takeNew()).hasSize(1);
        assertThat(game.assets.picture("ship.png")).isSameAs(game.assets.picture("/ship.png"));
        assertThat(game.assets.picture("ship.png").frameWidth()).isEqualTo(2);
    }

    @Test
    void aPathMayGoUpAFolderButNotOutOfTheRoot() throws IOException {
        GameFolder jar = jar("art/ship.png", 0);
        jar.loader.preload(List.of(Resource.sprite("maps/../art/ship.png"), Resource.sprite("../art/ship.png")));
        game.loader.preload(List.of(Resource.sprite("maps/./a/../../ship.png")));

        assertThat(jar.problems)
                .containsExactly(
                        "Cannot load the picture art/ship.png: the file is empty",
                        "Cannot load the picture ../art/ship.png: there is no such file");
        assertThat(game.assets.picture("art/../ship.png")).isNotNull().isSameAs(game.assets.picture("ship.png"));
    }

    @Test
    void framesOfASheetWithSpacingDoNotDrift() throws IOException {
        try (InputStream file = getClass().getResourceAsStream("spaced.png")) {
            game.load(Resource.sprite("spaced.png").withFrameSize(16, 16).withGaps(0, 1), file.readAllBytes());
        }
        Scene scene = new Scene(16, 16, List.of(Sprite.of("spaced.png", 0, 0).withFrame(2)), game.assets);

        assertThat(Rasteriser.draw(scene).argb()).containsOnly(0xFF0000FF);
    }

    @Test
    void aFrameOrAnAreaThatAPictureLacksIsReportedOnce() {
        Sprite ship = Sprite.of("ship.png", 0, 0);
        Sprite wall = Sprite.of("wall.png", 0, 0);
        game.loader.require(List.of(ship, wall.withSource(Area.of(1, 1, 3, 1)).withFrame(1)), List.of());
        assertThat(game.problems).isEmpty();

        for (int i = 2; i < 4; i++) {
            game.loader.require(List.of(ship.withFrame(i), wall.withSource(Area.of(i, 0, 3, 1))), List.of());
        }
        assertThat(game.problems)
                .containsExactly(
                        "A sprite asks for frame 2 of ship.png, which has no frames: list it in getResources() with withFrameSize, before any other entry for that path, such as a map's",
                        "A sprite asks for the area 3x1 at 2,0 of wall.png, which is only 4x2");
    }

    @Test
    void reportsAMissingFileOnce() {
        for (String slash : List.of("", "", "/")) {
            game.loader.require(
                    List.of(Sprite.of(slash + "a.png", 0, 0), text("A", 9).withFont(slash + "a.ttf", 9)),
                    List.of(Sound.play(slash + "a.wav")));
        }

        assertThat(game.loader.takeNew()).isEmpty();
        assertThat(game.problems)
                .containsExactly(
                        "Cannot load the picture a.png: there is no such file",
                        "Cannot load the font a.ttf: there is no such file",
                        "Cannot load the sound a.wav: there is no such file");
    }

    @Test
    void aPathInTheWrongCaseSaysWhichFileWasMeant() throws IOException {
        GameFolder jar = jar("art/Ship.png", 0);
        jar.loader.preload(List.of(Resource.sprite("Art/ship.PNG"), Resource.sprite("art\\Ship.png")));

        assertThat(jar.problems).hasSize(2).allMatch(problem -> problem.contains("there is art/Ship.png"));
    }

    @Test
    void aPathInTheWrongCaseIsRefusedInAClassFolderToo() {
        game.loader.preload(List.of(Resource.sprite("SHIP.png")));

        assertThat(game.problems).singleElement().asString().contains("there is ship.png");
    }

    @Test
    void aLetterHasTheFontsShapeAndPlace() {
        game.loader.require(List.of(text("A \uD83D\uDE00", 20)), List.of());

        Letter letter = game.assets.letter("box.ttf", 20, 'A');
        assertThat(List.of(letter.left(), letter.top(), letter.advance())).containsExactly(2, 4, 14);
        assertThat(List.of(letter.pixels().width(), letter.pixels().height())).containsExactly(8, 12);
        assertThat(letter.pixels().argb()).containsOnly(0xFFFFFFFF);
        assertThat(game.assets.letter("box.ttf", 20, ' ').advance()).isEqualTo(14);
        assertThat(game.assets.letter("box.ttf", 20, 0x1F600).pixels().width()).isEqualTo(8);
    }

    @Test
    void trueTypeTextIsMeasuredByItsOwnLettersAndThoseThatStandInForThem() {
        assertThat(game.loader.width(text("A\nAA x", 20).withScale(2))).isEqualTo(2 * (3 * 14 + 8));
        assertThat(game.loader.width(text("AA", 20).withFont("absent.ttf", 20))).isEqualTo(16);
    }

    @Test
    void lettersThatAFontLacksAreLeftOutAndReportedOnce() {
        game.loader.require(List.of(text("xyA", 20)), List.of());

        assertThat(game.loader.takeNew()).containsOnlyKeys(AssetKey.letter("box.ttf", 20, 'A'));
        assertThat(game.problems).singleElement().asString().contains("box.ttf", "U+0078");
    }

    /** The H of {@code comb.ttf} is four bars of one pixel by seven, on a grid of 16 to the em. */
    @ParameterizedTest
    @CsvSource({"16, 1", "21, 1", "32, 2", "50, 3"})
    void aPixelFontIsSharp(int size, int scale) throws IOException {
        game.load(Resource.pixelFont("comb.ttf", 16));
        assertThat(game.loader.width(text("H", size).withFont("comb.ttf", size)))
                .isEqualTo(8 * scale);

        Letter letter = game.assets.letter("comb.ttf", size, 'H');
        assertThat(letter.pixels().argb()).hasSize(49 * scale * scale);
        for (int i = 0; i < letter.pixels().argb().length; i++) {
            assertThat(letter.pixels().argb()[i] >>> 24).isEqualTo(i % (7 * scale) / scale % 2 == 0 ? 255 : 0);
        }
        assertThat(letter.top()).isBetween(0, size - 7 * scale);
    }

    @Test
    void aFontThatIsNotDeclaredAsAPixelFontStillFillsItsLines() throws IOException {
        game.load(Resource.font("comb.ttf", 16));

        assertThat(game.loader.width(text("H", 16).withFont("comb.ttf", 16))).isEqualTo(10);
    }

    @Test
    void refusesAFontThatIsCutShort() throws IOException {
        byte[] font = BoxFont.bytes();
        for (int length = 4; length < font.length; length += 23) {
            assertThat(game.refusal(Resource.font("cut" + length, 12), Arrays.copyOf(font, length)))
                    .contains("cut short");
        }
    }

    @Test
    void anHourLongTuneTakesOnlyTheMemoryOfItsTonesAndALongerOneIsRefused() {
        Tone[] tones = Collections.nCopies(61, Tone.of(Wave.SINE, 440, 60_000)).toArray(Tone[]::new);
        game.loader.preload(List.of(Resource.tones("longer", tones)));
        long before = allocated();
        game.loader.preload(List.of(Resource.tones("hour", Arrays.copyOf(tones, 60))));

        assertThat(allocated() - before).isLessThan(200_000);
        assertThat(game.assets.clip("hour").frames()).isEqualTo(3600 * 48_000);
        assertThat(game.problems)
                .containsExactly("Cannot load the sound longer: it lasts 3660 seconds, but a sound may last an hour");
    }

    @Test
    void theLimitIsOnAllAssetsTogether() {
        Resource quarter = Resource.picture("0", Pixels.of(4096, 4096, new int[4096 * 4096]));
        Tone[] million = Collections.nCopies(1_000_000, Tone.rest(0)).toArray(Tone[]::new);
        game.loader.preload(List.of(quarter, Resource.tones("first", million), Resource.tones("second", million)));

        assertThatIllegalStateException()
                .isThrownBy(() -> game.loader.preload(List.of(Resource.tones("third", million))))
                .withMessageContainingAll("third", "256 MB");
    }

    @Test
    void aJarEntryThatUnpacksPastTheLimitThrows() throws IOException {
        GameFolder jar = jar("bomb.wav", 257);

        assertThatIllegalStateException()
                .isThrownBy(() -> jar.loader.preload(List.of(Resource.sound("bomb.wav"))))
                .withMessageContaining("256 MB");
    }

    @Test
    void aStepThatNeedsNothingNewAllocatesNothing() {
        List<Drawable> scene = List.of(
                Group.of(Sprite.of("/ship.png", 0, 0), Sprite.of("absent.png", 0, 0)),
                Text.of("hi", 0, 0, Color.WHITE));
        List<Sound> sounds = List.of(Sound.play("absent.wav"));
        game.loader.require(scene, sounds);
        long before = allocated();
        for (int i = 0; i < 10_000; i++) {
            game.loader.require(scene, sounds);
        }

        assertThat(allocated() - before).isLessThan(10_000);
    }

    @Test
    void whatIsMadeInCodeNeedsNoLwjgl() throws Exception {
        URL[] withoutLwjgl = {home(AssetLoader.class), home(Resource.class), home(MadeInCode.class)};
        try (URLClassLoader loader = new URLClassLoader(withoutLwjgl, ClassLoader.getPlatformClassLoader())) {
            assertThat(loader.loadClass(MadeInCode.class.getName())
                            .getMethod("load")
                            .invoke(null))
                    .isEqualTo(2);
        }
    }

    public static final class MadeInCode {
        private MadeInCode() {}

        public static int load() {
            AssetLoader loader =
                    new AssetLoader(MadeInCode.class.getClassLoader(), new Assets(), new ArrayList<>()::add);
            loader.preload(List.of(Resource.picture("dot", "w"), Resource.tones("beep", Tone.of(Wave.SAW, 99, 9))));
            loader.require(List.of(Sprite.of("dot", 0, 0), Sprite.of("typo", 0, 0)), List.of(Sound.play("beep")));
            return loader.takeNew().size();
        }
    }

    private static URL home(Class<?> type) {
        return type.getProtectionDomain().getCodeSource().getLocation();
    }

    private GameFolder jar(String entry, int megabytes) throws IOException {
        Path jar = folder.resolve("a game.jar");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
            out.setLevel(Deflater.BEST_SPEED);
            out.putNextEntry(new ZipEntry(entry));
            for (int i = 0; i < megabytes; i++) {
                out.write(new byte[1 << 20]);
            }
        }
        return new GameFolder(jar);
    }

    private static Text text(String text, int size) {
        return Text.of(text, 0, 0, Color.WHITE).withFont("box.ttf", size);
    }

    private static long allocated() {
        return ((ThreadMXBean) ManagementFactory.getThreadMXBean()).getCurrentThreadAllocatedBytes();
    }
}
