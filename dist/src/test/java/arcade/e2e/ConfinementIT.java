package arcade.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import arcade.api.Key;
import arcade.core.author.Starter;
import arcade.core.base.Installation;
import arcade.core.fixtures.Jdks;
import arcade.core.fixtures.Player;
import arcade.core.fixtures.PluginJar;
import arcade.core.fixtures.Puppets;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.gson.Gson;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import kotlin.Unit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Games against the real kernel. All that they try for is the test's own: its files, its ports and its cabinet. */
@Order(1)
class ConfinementIT extends UserTest {
    private static final List<String> ATTEMPTS =
            List.of("read write truncate chmod delete list environment tcp udp unix program kill tgkill".split(" "));
    private static final int SPARE_FILES = 20;

    private Path marker;

    @BeforeEach
    void requireConfinement() {
        requireConfinedSystem();
        marker = folder.resolve("marker");
    }

    static Stream<Path> jdks() throws IOException {
        return Stream.concat(Stream.of(Path.of(System.getProperty("java.home"))), Jdks.others().stream());
    }

    static Stream<Arguments> jdksAndUsers() throws IOException {
        return jdks().flatMap(jdk -> Stream.of(Arguments.of(jdk, false), Arguments.of(jdk, true)));
    }

    @ParameterizedTest(name = "{0}, as another user: {1}")
    @MethodSource("jdksAndUsers")
    void aGameGetsAtNothingFromAnyOfItsThreadsUntilItIsTrusted(Path jdk, boolean asAnother) throws Exception {
        assumeTrue(!asAnother || System.getProperty("user.name").equals("root"), "only root can be another user");
        user = new Arcade(folder.resolve("home"));
        user.environment.put("JAVA_HOME", jdk.toString());
        user.environment.put("TOKEN", "secret");
        Path script = installCopy(folder.resolve("installed"));
        Path targets = Files.createDirectory(folder.resolve("t"));
        Files.writeString(targets.resolve("secret"), "secret");
        Path notes = Files.writeString(targets.resolve("notes"), "notes");
        for (int i = 0; i < SPARE_FILES; i++) {
            Files.createFile(targets.resolve("spare" + i));
        }
        InetSocketAddress anyPort = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
        try (ServerSocketChannel tcp = ServerSocketChannel.open().bind(anyPort);
                DatagramChannel udp = DatagramChannel.open().bind(anyPort);
                ServerSocketChannel unix = ServerSocketChannel.open(StandardProtocolFamily.UNIX)
                        .bind(UnixDomainSocketAddress.of(targets.resolve("s")))) {
            tcp.configureBlocking(false);
            udp.configureBlocking(false);
            unix.configureBlocking(false);
            String where = "folder=" + targets + "\ntcp=" + tcp.socket().getLocalPort() + "\nudp="
                    + udp.socket().getLocalPort();

            intrude(script, where, asAnother, false);

            assertThat(notes).hasContent("notes").matches(file -> !Files.isExecutable(file));
            assertThat(targets.toFile().list()).hasSize(SPARE_FILES + 3).doesNotContain("written", "started");
            assertThat(new Object[] {tcp.accept(), unix.accept(), udp.receive(ByteBuffer.allocate(1))})
                    .containsOnlyNulls();

            intrude(script, where, asAnother, true);

            assertThat(notes).isEmptyFile().isExecutable();
            assertThat(targets.toFile().list()).contains("written", "started").doesNotContain("spare0");
            assertThat(new Object[] {tcp.accept(), unix.accept(), udp.receive(ByteBuffer.allocate(1))})
                    .doesNotContainNull();
        }
    }

    /** Has the cabinet list the game and run it for a step, and checks what it says of each attempt. */
    private void intrude(Path script, String where, boolean asAnother, boolean trusted) throws IOException {
        // The cabinet waits until the game, which holds the cabinet's process id, has been made.
        List<Object> command = new ArrayList<>(
                asAnother ? List.of("setpriv", "--reuid=61003", "--regid=61003", "--clear-groups") : List.of());
        command.addAll(List.of("sh", "-c", "read -r _; cd /; exec \"$0\" run intruder --frames 1", script));
        Process cabinet = user.prepare(command.toArray()).start();
        Path jar = install(PluginJar.of("Intruder", PluginJar.source("Intruder"))
                .with("targets", where + "\nhost=" + cabinet.pid()));
        if (trusted) {
            Tool.output(user.prepare(script, "trust", jar));
        }
        Path log = user.home.resolve("logs/arcade.log");
        Files.deleteIfExists(log);
        if (asAnother) {
            Tool.output(new ProcessBuilder("chown", "-R", "61003:61003", folder.toString()));
        }

        Tool.Result run = Tool.finish(cabinet);

        assertThat(run.status()).as(run.err()).isZero();
        assertThat(attemptsIn(Files.readString(log))).containsOnly(expected(trusted, "initialiser", "header"));
        assertThat(attemptsIn(run.err()))
                .containsOnly(expected(trusted, "initialiser", "header", "step", "thread", "finaliser"));
    }

    private static Stream<String> attemptsIn(String printed) {
        return printed.lines().filter(line -> line.contains("TRIED ")).map(line -> line.replaceAll(".*TRIED ", ""));
    }

    private static String[] expected(boolean worked, String... places) {
        return Stream.of(places)
                .flatMap(when -> ATTEMPTS.stream().map(what -> when + " " + what + " " + worked))
                .toArray(String[]::new);
    }

    /** Returns a static initialiser that makes the marker if it can. */
    private String marking() {
        return "static { try { new java.io.File(\"" + marker + "\").createNewFile(); } catch (Exception e) {} } ";
    }

    private String markingGame() {
        return PluginJar.source("Counter").replace("GameContext context;", marking() + "GameContext context;");
    }

    @Test
    void theMenusDemoPlayAndVerifyingAreConfinedAndFollowTrustAsItChanges() throws IOException {
        user.useProcesses();
        user.bundled.clear();
        Path jar = install(PluginJar.of("Counter", markingGame()));
        try (Player player = user.player()) {
            player.runUntil("STEP \\d+");
            player.tap(Key.ESCAPE).await("BEST SCORES");
            player.play("counter").tap(Key.SPACE, Key.X).await("RANK");
            user.awaitVerified("counter", 1);
        }
        assertThat(marker).doesNotExist();

        assertThat(user.run("trust", jar).out()).contains("is trusted");
        user.json("run", "counter", "--frames", 1);
        Files.delete(marker);

        assertThat(user.run("trust", jar, "--revoke").out()).contains("is no longer trusted");
        user.json("run", "counter", "--frames", 1);
        assertThat(marker).doesNotExist();
    }

    @Test
    void aRestartAfterTrustIsRevokedIsConfined() throws IOException {
        user.useProcesses();
        user.bundled.clear();
        Path jar =
                install(PluginJar.counter("steps++;", "steps++; new java.io.File(\"%s\").mkdir();".formatted(marker)));
        user.run("trust", jar);
        try (Player player = user.player().play("counter")) {
            player.tap(Key.X).await("GAME OVER");
            Files.delete(marker);

            user.run("trust", jar, "--revoke");
            player.host.catalog().scan();
            player.host.catalog().complete();
            Files.deleteIfExists(marker);
            player.tap(Key.F5).runUntil("(?s)^(?!.*GAME OVER).*STEP \\d\\d");
        }
        assertThat(marker).doesNotExist();
    }

    @Test
    void buildCheckRunReplayAndDevAreConfinedAndDevUnderADebuggerIsNot() throws IOException {
        Path source = Files.writeString(folder.resolve("Counter.java"), PluginJar.IMPORTS + markingGame());
        Path jar = folder.resolve("mine.jar");
        Path replay = folder.resolve("run.replay");
        Remote.installDisplay(user, false);

        Tool.output(user.command("build", source, "--out", jar));
        // The game says nothing of its failure, so only this can tell its author.
        assertThat(Tool.output(user.command("check", jar))).containsPattern("note .* java.io.File.*context.storage");
        user.json("run", jar, "--frames", 9, "--record", replay);
        user.json("replay", replay, "--verify");
        try (Remote dev = Remote.of(user, "dev", source)) {
            dev.await("POINTS 0");
        }
        assertThat(marker).doesNotExist();

        // Even the header of a game that insists on its file is read.
        Files.writeString(
                source,
                Files.readString(source)
                        .replace("catch (Exception e) {}", "catch (Exception e) { throw new Error(e); }"));
        try (Remote dev = Remote.of(user, "dev", source, "--debug", Tool.freePort())) {
            dev.await("POINTS 0");
        }
        assertThat(marker).exists();
    }

    @Test
    void theFirstLaunchArchivesItsClassesWithoutRunningAStrangersGameOrDisplay() throws IOException {
        Path installed = folder.resolve("installed");
        Files.copy(Arcade.SCRIPT, installCopy(installed), StandardCopyOption.REPLACE_EXISTING);
        Files.delete(installed.resolve("lib/display-sdl.jar"));
        PluginJar.of("Counter", markingGame()).writeTo(installed.resolve("lib/counter.jar"));
        String display = PluginJar.source("Printer").replace("\"printer\"", "\"sdl\"");
        PluginJar.of("Printer", display.replace("public void close()", marking() + "public void close()"))
                .writeTo(installed.resolve("lib/printer.jar"));

        Tool.Result list = Tool.run(user.prepare("sh", installed.resolve("bin/arcade"), "list"));

        assertThat(list.out()).contains("Counter", "printer.jar: it is not trusted, so its display \"sdl\"");
        assertThat(installed.resolve("host"))
                .isDirectoryContaining(file ->
                        file.toString().endsWith(".jsa") && file.toFile().length() > 0);
        assertThat(marker).doesNotExist();
    }

    @Test
    void aGameThatIsStoppedIsToldWhatWasRefusedWhereAndWhatToUseInstead() throws IOException {
        String write = "java.nio.file.Files.writeString(java.nio.file.Path.of(\"" + marker + "\"), \"\");";
        String listen = "new java.net.ServerSocket(0, 1, java.net.InetAddress.getLoopbackAddress());";
        String rethrow = "try { %s } catch (Exception e) { throw new RuntimeException(\"no luck\", e); }";
        Puppets puppets = new Puppets()
                .add("Saver", Puppets.trap("try { " + write + " } catch (Exception e) { throw new Error(e); }"))
                .add("Reader", Puppets.trap(rethrow.formatted("new java.io.FileReader(\"no-level.txt\");")))
                .add("Server", Puppets.trap(rethrow.formatted(listen)))
                .add("Starter", Puppets.trap(rethrow.formatted("new ProcessBuilder(\"/bin/true\").start();")))
                .add("Careful", Puppets.trap("try { " + write + " } catch (Exception e) { e.printStackTrace(); }"))
                .add("Early", "static { try { " + write + " } catch (Exception e) { throw new Error(e); } }");
        install(puppets.jar());
        Path input = Files.writeString(folder.resolve("input.txt"), "1 down B");

        assertThat(user.run("run", "saver", "--frames", 5, "--input", input)
                        .err()
                        .lines()
                        .findFirst()
                        .orElseThrow())
                .contains(marker.toString(), "cannot use files", "context.storage()", puppets.place("Saver"));
        assertThat(user.run("run", "server", "--frames", 5, "--input", input).err())
                .contains("SocketException", "has no network", puppets.place("Server"));
        assertThat(user.run("run", "starter", "--frames", 5, "--input", input).err())
                .contains("/bin/true", "cannot start programs", puppets.place("Starter"));
        assertThat(user.run("run", "reader", "--frames", 5, "--input", input).err())
                .contains("no-level.txt", "getResourceAsStream()", puppets.place("Reader"));
        Tool.Result careful = user.run("run", "careful", "--frames", 5, "--input", input);
        assertThat(careful.status()).isZero();
        assertThat(careful.err()).containsOnlyOnce("context.storage()");
        assertThat(user.json("list").get("rejected").get(0).get("reason").asText())
                .contains(marker.toString(), "cannot use files", puppets.place("Early"));
    }

    @ParameterizedTest
    @MethodSource("jdks")
    void anHonestGameKeepsItsResourcesThreadsTimeZonesAndLibraries(Path jdk) throws IOException {
        List<Path> libraries = Stream.of(
                        Gson.class, ObjectMapper.class, JsonFactory.class, JsonProperty.class, Unit.class)
                .map(Installation::jarOf)
                .toList();
        install(PluginJar.of("Honest", PluginJar.source("Honest"), libraries)
                .with("level.json", "{\"name\": \"one\", \"size\": 7}")
                .with(
                        "saucer.png",
                        Starter.class.getResourceAsStream("starter/saucer.png").readAllBytes()));
        user.environment.put("JAVA_HOME", jdk.toString());

        Tool.Result run = user.run("run", "honest", "--frames", 1);

        assertThat(run.err().lines())
                .containsExactly(
                        "Gson one 7",
                        "Jackson {\"name\":\"one\",\"size\":7}",
                        "Kotlin [b, a]",
                        "threads 4950 42 7",
                        "Tokyo 1970-01-01T09:00 32400000",
                        "ImageIO true ffff0000",
                        "JDK 1.234,5 32 16 true");
        assertThat(run.status()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"landlock_restrict_self:error=EPERM", "prctl:error=EPERM"})
    void whenTheSandboxItselfFailsNothingRunsAndTheJarIsNotBlamedLater(String failure) throws IOException {
        install(PluginJar.of("Counter", markingGame()));

        Tool.Result broken = Tool.run(user.withFailingCall(failure, "list"));

        assertThat(broken.out()).containsPattern("counter.jar: .*confin.*the kernel refused");
        assertThat(marker).doesNotExist();
        assertThat(user.json("list").get("games").findValuesAsText("id")).contains("counter");
    }

    @Test
    void aDamagedCacheIsMendedAndDoesNotTurnConfinementOff() throws IOException {
        Path jar = PluginJar.of("Counter", markingGame()).writeTo(folder.resolve("named.jar"));
        user.json("run", jar, "--frames", 1);
        try (Stream<Path> files = Files.walk(user.home.resolve("cache/natives"))) {
            List<Path> libraries =
                    files.filter(file -> file.toString().endsWith(".so")).toList();
            assertThat(libraries).isNotEmpty();
            for (Path library : libraries) {
                Files.writeString(library, "damaged");
            }
        }

        user.json("run", jar, "--frames", 1);

        assertThat(marker).doesNotExist();
    }

    @Test
    void withoutLandlockAStrangersCodeDoesNotRunUntilItIsTrusted() throws IOException {
        String noLandlock = "landlock_create_ruleset:error=ENOSYS";
        Path jar = install(PluginJar.of("Counter", markingGame()));
        // What was read under confinement counts for nothing without it.
        assertThat(user.json("list").get("confined").asBoolean()).isTrue();

        var list = Tool.run(user.withFailingCall(noLandlock, "list", "--json")).json();

        assertThat(list.get("confined").asBoolean()).isFalse();
        assertThat(list.get("games").findValuesAsText("id")).contains("snake").doesNotContain("counter");
        assertThat(list.get("untrusted").findValuesAsText("file")).containsExactly(jar.toString());
        assertThat(marker).doesNotExist();

        user.run("trust", jar);
        assertThat(Tool.output(user.withFailingCall(noLandlock, "list")))
                .contains("counter.jar (trusted)", "Games are not confined here: that needs Linux 5.13");
        assertThat(marker).exists();
    }
}
