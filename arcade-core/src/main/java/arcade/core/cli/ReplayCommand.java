package arcade.core.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.core.base.Background;
import arcade.core.base.Disk;
import arcade.core.base.Failure;
import arcade.core.base.Printable;
import arcade.core.host.Captures;
import arcade.core.host.Host;
import arcade.core.local.LocalCabinet;
import arcade.core.process.GameFault;
import arcade.core.process.InstalledPlugin;
import arcade.core.replay.Replay;
import arcade.core.replay.ReplayFile;
import arcade.core.replay.RunStatus;
import arcade.core.run.Recording;
import arcade.core.run.Timeline;
import arcade.core.session.Session;
import arcade.core.settings.Settings;
import arcade.core.store.Ranking;
import arcade.core.store.ScoreTable;
import arcade.runtime.step.InputScript;
import arcade.runtime.step.ModeChoice;
import arcade.runtime.step.RunStart;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Watches a replay file, verifies it with no display, or exports it.", sortOptions = false)
final class ReplayCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "A .replay file.")
    Path file = Path.of("");

    @Option(names = "--verify", description = "Exits 1 unless the run comes out with the same score and hashes.")
    boolean verify;

    @Option(
            names = "--add",
            description = "Verifies it on the installed game, and enters it among the imported scores.")
    boolean add;

    @Option(names = "--gif", paramLabel = "F.gif", description = "Saves the run as a GIF.")
    @Nullable
    Path gif;

    @Option(
            names = "--script",
            paramLabel = "F.txt",
            description = "Saves the run's input as an input file, for a demo or a test.")
    @Nullable
    Path script;

    @Option(names = "--json", description = "Verifies, and prints JSON as `run` does.")
    boolean json;

    @Option(names = "--display", paramLabel = "ID", description = "The display to watch on.")
    @Nullable
    String display;

    @Mixin
    Common common = new Common();

    @Override
    public Integer call() throws IOException {
        if (gif != null) {
            Common.checkOutput(gif);
        }
        if (script != null) {
            Common.checkOutput(script);
        }
        Common.checkDistinct(file, gif, script);
        Replay replay = ReplayFile.read(file);
        boolean verifies = verify || add || json || gif != null;
        if (script != null) {
            writeScript(replay, script);
            if (!verifies) {
                return 0;
            }
        }
        try (Host host = common.host()) {
            InstalledPlugin own = add ? null : host.catalog().version(replay.game(), replay.jar());
            InstalledPlugin game = own != null ? own : Common.game(host, replay.game());
            try {
                replay.start().choice().resolve(game.header());
            } catch (IllegalArgumentException e) {
                throw new Failure(file + " was made on another version: " + e.getMessage(), e);
            }
            if (add) {
                checkRankable(replay, game);
            }
            if (!verifies) {
                LocalCabinet.run(
                        host,
                        Common.display(host, display),
                        Session.Options.OWNER,
                        session -> session.watch(new Recording(game, replay)));
                return 0;
            }
            Timeline run = gif == null
                    ? Timeline.headless(Common.printing(host), game)
                    : Timeline.shown(Common.printing(host), game);
            if (gif == null) {
                run.begin(replay);
            } else {
                Disk.replace(gif, draft -> Captures.writeGif(run, replay, 1, draft));
            }
            run.await(Math.max(replay.end().steps(), replay.faultBy()));
            int status = judge(run, replay);
            if (add && status == 0) {
                add(host, replay, game);
            }
            return status;
        }
    }

    private void checkRankable(Replay replay, InstalledPlugin game) {
        ScoreTable table = ScoreTable.of(game.header(), replay.start().choice());
        String why = "";
        if (replay.rules() != table.rules()) {
            why = "it was played under other rules than the installed " + game.name() + " has";
        } else if (!table.ranks()) {
            why = "its mode is not ranked by score";
        } else if (replay.rewound()) {
            why = "its run was rewound";
        } else if (replay.faultBy() > 0) {
            why = "its run ended in a fault";
        } else if (table.lowestWins() && !replay.end().over()) {
            why = "where the lowest score wins, only a finished run is ranked";
        }
        if (!why.isEmpty()) {
            throw new Failure(file + " cannot be added: " + why);
        }
    }

    private void add(Host host, Replay replay, InstalledPlugin game) {
        Replay kept = replay.withPlayer(Settings.playerName(replay.player())).withJar(game.digest());
        CompletableFuture<Optional<Ranking>> added = host.store()
                .add(ScoreTable.of(game.header(), replay.start().choice()).imported(), kept);
        // A write that the disk refuses would be tried for ever. Closing gives it up.
        host.close();
        String outcome = Background.await(added)
                .map(place -> "Added " + kept.player() + "'s run, at rank " + place.rank() + " of the imported scores")
                .orElse("This run has been added before");
        (json ? System.err : System.out).println(outcome);
    }

    private static void writeScript(Replay replay, Path script) throws IOException {
        RunStart start = replay.start();
        ModeChoice choice = start.choice();
        String options = "--frames " + replay.end().steps() + " --seed " + start.seed()
                + (choice.mode().isEmpty() ? "" : " --mode " + choice.mode() + " --players " + choice.players());
        Disk.replace(
                script, ("# " + Printable.line(options) + "\n" + InputScript.format(replay.input())).getBytes(UTF_8));
        if (!start.storage().isEmpty()) {
            Main.warn(
                    "this run began with saved progress, and an input file begins with none, so it may play differently");
        }
    }

    private int judge(Timeline run, Replay replay) throws IOException {
        OptionalLong difference = run.firstDifference();

        GameFault fault = run.fault();
        if (difference.isEmpty() && fault != null) {
            return Outcome.fault(run, fault);
        }
        Outcome.print(run, json);
        if (difference.isPresent()) {
            RunStatus recorded = replay.end();
            boolean atEnd =
                    run.status().steps() == recorded.steps() && run.status().score() != recorded.score();
            Main.warn(file + " does not verify: frame " + difference.getAsLong() + " is the first known to differ"
                    + (atEnd ? "; the score is " + run.status().score() + ", not " + recorded.score() : "")
                    + (run.game().digest().equals(replay.jar())
                            ? ""
                            : "; it was made on another JAR than " + run.game().file())
                    + (run.game().header().rulesVersion() == replay.rules() ? "" : ", under other rules"));
            return 1;
        } else if (replay.faultBy() > 0) {
            Main.warn("the fault that ended this run did not happen again");
        }
        return 0;
    }
}
