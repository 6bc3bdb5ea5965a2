package arcade.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arcade.core.author.BuildFailure;
import arcade.core.author.JarBuilder;
import arcade.core.author.Project;
import arcade.core.author.Starter;
import arcade.core.fixtures.PluginJar;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuildIT extends UserTest {

    private Path build(Path project) throws IOException, BuildFailure {
        Path jar = Files.createTempFile(folder, "built", ".jar");
        new JarBuilder(Arcade.SDK).build(Project.at(project).look(), jar, Deflater.DEFAULT_COMPRESSION);
        return jar;
    }

    private static List<String> entries(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.stream().map(ZipEntry::getName).toList();
        }
    }

    @ParameterizedTest
    @CsvSource({"2048, 2048", "new, new", "My_Game v2.0, my_game-v2-0", "Zoé's \"game\", zoes-game", "game, game"})
    void anyFolderNameGivesAProjectThatCompiles(String name, String id) throws Exception {
        Starter starter = Starter.named(name);
        starter.writeTo(folder.resolve(name), Arcade.SDK);

        assertThat(starter.id()).isEqualTo(id);
        assertThat(entries(build(folder.resolve(name))))
                .contains("saucer.png", "star.wav", "arcade/kit/Game.class", PluginJar.SERVICES)
                .noneMatch(entry -> entry.startsWith("arcade/api/") || entry.contains("Test"));
    }

    @Test
    void onlyAGameThatReadsMapsCarriesTheReaders() throws Exception {
        Path examples = Arcade.CHECKOUT.resolve("examples");
        Path platformer = build(examples.resolve("platformer"));

        assertThat(entries(platformer)).contains("arcade/kit/formats/licenses/NOTICE");
        assertThat(user.run("run", platformer, "--frames", "10").out()).contains("10 frames");
        for (Path jar : List.of(build(examples.resolve("words")), Arcade.STAGED.resolve("lib/snake.jar"))) {
            assertThat(entries(jar)).contains("arcade/kit/Game.class").noneMatch(entry -> entry.contains("formats"));
        }
    }

    @Test
    void newWritesNothingIfAFileIsInItsWay() throws IOException {
        Path project = folder.resolve("mine");
        Path sound =
                Files.createDirectories(project.resolve("src/main/resources")).resolve("star.wav");
        Files.writeString(sound, "precious");

        Tool.Result result = user.run("new", project);

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("star.wav is already there");
        assertThat(sound).hasContent("precious");
        assertThat(project.resolve("pom.xml")).doesNotExist();
    }

    @Test
    void theSameFilesGiveTheSameBytesWhateverTheirDatesLineEndsAndLitter() throws Exception {
        Path plain = Editor.counterIn(folder.resolve("plain"));
        Path messy = Editor.counterIn(folder.resolve("messy"));
        Files.writeString(messy, "\uFEFF" + Files.readString(messy).replace("\n", " \r\n"));
        Files.setLastModifiedTime(messy, FileTime.fromMillis(0));
        for (String litter : List.of(".Counter.java.swp", "Counter.java~", ".#Counter.java", "Old.class")) {
            Files.writeString(messy.resolveSibling(litter), "litter");
        }

        Files.createSymbolicLink(messy.resolveSibling("loop"), messy.getParent());

        assertThat(build(messy.getParent())).hasSameBinaryContentAs(build(plain.getParent()));
    }

    @Test
    void aLoneFileTakesOnlyTheFilesThatItNames() throws Exception {
        Path source = Editor.counterIn(folder.resolve("downloads"));
        Editor.replace(source, "Sound.loop(\"hum\")", "Sound.loop(\"hum.wav\"), Sound.play(\"../outside.wav\")");
        for (String file : List.of("hum.wav", "passport.png", "Other.java", "../outside.wav")) {
            Files.writeString(source.resolveSibling(file), "something");
        }

        assertThat(entries(build(source)))
                .containsExactlyInAnyOrder("META-INF/MANIFEST.MF", PluginJar.SERVICES, "Counter.class", "hum.wav");
    }

    /** Writes a library whose Points.each() is a number. */
    private Path library(Path file, int points) throws IOException {
        PluginJar jar =
                PluginJar.of("Points", "public class Points { public static int each() { return " + points + "; } }");
        return jar.with("META-INF/SIGNER.SF", "Signature-Version: 1.0")
                .with("META-INF/LICENSE", "of " + file.getFileName())
                .with("META-INF/services/Rule", "From" + file.getFileName())
                .writeTo(file);
    }

    @Test
    void librariesAreCompiledAgainstAndBundledAndAChangedOneIsTakenUp() throws Exception {
        Path source = Editor.counterIn(folder.resolve("game"));
        Editor.replace(source, "steps++;", "score += Points.each();");
        Path lib = source.resolveSibling("lib");
        library(lib.resolve("a.jar"), 2);
        library(lib.resolve("more/b.jar"), 2);
        library(lib.resolve("a-sources.jar"), 9);
        Files.copy(Arcade.STAGED.resolve("sdk/arcade-testing.jar"), lib.resolve("arcade-testing.jar"));
        JarBuilder builder = new JarBuilder(Arcade.SDK);
        Project project = Project.at(source.getParent());
        Path jar = folder.resolve("built.jar");

        builder.build(project.look(), jar, Deflater.NO_COMPRESSION);
        assertThat(entries(jar))
                .containsExactlyInAnyOrder(
                        "META-INF/MANIFEST.MF",
                        PluginJar.SERVICES,
                        "META-INF/services/Rule",
                        "META-INF/licenses/a.jar/META-INF/LICENSE",
                        "META-INF/licenses/more/b.jar/META-INF/LICENSE",
                        "Counter.class",
                        "Points.class");
        try (FileSystem zip = FileSystems.newFileSystem(jar)) {
            assertThat(Files.readAllLines(zip.getPath("META-INF/services/Rule")))
                    .containsExactly("Froma.jar", "Fromb.jar");
        }

        library(lib.resolve("a.jar"), 300);
        assertThatThrownBy(() -> builder.build(project.look(), jar, Deflater.NO_COMPRESSION))
                .hasMessageContaining("lib/a.jar and lib/more/b.jar have different versions of Points.class");
        Files.writeString(lib.resolve("more/b.jar"), "404 Not Found");
        assertThatThrownBy(() -> builder.build(project.look(), jar, Deflater.NO_COMPRESSION))
                .hasMessageContaining("lib/more/b.jar cannot be read as a JAR");
        Files.delete(lib.resolve("more/b.jar"));
        builder.build(project.look(), jar, Deflater.NO_COMPRESSION);
        assertThat(user.run("run", jar, "--frames", 3).out()).contains("900");
    }

    @Test
    void aPluginThatIsNotPublicIsNamed() throws IOException {
        Path source = Editor.counterIn(folder.resolve("game"));
        Editor.replace(source, "public class", "class");

        assertThatThrownBy(() -> build(source)).hasMessageContaining("Counter needs to be public");
    }

    @Test
    void aFailedBuildNamesTheCauseAndLeavesTheLastJar() throws IOException {
        Path source = Editor.counterIn(folder.resolve("game"));
        Path jar = Path.of(Tool.output(user.command("build", source)).strip());
        byte[] good = Files.readAllBytes(jar);

        Editor.replace(source, "LAST_STEP = 1200", "LAST_STEP = soon");
        Tool.Result miswritten = user.run("build", source);
        Editor.replace(source, "soon", "1");
        Editor.replace(source, "Header.game(MAGIC", "Header.game(42");
        Tool.Result refused = user.run("build", source);

        assertThat(List.of(miswritten.status(), refused.status())).containsOnly(1);
        assertThat(miswritten.err()).contains("Counter.java:3: cannot find symbol", "LAST_STEP = soon");
        assertThat(refused.err()).contains("magic number");
        assertThat(user.files("lib")).containsExactly(jar);
        assertThat(jar).hasBinaryContent(good);
    }

    @Test
    void aClassOfTheApiOrTheKitThatIsNotImportedIsNamedInFull() throws IOException {
        // The kit's Sweep is not public.
        Path source = Files.writeString(
                folder.resolve("Bare.java"),
                "class Bare { Tween x; Object ease = Ease.OUT; GameMode.Judging judging; Sweep a; Nonsense b; }");

        assertThat(user.run("build", source).err().lines().filter(line -> line.contains("try:")))
                .containsExactlyInAnyOrder(
                        "  try:      import arcade.kit.animation.Tween;",
                        "  try:      import arcade.kit.animation.Ease;",
                        "  try:      import arcade.api.GameMode;");
    }

    @Test
    void somebodyElsesPluginOfTheSameNameIsNotReplaced() throws IOException {
        Path source = Editor.counterIn(folder.resolve("game"));
        Files.writeString(source, "package mine; " + Files.readString(source));
        Path theirs = install(PluginJar.counter());

        assertThat(user.run("build", source).err()).contains("is another plugin");
        assertThat(entries(theirs)).contains("Counter.class");
    }

    @Test
    void aJavaWithoutACompilerIsToldWhatToInstall() throws IOException {
        user.environment.put("JDK_JAVA_OPTIONS", "--limit-modules java.base,java.sql,java.naming,java.desktop");

        Tool.Result result = user.run("build", Editor.counterIn(folder.resolve("game")));

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("has no compiler; install a JDK");
    }

    @Test
    void aJarThatUsesTheKitWithoutBundlingItIsRefusedHoweverLateItDoesSo() throws Exception {
        Starter.named("early").writeTo(folder.resolve("early"), Arcade.SDK);
        Path source = Editor.counterIn(folder.resolve("late"));
        Editor.replace(source, "steps++;", "if (++steps == 5) new arcade.kit.World(8, 8, 0);");
        Path early = withoutKit(build(folder.resolve("early")));
        Path late = withoutKit(build(source));

        Tool.Result check = user.run("check", late);
        for (Tool.Result result :
                List.of(user.run("run", early, "--frames", 10), user.run("run", late, "--frames", 10), check)) {
            assertThat(result.status()).isEqualTo(1);
            assertThat(result.out() + result.err()).contains("uses the kit without bundling it", "`arcade build`");
        }
        assertThat(check.out()).containsPattern("FAIL +contents");
    }

    @Test
    void aMinimisedJarMayLackAClassOfTheKitThatGaveOnlyAConstantButNotOneThatItCalls() throws Exception {
        Path source = Editor.counterIn(folder.resolve("small"));
        Editor.replace(
                source,
                "steps++;",
                "if (++steps < -arcade.kit.show.ClassicGame.LIVES) arcade.kit.show.Jingles.resources();"
                        + " if (steps < 0) arcade.kit.show.Gauge.tally(\"x\", 1, 2);");
        Path jar = build(source);
        try (FileSystem zip = FileSystems.newFileSystem(jar)) {
            Files.deleteIfExists(zip.getPath("arcade/kit/show/ClassicGame.class"));
            Files.delete(zip.getPath("arcade/kit/show/Gauge.class"));
        }

        assertThat(user.run("check", jar).out())
                .containsPattern("FAIL +contents .*Gauge")
                .doesNotContain("ClassicGame", "without bundling");
    }

    private static Path withoutKit(Path jar) throws IOException {
        List<String> entries = entries(jar);
        try (FileSystem zip = FileSystems.newFileSystem(jar)) {
            for (String entry : entries) {
                if (entry.startsWith("arcade/kit/")) {
                    Files.delete(zip.getPath(entry));
                }
            }
        }
        return jar;
    }
}
