package arcade.bench.serve;

import arcade.bench.Report;
import java.io.IOException;
import java.util.List;

/** Runs the parts that are named, or all: browsers=N, ssh=N, spectators, idle, visits and kill. */
public final class Main {
    /** Its picture changes in every step, and it sends a browser the most. */
    private static final String GAME = "rocks";

    private static final List<String> ALL = List.of("browsers=30", "ssh=15", "spectators", "idle", "visits", "kill");

    private Main() {}

    public static void main(String[] arguments) throws IOException {
        Report report = new Report();
        Capacity capacity = new Capacity(report, GAME);
        for (String part : arguments.length > 0 ? List.of(arguments) : ALL) {
            String count = part.substring(part.indexOf('=') + 1);
            switch (part.replaceAll("=\\d+", "=N")) {
                case "browsers=N" -> capacity.browsers(Integer.parseInt(count));
                case "ssh=N" -> {
                    capacity.terminals(Integer.parseInt(count), 80, 24);
                    capacity.terminals(Integer.parseInt(count), 120, 36);
                }
                case "spectators" -> capacity.spectators();
                case "idle" -> capacity.idle(40);
                case "visits" -> Endurance.visits(report, GAME);
                case "kill" -> Endurance.kill(report, GAME);
                default -> throw new IllegalArgumentException("There is no part " + part);
            }
        }
        report.exit();
    }
}
