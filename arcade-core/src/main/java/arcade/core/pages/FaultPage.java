package arcade.core.pages;

import arcade.api.Color;
import arcade.core.catalog.InstalledPlugin;
import arcade.core.home.Background;
import arcade.core.home.Failure;
import arcade.core.home.Printable;
import arcade.core.play.LiveRun;
import arcade.core.process.GameFault;
import arcade.core.replay.RunStatus;
import arcade.core.screens.Dialog;
import arcade.core.screens.Words;
import arcade.core.store.Ranking;
import arcade.core.store.RunRecord;
import arcade.runtime.plugin.FaultReport;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.slf4j.LoggerFactory;

/** Tells the player, over the menu, that a game has failed: what it did, where, and what was kept. */
final class FaultPage extends ListPage {
    private static final int WIDTH = 72;

    private final InstalledPlugin game;
    private final FaultReport blame;
    private final RunStatus standing;
    private final CompletableFuture<Optional<Ranking>> ranking;
    private final CompletableFuture<Path> replay;

    private FaultPage(Cabinet cabinet, LiveRun run, GameFault fault, CompletableFuture<Optional<Ranking>> ranking) {
        super(cabinet);
        this.ranking = ranking;
        game = run.playback().game();
        blame = fault.blame();
        standing = run.playback().status();
        replay = cabinet.captures.fault(run.replay());
    }

    static void show(Cabinet cabinet, LiveRun run, GameFault fault, CompletableFuture<Optional<Ranking>> ranking) {
        String report = Printable.text(run.playback().game().id() + " " + fault.getMessage() + "\n"
                + fault.blame().trace());
        Background.start(
                "fault report", () -> LoggerFactory.getLogger(FaultPage.class).error("{}", report));
        cabinet.toMenu();
        cabinet.speaker.play(Blip.FAULT);
        cabinet.stage.open(new FaultPage(cabinet, run, fault, ranking));
    }

    /** The score is called kept only once it is on the disk. */
    private Dialog.Note verdict() {
        String score = "Your score of " + Words.number(standing.score());
        if (!ranking.isDone()) {
            return cabinet.store.isWritable()
                    ? new Dialog.Note(score + " is being saved…", Color.GRAY)
                    : new Dialog.Note(score + " could not be saved yet.", Color.ORANGE);
        }
        return ranking.exceptionally(failure -> Optional.empty())
                .join()
                .map(place -> place.run().state() == RunRecord.State.OPEN ? ", and the run can be continued." : ".")
                .map(more -> new Dialog.Note(score + " is kept" + more, Color.GREEN))
                .orElse(Dialog.Note.GAP);
    }

    @Override
    Dialog dialog() {
        List<Dialog.Note> notes =
                new ArrayList<>(Dialog.Note.wrapped(game.name() + " " + blame.what(), WIDTH, 4, Color.WHITE));
        if (!blame.place().isEmpty()) {
            notes.addAll(Dialog.Note.wrapped("at " + blame.place(), WIDTH, 2, Color.YELLOW));
        }
        notes.add(Dialog.Note.GAP);
        if (standing.steps() > 0) {
            notes.add(verdict());
        }
        if (replay.isDone() && !cabinet.options.kiosk()) {
            String saved = replay.handle((file, failure) -> failure == null
                            ? "For its author, a replay: " + file
                            : "No replay was saved: " + Failure.explain(failure))
                    .join();
            notes.addAll(Dialog.Note.wrapped(saved, WIDTH, 4, Color.GRAY));
        }
        List<Dialog.Item> items = List.of(
                Dialog.Item.action("Back to the menu", "Esc", this::back),
                Dialog.Item.action("Play again", "", () -> cabinet.play(cabinet.latest(game))));
        return new Dialog("TILT!", Color.ORANGE, WIDTH, notes, items, "");
    }
}
