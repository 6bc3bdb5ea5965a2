package arcade.bench.web;

import arcade.bench.Report;
import arcade.core.base.StaleFiles;
import java.nio.file.Files;
import java.util.List;

/** Runs the parts that are named, or all: stream, latency, scrub and export. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) throws Exception {
        List<String> parts =
                List.of(arguments.length > 0 ? arguments : new String[] {"stream", "latency", "scrub", "export"});
        Report report = new Report();
        StaleFiles.delete(Files.createDirectories(Rig.WORK));
        Files.createDirectories(Rig.WORK);
        for (String part : parts) {
            switch (part) {
                case "stream" -> Streams.measure(report);
                case "latency" -> Latency.measure(report);
                case "scrub" -> Scrubbing.measure(report);
                case "export" -> Exports.measure(report);
                default -> throw new IllegalArgumentException("There is no part " + part);
            }
        }
        report.exit();
    }
}
