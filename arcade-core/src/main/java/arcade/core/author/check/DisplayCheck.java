package arcade.core.author.check;

import arcade.core.base.Disk;
import arcade.core.base.Home;
import arcade.core.base.Scratch;
import arcade.core.process.InstalledPlugin;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Has a {@link DisplayTrial} run in a process of its own, on this terminal and screen, and reads its journal. */
final class DisplayCheck {
    private static final int TIMEOUT_SECONDS = 20;

    private DisplayCheck() {}

    static void run(InstalledPlugin display, Home home, Report report) throws IOException, InterruptedException {
        Path journal = Files.createFile(Scratch.folder().resolve(Disk.uniqueName()));
        List<String> command = java(System.getProperty("os.name"));
        command.addAll(List.of(DisplayTrial.class.getName(), display.copy().toString(), display.className()));
        command.addAll(List.of(home.natives("display-" + display.id()).toString(), journal.toString()));
        boolean ended = await(new ProcessBuilder(command).inheritIO().start(), journal);

        List<String> lines = Files.readAllLines(journal);
        String last = lines.isEmpty() ? "" : lines.get(lines.size() - 1);
        boolean listens = display.header().listens();
        boolean sound = judge(lines, DisplayTrial.LIFE_CYCLE, report);
        if (!last.equals(DisplayTrial.DONE)) {
            String what = ended ? "It ended the process " : "It hung for over " + TIMEOUT_SECONDS + " s ";
            report.fail(DisplayTrial.LIFE_CYCLE, what + last.substring(last.indexOf('\t') + 1));
            sound = false;
        } else if (sound) {
            report.pass(
                    DisplayTrial.LIFE_CYCLE,
                    listens
                            ? "It starts on loopback, gives its address, closes and starts again"
                            : "It opens, reports input, closes and opens again");
        }
        if (listens) {
            report.note(DisplayTrial.DRAWABLES, "Not tried, as that needs a visitor");
        } else if (judge(lines, DisplayTrial.DRAWABLES, report) && sound) {
            report.pass(DisplayTrial.DRAWABLES, "It takes every kind of drawable, sounds, and screens of any size");
        }
    }

    /** Returns the start of a command for a JVM like the cabinet's own, on the system of this name. */
    static List<String> java(String system) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        if (system.startsWith("Mac")) {
            // A window needs the first thread. The java command keeps this option out of the input arguments.
            command.add("-XstartOnFirstThread");
        }
        command.addAll(List.of("--enable-native-access=ALL-UNNAMED", "-cp", System.getProperty("java.class.path")));
        return command;
    }

    /** Waits for as long as the journal grows, and says whether the process ended by itself. */
    private static boolean await(Process trial, Path journal) throws IOException, InterruptedException {
        long size = 0;
        for (int quiet = 0; !trial.waitFor(1, TimeUnit.SECONDS); ) {
            long now = Files.size(journal);
            quiet = now == size ? quiet + 1 : 0;
            size = now;
            if (quiet > TIMEOUT_SECONDS) {
                // Asked first, so that a terminal is given back as it was.
                trial.destroy();
                if (!trial.waitFor(2, TimeUnit.SECONDS)) {
                    trial.destroyForcibly();
                }
                return false;
            }
        }
        return true;
    }

    private static boolean judge(List<String> journal, String topic, Report report) {
        List<String> faults = journal.stream()
                .filter(line -> line.startsWith(topic + "\t"))
                .distinct()
                .toList();
        faults.forEach(line -> report.fail(topic, line.substring(topic.length() + 1)));
        return faults.isEmpty();
    }
}
