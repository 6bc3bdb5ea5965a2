package arcade.bench.serve;

import arcade.api.Key;
import arcade.bench.Report;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The frames, memory and CPU of many visitors at once. */
final class Capacity {
    private static final int WARM_UP_SECONDS = 15;
    private static final int SECONDS = 30;
    private static final int FRAMES = 57;
    private static final int MEBIBYTES = 35;
    private static final int SPECTATORS = 100;

    private interface Connector {
        Client connect(ServerProcess server, String name) throws IOException;
    }

    private final Report report;
    private final String game;

    Capacity(Report report, String game) {
        this.report = report;
        this.game = game;
    }

    void browsers(int count) throws IOException {
        players(count + " browsers", count, (server, name) -> new BrowserClient(server.web, name, ""));
    }

    void terminals(int count, int columns, int rows) throws IOException {
        players(
                count + " by SSH at " + columns + "×" + rows,
                count,
                (server, name) -> new SshClient(server.ssh, name, columns, rows));
    }

    private void players(String who, int count, Connector connector) throws IOException {
        List<Client> players = new ArrayList<>();
        try (ServerProcess server = new ServerProcess(game)) {
            for (int i = 0; i < count; i++) {
                players.add(connector.connect(server, "P" + i));
            }
            for (Client player : players) {
                player.play();
                Wait.millis(300);
            }
            measure(who, server, players);
            report.atMost(who + ": memory each, with the server's own", "MiB", server.mebibytes() / count, MEBIBYTES);
        } finally {
            players.forEach(Client::close);
        }
    }

    private void measure(String who, ServerProcess server, List<? extends Client> players) {
        new Load(players).run(WARM_UP_SECONDS);
        Map<Long, Duration> before = cpu();
        long bytes = players.stream().mapToLong(Client::bytes).sum();
        Load load = new Load(players);
        load.run(SECONDS);
        Map<Long, Duration> used = cpuSince(before);
        Set<Long> servers = server.all().map(ProcessHandle::pid).collect(Collectors.toSet());

        report.atLeast(who + ": frames, the worst player", "/s", load.rates().percentile(1), FRAMES);
        report.note(
                who + ": sent to each player",
                "kB/s",
                (double) (players.stream().mapToLong(Client::bytes).sum() - bytes) / players.size() / SECONDS / 1000);
        report.note(who + ": the server's CPU", "% of a core", percent(used, pid -> pid == server.process.pid()));
        report.note(
                who + ": its games' CPU",
                "% of a core",
                percent(used, pid -> pid != server.process.pid() && servers.contains(pid)));
        report.note(who + ": the clients' CPU", "% of a core", percent(used, pid -> !servers.contains(pid)));
    }

    private static Map<Long, Duration> cpu() {
        return Stream.concat(
                        Stream.of(ProcessHandle.current()),
                        ProcessHandle.current().descendants())
                .collect(Collectors.toMap(
                        ProcessHandle::pid,
                        each -> each.info().totalCpuDuration().orElse(Duration.ZERO)));
    }

    private static Map<Long, Duration> cpuSince(Map<Long, Duration> before) {
        Map<Long, Duration> used = new HashMap<>(cpu());
        used.replaceAll((pid, time) -> time.minus(before.getOrDefault(pid, Duration.ZERO)));
        return used;
    }

    private static double percent(Map<Long, Duration> used, Predicate<Long> whose) {
        return used.entrySet().stream()
                        .filter(entry -> whose.test(entry.getKey()))
                        .mapToLong(entry -> entry.getValue().toMillis())
                        .sum()
                / 10.0
                / SECONDS;
    }

    void spectators() throws IOException {
        List<Client> spectators = new ArrayList<>();
        try (ServerProcess server = new ServerProcess(game);
                BrowserClient player = new BrowserClient(server.web, "Player", "")) {
            player.await("PLAY");
            player.tap(Key.ENTER);
            player.await("invite");
            player.tap(Key.TAB);
            player.await("Scan");
            URI link = URI.create(player.page()
                    .screen()
                    .lines()
                    .filter(line -> line.startsWith("http"))
                    .findAny()
                    .orElseThrow());
            for (int i = 0; i < SPECTATORS; i++) {
                spectators.add(new BrowserClient(link, "S" + i, "SPECTATOR"));
            }
            spectators.forEach(each -> each.await("TOGETHER"));
            player.tap(Key.ENTER);
            Wait.until("the start card", () -> !player.shows("Scan"));
            player.tap(Key.ENTER);
            String who = SPECTATORS + " spectators";
            measure(who, server, List.of(player));
            long seconds = WARM_UP_SECONDS + SECONDS;
            report.note(
                    who + ": frames, the worst spectator",
                    "/s",
                    (double) spectators.stream().mapToLong(Client::frames).min().orElseThrow() / (double) seconds);
        } finally {
            spectators.forEach(Client::close);
        }
    }

    void idle(int count) throws IOException {
        List<Client> visitors = new ArrayList<>();
        try (ServerProcess server = new ServerProcess(game)) {
            visitors.add(new BrowserClient(server.web, "First", ""));
            Wait.millis(10_000);
            double alone = server.mebibytes();
            report.note("The server with one idle visitor", "MiB", alone);
            for (int i = 0; i < count; i++) {
                visitors.add(new BrowserClient(server.web, "I" + i, ""));
            }
            visitors.forEach(each -> each.await("PLAY"));
            long most = 0;
            Map<Long, Duration> before = cpu();
            for (int i = 0; i < 10 * SECONDS; i++) {
                most = Math.max(most, server.children());
                Wait.millis(100);
            }
            Map<Long, Duration> used = cpuSince(before);
            report.atMost(count + " idle visitors: games running", "processes", (double) most, 0);
            report.note(count + " idle visitors: memory each", "MiB", (server.mebibytes() - alone) / count);
            report.note(
                    count + " idle visitors: the server's CPU",
                    "% of a core",
                    percent(used, pid -> pid == server.process.pid()));
        } finally {
            visitors.forEach(Client::close);
        }
    }
}
