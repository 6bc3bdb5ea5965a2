package arcade.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.core.author.JarBuilder;
import arcade.core.author.Project;
import arcade.core.base.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassWriter;

/** Does what the manual says, so that its listings cannot go stale. */
class ManualIT extends UserTest {
    @Test
    void theTutorialEndsInAGameThatIsFitToShipAndThatMavenBuildsToo() throws Exception {
        Path project = folder.resolve("starfall");
        List<Path> sources = List.of(
                project.resolve("src/main/java/games/starfall/StarfallGame.java"),
                project.resolve("src/test/java/games/starfall/StarfallGameTest.java"));
        JarBuilder builder = new JarBuilder(Arcade.SDK);
        StringBuilder printed = new StringBuilder();
        for (Manual.Listing listing : Manual.listings("authors/tutorial.md")) {
            if (listing.language().equals("sh")) {
                printed.append(type(listing));
            } else {
                apply(listing.text(), sources);
                builder.build(Project.at(project).look(), folder.resolve("step.jar"), Deflater.NO_COMPRESSION);
            }
        }
        assertThat(printed).contains("starfall.jar is fit to ship.");

        Path moved = Files.move(project, folder.resolve("moved é"));
        String asm =
                Installation.jarOf(ClassWriter.class).getFileName().toString().replaceAll("asm-|\\.jar", "");
        Editor.replace(moved.resolve("pom.xml"), "</dependencies>", """
                <dependency><groupId>org.ow2.asm</groupId><artifactId>asm</artifactId><version>%s</version></dependency>
                </dependencies>
                """.formatted(asm));
        String log = Tool.output(user.prepare(
                        Arcade.CHECKOUT.resolve("mvnw"),
                        "-B",
                        "-o",
                        "-Dmaven.repo.local=" + System.getProperty("localRepository"),
                        "package")
                .directory(moved.toFile()));
        assertThat(log).contains("Tests run: 3, Failures: 0, Errors: 0").doesNotContain("[WARNING]");
        assertThat(user.json("run", moved.resolve("target/starfall.jar"), "--frames", 400))
                .isEqualTo(user.json("run", "starfall", "--frames", 400));
        try (ZipFile jar = new ZipFile(moved.resolve("target/starfall.jar").toFile())) {
            assertThat(jar.stream().map(ZipEntry::getName))
                    .contains("org/objectweb/asm/ClassWriter.class")
                    .noneMatch(name -> name.matches("(arcade/(api|testing|kit/formats)|org/junit)/.*"));
        }
    }

    @Test
    void theContractsGameRuns() throws IOException {
        Path source = Files.writeString(
                folder.resolve("Tap.java"),
                Manual.listings("authors/contract.md").get(0).text());
        Tool.output(user.command("build", source));

        assertThat(user.run("run", "tap", "--frames", 1000).out()).contains("600 frames", "game over");
    }

    @Test
    void theDisplayPagesDisplayIsFitToShipAndWritesItsPicture() throws IOException {
        List<Manual.Listing> listings = Manual.listings("authors/displays.md");
        Files.writeString(folder.resolve("Snapshot.java"), listings.get(0).text());

        assertThat(type(listings.get(1))).contains("snapshot.jar is fit to ship.");
        assertThat(user.home.resolve("cache/natives/display-snapshot/screen.ppm"))
                .hasSize(15 + 640 * 384 * 3);
    }

    /** Runs a listing's commands, apart from those that wait for a player, and returns what they print. */
    private String type(Manual.Listing commands) {
        return commands.text()
                .lines()
                .filter(line -> !line.matches("arcade (dev|play|--).*"))
                .map(line -> user.command(
                        (Object[]) line.substring("arcade ".length()).split(" ")))
                .map(command -> Tool.output(command.directory(folder.toFile())))
                .collect(Collectors.joining());
    }

    private static void apply(String diff, List<Path> files) throws IOException {
        for (Path file : files) {
            if (Files.readString(file).contains(without('+', diff))) {
                Editor.replace(file, without('+', diff), without('-', diff));
                return;
            }
        }
        throw new AssertionError("This fits no file:\n" + diff);
    }

    private static String without(char mark, String diff) {
        return diff.lines()
                .filter(line -> line.charAt(0) != mark)
                .map(line -> line.substring(1) + "\n")
                .collect(Collectors.joining());
    }
}
