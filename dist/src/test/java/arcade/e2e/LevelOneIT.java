package arcade.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.core.author.JarBuilder;
import arcade.core.author.Project;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Plugins of API level 1, with the results that the release of that level gave. Never regenerate these files: add a
 * folder for each new level. Starfall is that release's tutorial, with its kit.
 */
class LevelOneIT extends UserTest {
    private static final Path FIXTURES = Arcade.CHECKOUT.resolve("dist/src/test/resources/level-1");

    @ParameterizedTest
    @CsvSource({
        "starfall, 1cfb6c8ae1b505a2, bf5a8441ba780caf, 9e6cc0878c6cc318",
        "testcard, 2da5bdadb0e955e8, dc9f0701ec230b60, fc726db32ec9de56"
    })
    void aJarGivesItsOldHashPictureAndSound(String game, String hash, String picture, String sound) throws Exception {
        Path png = folder.resolve("last.png");
        Path wav = folder.resolve("all.wav");

        assertThat(hashOf(FIXTURES.resolve(game + ".jar"), "--screenshot=" + png, "--audio=" + wav))
                .isEqualTo(hash);
        assertThat(sha256(png)).startsWith(picture);
        assertThat(sha256(wav)).startsWith(sound);
    }

    @Test
    void theManualsListingsAndTheExamplesStillCompileAndPlayAsTheyDid() throws Exception {
        Map<String, String> hashes = Map.of(
                "Tap.java", "872592d676d01583",
                "starfall", "1cfb6c8ae1b505a2",
                "mover", "8776bd11a3ec7627",
                "maze", "a17e81ea7f24cc66",
                "sunnyboy", "7c782df80c296693",
                "testcard", "2da5bdadb0e955e8");
        unpackSources();
        JarBuilder builder = new JarBuilder(Arcade.SDK);
        Path jar = folder.resolve("built.jar");

        builder.build(Project.at(folder.resolve("Snapshot.java")).look(), jar, Deflater.NO_COMPRESSION);
        for (Map.Entry<String, String> game : hashes.entrySet()) {
            builder.build(Project.at(folder.resolve(game.getKey())).look(), jar, Deflater.NO_COMPRESSION);
            assertThat(hashOf(jar)).as(game.getKey()).isEqualTo(game.getValue());
        }
    }

    private void unpackSources() throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(FIXTURES.resolve("sources.zip"));
                Stream<Path> files = Files.walk(zip.getPath(""))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = folder.resolve(file.toString());
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        }
    }

    private String hashOf(Path jar, String... options) {
        Stream<Object> run =
                Stream.of("run", jar, "--frames=600", "--seed=1", "--input", FIXTURES.resolve("input.txt"));
        return user.json(Stream.concat(run, Stream.of(options)).toArray())
                .get("hash")
                .asText();
    }

    private static String sha256(Path file) throws IOException, NoSuchAlgorithmException {
        return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(file)));
    }
}
