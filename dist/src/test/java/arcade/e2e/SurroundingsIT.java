package arcade.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import arcade.core.author.Starter;
import arcade.core.fixtures.PluginJar;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Unusual folders, environments, users and machines. */
class SurroundingsIT extends UserTest {
    private static final List<String> AS_FIRST = List.of("setpriv", "--reuid=61001", "--regid=61001", "--groups=61000");
    private static final List<String> AS_SECOND =
            List.of("setpriv", "--reuid=61002", "--regid=61002", "--groups=61000");

    private static void playToRank(Remote cabinet, int rank) throws IOException {
        cabinet.await("POINTS 0");
        assertThat(cabinet.send("SPACE", "X")
                        .await("RANK \\d+|could not be saved")
                        .group())
                .isEqualTo("RANK " + rank);
    }

    @Test
    void twoPressesOfF2AFrameApartAreTwoSwitches() throws IOException {
        install(PluginJar.counter("LAST_STEP = 1200", "LAST_STEP = -1"));
        PluginJar.of(
                        "Printer",
                        PluginJar.source("Printer")
                                .replace(
                                        "public void close()",
                                        "static int opened; public void init(DisplayContext c) { opened++; sleep(100); } public void close()")
                                .replace("name() + \": \"", "name() + opened + \": \"")
                                .replace(
                                        "if (line.equals(\"close\"))",
                                        "if (line.equals(\"twice\")) return List.of(Event.key(Key.F2, Action.PRESS), Event.key(Key.F2, Action.RELEASE), Event.key(Key.F2, Action.PRESS), Event.key(Key.F2, Action.RELEASE)); if (line.equals(\"close\"))"))
                .with(PluginJar.SERVICES, "Printer\nPrinter$Spare")
                .writeTo(user.lib().resolve("printer.jar"));

        try (Remote cabinet = new Remote(user, "counter")) {
            cabinet.await("printer1: .*POINTS 0");
            cabinet.send("twice").await("printer3: ");
            cabinet.send("F2", "F2").await("printer5: ");
        }
    }

    @Test
    void theCabinetAndItsHomeWorkInAFolderWhoseNameEndsInAnExclamationMark() throws IOException {
        requireConfinedSystem();
        Path script = installCopy(folder.resolve("Games!"));
        Arcade portable = new Arcade(folder.resolve("Games!/home"));
        PluginJar.counter("Rect.of(steps % 600, 352, 16, 16, Color.GREEN)", "Sprite.of(\"saucer.png\", 0, 0)")
                .with(
                        "saucer.png",
                        Starter.class.getResourceAsStream("starter/saucer.png").readAllBytes())
                .writeTo(portable.lib().resolve("counter.jar"));
        Path png = folder.resolve("shot.png");

        Tool.Result run =
                Tool.run(portable.prepare("timeout", 30, script, "run", "counter", "--frames", 9, "--screenshot", png));

        assertThat(run).extracting(Tool.Result::status, Tool.Result::err).containsExactly(0, "");
        assertThat(png).isNotEmptyFile();
        assertThat(Tool.run(portable.prepare(script, "scores", "--json"))).isEqualTo(new Tool.Result(0, "[]\n", ""));
    }

    @Test
    void aHomeWithAPercentSignInItsNameGetsALog() throws IOException {
        requireConfinedSystem();
        user = new Arcade(folder.resolve("100% fun (really)"));
        install(PluginJar.counter("score++", "System.out.println(\"for the log\")"));
        Remote.installDisplay(user, false);
        Path log = Files.createDirectories(user.home.resolve("logs")).resolve("arcade.log");
        Files.write(log, new byte[5 << 20]);

        try (Remote cabinet = new Remote(user, "counter")) {
            cabinet.await("POINTS 0");
            cabinet.send("SPACE", "X").await("RANK");
            cabinet.send("close").awaitExit();
            assertThat(cabinet.errors()).isEmpty();
        }
        assertThat(log).content().contains("for the log");
        assertThat(log.resolveSibling("arcade.log.1")).hasSize(5 << 20);
    }

    @ParameterizedTest
    @CsvSource({"JAVA_TOOL_OPTIONS, -XX:+UseG1GC", "_JAVA_OPTIONS, -Xms1g", "_JAVA_OPTIONS, -XX:+UseParallelGC -Xmx1g"})
    void optionsForOtherJavaProgramsStopNeitherTheCabinetNorTheGame(String variable, String options)
            throws IOException {
        install(PluginJar.counter());
        user.environment.put(variable, options);

        assertThat(user.json("run", "counter", "--frames", 5).get("frames").asInt())
                .isEqualTo(5);
    }

    @Test
    void theArchivedClassesAreMadeAnewWhenTheJdkBehindAShimChanges() throws IOException {
        Path host = Files.createDirectories(folder.resolve("installed/host"));
        Files.createFile(host.resolve("arcade-core.jar"));
        Path script = Files.createDirectory(host.resolveSibling("bin")).resolve("arcade");
        Files.copy(Arcade.SCRIPT, script, StandardCopyOption.COPY_ATTRIBUTES);
        Path shim = Files.createDirectories(folder.resolve("shims/bin")).resolve("java");
        Files.writeString(shim, "#!/bin/sh\necho \"openjdk full version $CHOSEN\" >&2\n");
        assertThat(shim.toFile().setExecutable(true)).isTrue();
        user.environment.put("JAVA_HOME", folder.resolve("shims").toString());

        for (String version : List.of("17.0.1", "17.0.1", "17.0.2")) {
            user.environment.put("CHOSEN", version);
            Tool.output(user.prepare(script));
        }

        assertThat(host.toFile().list((parent, name) -> name.endsWith(".jsa"))).hasSize(2);
    }

    @Test
    void twoUsersShareAHomeThatTheirGroupCanWrite() throws IOException {
        requireConfinedSystem();
        assumeTrue(System.getProperty("user.name").equals("root"), "only root can be two users");
        user = new Arcade(folder.resolve("club"));
        Path script = installCopy(folder.resolve("installed"));
        install(PluginJar.counter());
        Remote.installDisplay(user, false);
        Tool.output(user.prepare(
                "sh",
                "-c",
                "chmod 755 \"$0\"; chgrp -R 61000 \"$ARCADE_HOME\"; chmod -R g+rwX \"$ARCADE_HOME\"",
                folder));
        // The wrapper drops the staged launcher, which these users may be unable to reach, for the copy.
        List<String> viaCopy = List.of("sh", "-c", "umask 077; cd /; shift; exec \"$0\" \"$@\"", script.toString());

        try (Remote first = new Remote(
                user,
                "counter",
                Stream.concat(AS_FIRST.stream(), viaCopy.stream()).toArray())) {
            playToRank(first, 1);
            try (Remote second = new Remote(
                    user,
                    "counter",
                    Stream.concat(AS_SECOND.stream(), viaCopy.stream()).toArray())) {
                playToRank(second, 2);
            }
        }
        assertThat(user.json("scores")).hasSize(2);
    }

    @Test
    void anInputFileJustWithinItsLimitRunsOnASmallMachine() throws IOException {
        install(PluginJar.counter());
        Path input = folder.resolve("input.txt");
        int presses = 0;
        try (BufferedWriter lines = Files.newBufferedWriter(input)) {
            for (long bytes = 0; bytes < (64 << 20) - 20; presses++) {
                String line = presses % 1000 + " down A\n";
                lines.write(line);
                bytes += line.length();
            }
        }
        user.environment.put("JAVA_TOOL_OPTIONS", "-XX:MaxRAM=2g");

        JsonNode run =
                user.json("run", "counter", "--frames", 1000, "--input", input, "--record", folder.resolve("a.replay"));

        assertThat(run.get("score").asInt()).isEqualTo(presses);
    }

    @Test
    void anOutputNeverReplacesAnInputAndOneThatFailsLeavesTheOldFile() throws IOException {
        install(PluginJar.counter());
        Path input = Files.writeString(folder.resolve("moves.txt"), "1 down A\n");
        Path replay = folder.resolve("run.replay");
        user.json("run", "counter", "--frames", 9, "--record", replay);
        byte[] recorded = Files.readAllBytes(replay);

        assertThat(user.run("run", "counter", "--frames", 9, "--input", input, "--record", input)
                        .err())
                .contains("named twice");
        assertThat(user.run("replay", replay, "--gif", replay).err()).contains("named twice");
        Tool.Result full = Tool.run(user.prepare(
                "sh",
                "-c",
                "trap '' XFSZ; ulimit -f 200; exec \"$@\"",
                "sh",
                Arcade.SCRIPT,
                "run",
                "counter",
                "--frames",
                600,
                "--audio",
                replay));

        assertThat(full.err()).contains("File too large");
        assertThat(input).hasContent("1 down A\n");
        assertThat(replay).hasBinaryContent(recorded);
    }
}
