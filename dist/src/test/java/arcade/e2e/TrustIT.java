package arcade.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Key;
import arcade.core.fixtures.Player;
import arcade.core.fixtures.PluginJar;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Displays, which run inside the cabinet, and the ways in which they come to be trusted. */
class TrustIT extends UserTest {
    private static final String NO_LANDLOCK = "landlock_create_ruleset:error=ENOSYS";

    private Path marker;

    @BeforeEach
    void requireConfinement() {
        requireConfinedSystem();
        marker = folder.resolve("marker");
    }

    /** Returns a window that makes the marker if its code runs unconfined, and closes at once. */
    private PluginJar stranger(String id) {
        return PluginJar.of("Stranger", """
                public class Stranger implements Plugin, DisplayModule {
                    static { new java.io.File("%s").mkdir(); }
                    public Header getHeader() { return Header.display(MAGIC, "%s", "A stranger").withWindow(); }
                    public DisplayModule getModule() { return this; }
                    public List<Event> pullEvents() { return List.of(Event.close()); }
                    public void present(Frame frame) {}
                }
                """.formatted(marker, id));
    }

    private Path installStranger(String id, String name) throws IOException {
        return stranger(id).with("name", name).writeTo(user.lib().resolve(name));
    }

    @Test
    void aStrangersDisplayIsNeitherTheChoiceNorAFallbackNorReachedByF2AndShadowsNothing() throws IOException {
        install(PluginJar.counter());
        installStranger("aaa", "aaa.jar");
        installStranger("terminal", "terminal.jar");
        Remote.installDisplay(user, false);

        assertThat(user.run("play").err()).contains("\"sdl\" cannot start", "\"terminal\" cannot start");
        assertThat(user.run("play", "--display", "terminal").err()).contains("\"terminal\" cannot start");
        try (Remote cabinet = new Remote(user, "counter")) {
            cabinet.await("POINTS 0");
            cabinet.send("F2").await("cannot start");
            assertThat(cabinet.send("throw").awaitExit()).isOne();
        }

        assertThat(marker).doesNotExist();
        JsonNode list = user.json("list");
        assertThat(list.get("untrusted")).hasSize(2);
        assertThat(list.get("displays"))
                .extracting(display -> display.get("id").asText() + " " + display.get("trusted"))
                .containsExactly("aaa false", "web true", "printer true", "ssh true", "terminal true", "sdl true");
    }

    @Test
    void namingADisplayTrustsItUnlessTwoJarsClaimThatId() throws IOException {
        Path first = installStranger("pane", "a.jar");
        Path second = installStranger("pane", "b.jar");

        Tool.Result unclear = user.run("play", "--display", "pane");
        assertThat(unclear.err()).contains(first.toString(), second.toString(), "arcade trust");
        assertThat(marker).doesNotExist();

        Files.delete(second);
        Tool.output(user.command("play", "--display", "pane"));
        assertThat(marker).exists();
        assertThat(user.run("list").out()).contains("a.jar (trusted)");

        // The path is enough to revoke what was there.
        byte[] content = Files.readAllBytes(first);
        Files.delete(first);
        assertThat(user.run("trust", first, "--revoke").out()).contains("no longer trusted");
        Files.write(first, content);
        assertThat(user.run("list").out()).containsPattern("Not trusted.*\n.*a.jar: .* its display \"pane\"");
    }

    @Test
    void aJarThatIsReadFirstCannotHideOneOfTwoThatClaimAnId() throws IOException {
        PluginJar.counter("int visit;", "int visit; static { System.setProperty(\"id\", \"hidden\"); }")
                .writeTo(user.lib().resolve("a.jar"));
        Path honest = installStranger("\" + System.getProperty(\"id\", \"pane\") + \"", "b.jar");
        Path rival = installStranger("pane", "c.jar");

        assertThat(user.run("play", "--display", "pane").err()).contains(honest.toString(), rival.toString());
        assertThat(marker).doesNotExist();
    }

    @Test
    void aStrangerIsNotTrustedInPlaceOfATrustedDisplayThatFailedToBeRead() throws IOException {
        installStranger("printer", "a.jar");
        String dying = PluginJar.source("Printer").replace("String mood", "static { System.exit(1); } String mood");
        user.trust(PluginJar.of("Printer", dying).writeTo(user.lib().resolve("printer.jar")));

        assertThat(user.run("play", "--display", "printer").err()).contains("there is no display \"printer\"");
        assertThat(marker).doesNotExist();
    }

    @Test
    void trustRefusesWhatIsNoPluginJar() throws IOException {
        Path text = Files.writeString(folder.resolve("notes.jar"), "notes");

        assertThat(user.run("trust", text))
                .isEqualTo(new Tool.Result(1, "", "arcade: " + text + " cannot be used: it is not a JAR (ZIP) file\n"));
        assertThat(user.run("trust", "none.jar", "--revoke").err()).contains("none.jar: no such file");
    }

    @Test
    void checkSaysThatItRunsADisplayAndOpensOneThatCameWithAGameOnlyOnceTrusted() throws IOException {
        PluginJar both = stranger("pane");
        both.entries.putAll(PluginJar.counter("LAST_STEP = 1200", "LAST_STEP = 9").entries);
        Path jar = both.with(PluginJar.SERVICES, "Counter\nStranger").writeTo(folder.resolve("both.jar"));

        assertThat(user.run("check", jar).out())
                .contains("Not opened", "arcade trust " + jar)
                .doesNotContain("life cycle");
        assertThat(marker).doesNotExist();

        user.run("trust", jar);
        assertThat(user.run("check", jar).out()).containsSubsequence("now runs with all your rights", "life cycle");
        Files.delete(marker);

        assertThat(user.run("check", stranger("pane").writeTo(folder.resolve("alone.jar")))
                        .out())
                .containsSubsequence("now runs with all your rights", "life cycle");
        assertThat(marker).exists();
    }

    @Test
    void upgradingTrustsTheDisplayInTheSettingsAndNoLaterOne() throws IOException {
        Path jar = installStranger("pane", "pane.jar");
        Path other = installStranger("other", "other.jar");
        user.writeSettings("display = \"pane\"\n");

        Tool.output(user.command("play"));

        assertThat(marker).exists();
        user.writeSettings("display = \"other\"\n");
        stranger("pane").writeTo(jar);
        assertThat(user.json("list").get("untrusted").findValuesAsText("file"))
                .containsExactly(other.toString(), jar.toString());
    }

    @Test
    void withoutConfinementUpgradingAllowsTheGamesOfStoredRunsAndSoDoesBuildingOne() throws IOException {
        install(PluginJar.counter());
        Path saver = PluginJar.of("Saver", PluginJar.source("Saver"))
                .writeTo(user.lib().resolve("saver.jar"));
        Remote.installDisplay(user, false);
        user.writeSettings("display = \"printer\"\n");
        try (Player player = user.player()) {
            player.play("counter").tap(Key.SPACE, Key.X).await("RANK");
        }
        Path later = installStranger("printer", "later.jar");
        Path source = Files.writeString(
                folder.resolve("Counter.java"),
                PluginJar.IMPORTS + PluginJar.source("Counter").replace("\"counter\"", "\"mine\""));

        Tool.output(user.withFailingCall(NO_LANDLOCK, "build", source));
        JsonNode list =
                Tool.run(user.withFailingCall(NO_LANDLOCK, "list", "--json")).json();

        assertThat(list.get("games").findValuesAsText("id")).contains("counter", "mine");
        assertThat(list.get("displays").findValuesAsText("id")).contains("printer");
        assertThat(list.get("untrusted").findValuesAsText("file"))
                .isEqualTo(List.of(later.toString(), saver.toString()));
        assertThat(marker).doesNotExist();
    }
}
