package arcade.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import arcade.core.fixtures.PluginJar;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Uses the archive as a download is used: unpacked far from the checkout. */
class ArchiveIT extends UserTest {
    private static final String ARCHIVE = System.getProperty("archive");

    private Path installed;

    @BeforeEach
    void unpack() throws IOException {
        assumeTrue(System.getProperty("quick") == null, "a quick build makes no archive");
        user = new Arcade(folder.resolve("Zoé's first home"));
        Path place = Files.createDirectory(folder.resolve("Jeux d'été"));
        Tool.output(user.prepare("tar", "-xzf", ARCHIVE + ".tar.gz", "-C", place));
        installed = place.resolve(Path.of(ARCHIVE).getFileName());
    }

    @Test
    void aGameIsMadeCheckedRunAndEditedThroughALinkToAReadOnlyCopy() throws IOException {
        Path link =
                Files.createSymbolicLink(folder.resolve("arcade"), folder.relativize(installed.resolve("bin/arcade")));
        Tool.output(user.prepare("chmod", "-R", "a-w", installed));
        Tool.output(user.prepare("chmod", "777", folder));
        Set<String> before = installedFiles();
        // Nothing is read-only to root.
        String arcade = System.getProperty("user.name").equals("root")
                ? "setpriv --reuid=65534 --regid=65534 --clear-groups " + link
                : link.toString();
        try {
            shell(arcade + " new 'Étoile filante'");
            assertThat(shell(arcade + " build 'Étoile filante'").strip())
                    .isEqualTo(user.lib().resolve("etoile-filante.jar").toString());
            assertThat(shell(arcade + " check \"$ARCADE_HOME/lib/etoile-filante.jar\""))
                    .contains("Étoile Filante (etoile-filante)", "is fit to ship");
            Files.writeString(folder.resolve("right.txt"), "0 down RIGHT\n");
            assertThat(shell(arcade + " run etoile-filante --frames 45 --input right.txt"))
                    .contains("score 10");
            editWhileItRuns(arcade);
            assertThat(installedFiles()).isEqualTo(before);
        } finally {
            Tool.output(user.prepare("chmod", "-R", "u+w", installed));
        }
    }

    private void editWhileItRuns(String arcade) throws IOException {
        Path source = folder.resolve("Étoile filante/src/main/java/games/etoilefilante/EtoileFilanteGame.java");
        try (Tmux terminal = new Tmux(user)) {
            terminal.enter("cd " + folder + "; " + arcade + " dev ?*filante --display terminal; echo EXIT $?");
            terminal.await("SCORE 000000");
            String frame = terminal.keys("F6").await("FROZEN at frame (\\d+)").group(1);
            Editor.replace(source, "effects.draw(canvas);", "canvas.text(\"EDITED \" + steps(), 0, 32, Color.WHITE);");
            terminal.await("(?s)EDITED (\\d+).*FROZEN at frame \\1 ");
            assertThat(Long.parseLong(terminal.await("EDITED (\\d+)").group(1)))
                    .isGreaterThanOrEqualTo(Long.parseLong(frame));
            terminal.keys("C-c").await("EXIT 0");
        }
    }

    @Test
    void bothArchivesHoldTheSdkTheNativesAndALicenceForEveryLibrary() throws IOException {
        try (FileSystem zip =
                FileSystems.newFileSystem(Path.of(ARCHIVE + ".zip"), Map.of("enablePosixFileAttributes", true))) {
            Path root = zip.getPath("/" + installed.getFileName());
            assertThat(filesIn(root)).isEqualTo(installedFiles());
            assertThat(Files.getPosixFilePermissions(root.resolve("bin/arcade")))
                    .contains(PosixFilePermission.OTHERS_EXECUTE);
        }
        assertThat(installedFiles())
                .contains("LICENSE", "bin/arcade.bat", "docs/authors/tutorial.md", "licenses/slf4j/LICENSE.txt")
                .contains("sdk/arcade-kit-sources.jar", "sdk/javadoc/arcade/api/Plugin.html")
                .contains("sdk/javadoc/arcade/kit/Game.html", "sdk/javadoc/arcade/testing/GameTester.html")
                .noneMatch(file -> file.startsWith("host/arcade-kit") || file.matches("host/.*\\.jsa"));
        for (File game : Arcade.CHECKOUT.resolve("games").toFile().listFiles()) {
            if (new File(game, "src/main/resources/" + PluginJar.SERVICES).exists()) {
                assertThat(installedFiles())
                        .as("the plugins that dist/pom.xml lists")
                        .contains("lib/" + game.getName() + ".jar");
            }
        }
        try (ZipFile window =
                new ZipFile(installed.resolve("lib/display-sdl.jar").toFile())) {
            assertThat(window.stream().map(entry -> entry.getName().replaceAll(".*/", "")))
                    .contains("libSDL3.so", "libSDL3.dylib", "SDL3.dll");
        }
        List<String> licensed = Pattern.compile("`(host/[\\w/-]+)\\*`")
                .matcher(Files.readString(installed.resolve("licenses/README.md")))
                .results()
                .map(match -> match.group(1))
                .toList();
        assertThat(installedFiles())
                .filteredOn(file -> file.matches("host/(?!(exporter/)?arcade-).*\\.jar"))
                .isNotEmpty()
                .allMatch(file -> licensed.stream().anyMatch(file::startsWith));

        String complete = "source \"$0\"; COMP_WORDS=(arcade dev --deb); COMP_CWORD=2; COMP_LINE='arcade dev --deb';"
                + " _complete_arcade; echo \"${COMPREPLY[@]}\"";
        assertThat(Tool.output(user.prepare("bash", "-c", complete, installed.resolve("completion/arcade.bash"))))
                .isEqualTo("--debug\n");
    }

    @Test
    void withItsOwnRuntimeTheArchiveBuildsAndRunsAGameWithNoOtherJava() throws IOException {
        assumeTrue(ARCHIVE.matches(".*-(linux|macos)-[\\w-]+"), "only a build with -Pruntime has a runtime");
        requireConfinedSystem();
        Path programs = Files.createDirectory(folder.resolve("programs"));
        shell("for each in dirname locale ls cksum mkdir find mktemp rm touch mv; do"
                + " ln -s \"$(command -v $each)\" programs; done");
        user.environment.put("PATH", programs.toString());
        String arcade = "unset JAVA_HOME; \"" + installed + "/bin/arcade\"";

        shell(arcade + " new starfall");
        shell(arcade + " build starfall");

        assertThat(shell(arcade + " run starfall --frames 45 --json")).contains("\"frames\":45");
        assertThat(shell(arcade + " list --json")).contains("\"confined\":true");
        assertThat(installed.resolve("host").toFile().listFiles())
                .as("archived classes")
                .anyMatch(file -> file.getName().endsWith(".jsa") && file.length() > 0);
        assertThat(installedFiles())
                .contains("share/applications/arcade.desktop", "share/icons/hicolor/128x128/apps/arcade.png");
    }

    private String shell(String line) {
        return Tool.output(user.prepare("sh", "-c", line).directory(folder.toFile()));
    }

    private Set<String> installedFiles() throws IOException {
        return filesIn(installed);
    }

    private static Set<String> filesIn(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> root.relativize(file).toString())
                    .collect(Collectors.toSet());
        }
    }
}
