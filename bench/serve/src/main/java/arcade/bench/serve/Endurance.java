package arcade.bench.serve;

import arcade.api.Key;
import arcade.bench.Report;
import arcade.core.base.Home;
import arcade.core.store.RunRecord;
import arcade.core.store.ScoreTable;
import arcade.core.store.Store;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What is left after many visits, and after the server is killed. */
final class Endurance {
    private static final int WARM_UP_VISITS = 200;
    private static final int VISITS = 1000;
    private static final int PLAYERS = 30;
    private static final int SCORES = 15;
    /** The pools of threads and the caches of the libraries grow and shrink by about this much. */
    private static final int SPARE_THREADS = 8;

    private static final int SPARE_KIBIBYTES = 500;

    private static final Pattern SAVED = Pattern.compile("(?s)GAME OVER\n.*SCORE ([\\d,]+)\n.*RANK \\d");

    private Endurance() {}

    static void visits(Report report, String game) throws IOException {
        try (ServerProcess server = new ServerProcess(game)) {
            visit(server, 0, WARM_UP_VISITS);
            double live = server.liveKibibytes();
            long threads = server.threads();
            long files = server.openFiles();
            visit(server, WARM_UP_VISITS, VISITS);
            report.atMost("1,000 visits: more threads", "", (double) (server.threads() - threads), SPARE_THREADS);
            report.atMost("1,000 visits: more open files", "", (double) (server.openFiles() - files), 0);
            report.atMost("1,000 visits: more live objects", "KiB", server.liveKibibytes() - live, SPARE_KIBIBYTES);
        }
    }

    /** Each visitor is new. One in ten plays and suspends a run, one in ten comes by SSH, and half of the others just vanish. */
    private static void visit(ServerProcess server, int first, int count) throws IOException {
        for (int i = first; i < first + count; i++) {
            try (Client visitor = i % 10 == 1
                    ? new SshClient(server.ssh, "V" + i, 80, 24)
                    : new BrowserClient(server.web, "V" + i, "")) {
                visitor.await("PLAY");
                if (i % 10 == 0) {
                    visitor.play();
                    long frames = visitor.frames();
                    Wait.until("the game", () -> visitor.frames() > frames + 20);
                    visitor.tap(Key.SPACE);
                    visitor.tap(Key.ESCAPE);
                    visitor.await("Resume");
                    visitor.tap(Key.UP);
                    visitor.tap(Key.ENTER);
                    visitor.await("PLAY");
                }
                if (i % 2 == 0 && visitor instanceof BrowserClient browser) {
                    visitor.tap(Key.ESCAPE);
                    visitor.await("►QUIT");
                    visitor.tap(Key.ENTER);
                    browser.page().dismissal().join();
                }
            }
        }
        Wait.until("every game to end", () -> server.children() == 0);
        Wait.millis(5000);
    }

    static void kill(Report report, String game) throws IOException {
        List<BrowserClient> players = new ArrayList<>();
        Set<String> shown = new HashSet<>();
        try (ServerProcess server = new ServerProcess(game)) {
            for (int i = 0; i < PLAYERS; i++) {
                players.add(new BrowserClient(server.web, "P" + i, ""));
                players.get(i).play();
            }
            Load load = new Load(players);
            Wait.until(SCORES + " scores", () -> {
                load.tick(player -> {
                    Wait.until("a save", () -> !player.shows("Saving"));
                    return note((BrowserClient) player, shown);
                });
                return shown.size() >= SCORES;
            });
            // It is killed within milliseconds of showing one more score.
            int before = shown.size();
            Wait.until(
                    "another score",
                    () -> players.stream().anyMatch(player -> note(player, shown) && shown.size() > before));
            server.process.destroyForcibly().onExit().join();
            players.forEach(player -> note(player, shown));
        } finally {
            players.forEach(Client::close);
        }
        report.note("kill -9: scores shown as saved", "", shown.size());
        Consumer<String> notices = System.err::println;
        try (Store store = new Store(Home.under(ServerProcess.HOME), notices)) {
            for (ScoreTable table : store.tables().join()) {
                store.best(table, Integer.MAX_VALUE).join().stream()
                        .filter(run -> run.state() == RunRecord.State.OVER)
                        .forEach(run -> shown.remove(run.player() + " " + run.score()));
            }
        }
        report.atMost("kill -9: of those, lost", "", shown.size(), 0);
    }

    /** Notes a player's score if it is shown with its rank, and says whether it is. */
    private static boolean note(BrowserClient player, Set<String> shown) {
        Matcher saved = SAVED.matcher(player.page().screen());
        boolean found = saved.find();
        if (found) {
            shown.add(player.name() + " " + saved.group(1).replace(",", ""));
        }
        return found;
    }
}
