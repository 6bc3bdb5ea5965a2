package arcade.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Action;
import arcade.api.Color;
import arcade.api.Event;
import arcade.api.Header;
import arcade.api.Key;
import arcade.api.Pixels;
import arcade.api.Plugin;
import arcade.core.author.JarBuilder;
import arcade.core.author.Project;
import arcade.core.author.dev.DevPage;
import arcade.core.author.dev.DevRun;
import arcade.core.author.dev.DevStorage;
import arcade.core.author.dev.JarSource;
import arcade.core.base.Failure;
import arcade.core.fixtures.Await;
import arcade.core.fixtures.Player;
import arcade.core.fixtures.PluginJar;
import arcade.core.process.InstalledPlugin;
import arcade.runtime.assets.PngFile;
import arcade.runtime.render.Frames;
import arcade.runtime.step.ModeChoice;
import com.sun.jdi.Bootstrap;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.AttachingConnector;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DevIT extends UserTest {
    private static final String STEP = "steps++;";

    private final List<String> terminal = new ArrayList<>();
    private Path source;
    private Integer players;

    @BeforeEach
    void writeGame() throws IOException {
        user.useProcesses();
        source = Editor.counterIn(folder.resolve("game"));
    }

    private Player develop(OptionalInt debugPort) throws IOException {
        return develop(new JarSource.Compiled(Project.at(source.getParent()), new JarBuilder(Arcade.SDK)), debugPort);
    }

    private Player develop(JarSource game, OptionalInt debugPort) throws IOException {
        Player player = user.player();
        DevRun run = new DevRun(
                game,
                DevStorage.open(folder.resolve("storage.properties")),
                player.host.launcher(),
                new DevRun.Options(Optional.empty(), this::chooseMode, OptionalLong.empty(), debugPort));
        player.session.pages.open(new DevPage(player.session, run, terminal::add));
        return player;
    }

    private ModeChoice chooseMode(Header game) {
        try {
            return ModeChoice.of(game, null, players);
        } catch (IllegalArgumentException e) {
            throw new Failure(e.getMessage(), e);
        }
    }

    /** Freezes the game, and returns its whole state. */
    private static String freeze(Player player) {
        return player.tap(Key.F6)
                .await("(?s)(STEP (\\d+) POINTS \\d+ LUCK \\d+).*FROZEN at frame \\2 ")
                .group(1);
    }

    private static void tapWhenShown(Player player, String before, Key key, String after) {
        player.await(before);
        player.tap(key).await(after);
    }

    @Test
    void aSaveReplaysTheRunIntoTheNewCodeAndNoScoreIsStored() throws IOException {
        try (Player player = develop(OptionalInt.empty())) {
            tapWhenShown(player, "POINTS 0", Key.SPACE, "POINTS 1");
            String state = freeze(player.pass(100));

            String whole = Files.readString(source);
            Files.writeString(source, whole.substring(0, whole.length() / 2));
            player.await("(?s)" + state + ".*Counter.java:\\d+: ");
            player.frame(1);
            assertThat(terminal)
                    .as("a display that is no window may be using the terminal")
                    .isEmpty();
            player.session.displays.opened(new InstalledPlugin(
                    Header.display(Plugin.MAGIC, "pane", "Pane").withWindow(), "", folder, folder, "", true));
            Files.writeString(source, whole.replace("score++", "score += lots"));
            player.await("cannot find symbol");
            player.pass(3);
            assertThat(String.join("\n", terminal)).containsOnlyOnce("Counter.java:30: cannot find symbol");
            Files.writeString(source, whole.replace("score++", "score += 7"));
            player.await("(?s)" + state.replace("POINTS 1", "POINTS 7") + ".*Reloaded in");

            tapWhenShown(player.tap(Key.F6), "POINTS 7", Key.SPACE, "POINTS 14");
            tapWhenShown(player, "POINTS 14", Key.X, "GAME OVER");
            Editor.replace(source, "Button.B", "Button.Y");
            long end = Long.parseLong(player.await("GAME OVER at frame (\\d+)").group(1));
            Await.until(
                    "the run to go on",
                    () -> Long.parseLong(player.await("STEP (\\d+)").group(1)) > end + 5);
            tapWhenShown(player, "POINTS 14", Key.F5, "POINTS 0 LUCK \\d+ VISIT 2");
        }
        assertThat(user.stored("counter")).isEmpty();
    }

    @Test
    void storageLastsThroughRunsAndLaunchesUntilItIsClearedAndAReloadDoesNotCountTwice() throws IOException {
        String put = "context.storage().put(\"visits\", \"\" + visit);";
        Editor.replace(source, put, "");
        Editor.replace(source, "orElse(\"0\"));", "orElse(\"0\"));" + put);
        try (Player player = develop(OptionalInt.empty())) {
            tapWhenShown(player, "VISIT 1", Key.F5, "VISIT 2");
            Editor.replace(source, "\" POINTS \"", "\" COINS \"");
            player.await("(?s)COINS 0 LUCK \\d+ VISIT 2.*Reloaded");
        }
        try (Player player = develop(OptionalInt.empty())) {
            player.await("VISIT 3");
            player.tap(Key.ESCAPE).choose("Clear storage and restart").await("VISIT 1");
        }
    }

    @Test
    void aJarThatAnotherToolRebuildsIsReloadedAtTheSameFrame() throws IOException {
        Path jar = PluginJar.counter().writeTo(folder.resolve("target/counter.jar"));
        byte[] next = PluginJar.counter("score++", "score += 7").bytes();
        try (Player player = develop(new JarSource.Prebuilt(jar), OptionalInt.empty())) {
            tapWhenShown(player, "POINTS 0", Key.SPACE, "POINTS 1");
            String state = freeze(player.pass(100));

            Files.delete(jar);
            player.await("counter.jar is gone");
            Files.write(jar, Arrays.copyOf(next, next.length / 2));
            player.await("counter.jar is not a complete JAR");
            Files.delete(jar);
            player.await("counter.jar is gone");
            byte[] halfOverwritten = PluginJar.counter().bytes();
            System.arraycopy(next, 0, halfOverwritten, 0, next.length / 2);
            Files.write(jar, halfOverwritten);
            player.await("counter.jar is not a complete JAR");
            Files.write(jar, next);
            player.await("(?s)" + state.replace("POINTS 1", "POINTS 7") + ".*Reloaded in");
        }
    }

    @Test
    void theChosenModeIsPlayedOnceTheGameHasIt() throws IOException {
        players = 3;
        Editor.replace(source, "\" VISIT \"", "\" \" + context.mode() + context.players() + \" VISIT \"");
        try (Player player = develop(OptionalInt.empty())) {
            player.await("Counter has no mode for 3");
            Editor.replace(source, "\"Counter\")", "\"Counter\")" + Editor.MODES);
            player.await("party3");
            Editor.replace(source, "\"party\"", "\"brawl\"");
            player.await("brawl3");
        }
    }

    @Test
    void aCallThatBreaksReloadingIsWarnedOf() throws IOException {
        Editor.replace(source, "score++", "score += Math.random() * 9");
        try (Player player = develop(OptionalInt.empty())) {
            player.await("Counter.java:30 uses Math.random");
        }
    }

    @Test
    void aFaultStaysOnTheScreenUntilASaveTakesTheRunThroughIt() throws IOException {
        Editor.replace(source, "score++;", "throw new IllegalStateException(\"oops\");");
        try (Player player = develop(OptionalInt.empty())) {
            tapWhenShown(player, "POINTS 0", Key.SPACE, "(?s)POINTS 0.*IllegalStateException: oops.*Counter.java:\\d+");
            Editor.replace(source, "throw new IllegalStateException(\"oops\");", "score++;");
            player.await("POINTS 1");
        }
    }

    @Test
    void aChangedPictureIsShownAndABrokenOneIsReported() throws IOException {
        Editor.replace(source, "Rect.of(steps % 600, 352, 16, 16, Color.GREEN)", "Sprite.of(\"dot.png\", 100, 100)");
        Path picture = Files.writeString(source.resolveSibling("dot.png"), "half a pict");
        try (Player player = develop(OptionalInt.empty())) {
            player.await("Cannot load the picture dot.png");
            String state = freeze(player);
            Frames display = new Frames();
            for (Color color : List.of(Color.RED, Color.BLUE)) {
                PngFile.write(Pixels.of(1, 1, new int[] {color.argb()}), picture);
                Await.until(
                        color.toString(),
                        () -> display.next(player.frame(1).scene(), List.of(), false)
                                        .pixels()
                                        .argb(100, 100)
                                == color.argb());
            }
            assertThat(player.screen()).contains(state);
        }
    }

    @Test
    void framesAreSteppedOnAndBackWithTheirFiguresShown() throws IOException {
        Editor.replace(source, STEP, STEP + "System.out.println(\"printed \" + steps);");
        try (Player player = develop(OptionalInt.empty())) {
            player.runUntil("STEP \\d\\d");
            String state = freeze(player);
            long frame = Long.parseLong(player.await("STEP (\\d+)").group(1));

            player.tap(Key.F4).down(Key.LEFT).tap(Key.F7);
            player.await("(?s)LEFT true.*printed " + (frame + 1) + "\\b.*step [\\d.]+ ms.* 3 drawables · frame "
                    + (frame + 1));
            player.up(Key.LEFT).frame(1, Event.key(Key.F7, Action.PRESS).withModifiers(true, false, false));
            player.await("(?s)" + state + ".*LEFT false");
            player.tap(Key.ESCAPE).choose("One step on").await("(?s)STEP " + (frame + 1) + " .*LEFT true");
        }
    }

    @Test
    void aDebuggerOnLoopbackHoldsTheGamePastTheWatchdogAndStaysAttachedThroughAReload() throws Exception {
        int port = Tool.freePort();
        try (Player player = develop(OptionalInt.of(port))) {
            player.await("POINTS 0");
            assertListensOnLoopbackOnly(port);
            VirtualMachine game = attach(port);
            game.suspend();
            long until = System.nanoTime() + Duration.ofSeconds(3).toNanos();
            Await.until(
                    "the limit of a step to pass",
                    () -> !player.frame(1).screen().isEmpty() && System.nanoTime() > until);
            game.resume();
            tapWhenShown(player, "POINTS 0", Key.SPACE, "POINTS 1");

            Editor.replace(source, "int luck;", "int luck; int added;");
            Editor.replace(source, "score++", "score += 7");
            player.await("POINTS 7");
            assertThat(player.screen())
                    .as("the reload does not wait for the run to end")
                    .doesNotContain("GAME OVER");
            assertThat(game.classesByName("Counter")).anyMatch(type -> type.fieldByName("added") != null);

            Editor.replace(source, "score += 7", "throw new Error(\"oops\")");
            player.await("oops");
            Editor.replace(source, "throw new Error(\"oops\")", "score += 9");
            player.await("POINTS 9");
            attach(port).dispose();

            Editor.replace(source, "score += 9;", "score += 11; if (event.pressed(Button.B)) while (score > 0) {}");
            player.await("POINTS 11");
            String stuck = player.tap(Key.X).pass(10).await("STEP \\d+ ").group();
            assertThat(player.pass(10).screen()).contains(stuck);
            player.tap(Key.F5).await("POINTS 0");
        }
    }

    private static void assertListensOnLoopbackOnly(int port) throws IOException {
        List<String> sockets = new ArrayList<>();
        for (Path table : List.of(Path.of("/proc/net/tcp"), Path.of("/proc/net/tcp6"))) {
            sockets.addAll(Files.exists(table) ? Files.readAllLines(table) : List.of());
        }
        if (!sockets.isEmpty()) {
            String hex = String.format(":%04X ", port);
            assertThat(sockets)
                    .filteredOn(line -> line.matches(".*" + hex + "0+:0000 0A .*"))
                    .isNotEmpty()
                    .allMatch(line -> line.contains("0100007F" + hex));
        }
    }

    private static VirtualMachine attach(int port) throws Exception {
        AttachingConnector socket = Bootstrap.virtualMachineManager().attachingConnectors().stream()
                .filter(connector -> connector.name().endsWith("SocketAttach"))
                .findFirst()
                .orElseThrow();
        var arguments = socket.defaultArguments();
        arguments.get("hostname").setValue("127.0.0.1");
        arguments.get("port").setValue(Integer.toString(port));
        return socket.attach(arguments);
    }
}
