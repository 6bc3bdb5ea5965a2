package arcade.bench.cabinet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The largest resident size of a command's process. */
final class PeakMemory {
    private PeakMemory() {}

    /** Waits for a command to succeed, and reports its time and its peak. */
    static void note(Rig rig, String measure, Program command) {
        double peak = 0;
        while (command.process.isAlive()) {
            peak = Math.max(peak, mebibytesSoFar(command.process));
            Clock.pass(5);
        }
        rig.report.note(measure, "ms", command.finish());
        rig.report.note(measure + ", peak RSS", "MiB", peak);
    }

    private static double mebibytesSoFar(Process process) {
        try {
            for (String line : Files.readAllLines(Path.of("/proc/" + process.pid() + "/status"))) {
                if (line.startsWith("VmHWM:")) {
                    return Long.parseLong(line.replaceAll("\\D", "")) / 1024.0;
                }
            }
            return 0;
        } catch (IOException ended) {
            return 0;
        }
    }
}
