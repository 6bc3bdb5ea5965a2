package arcade.core.pages;

import arcade.api.Color;
import arcade.core.catalog.Installed;
import arcade.core.home.Background;
import arcade.core.home.Failure;
import arcade.core.home.Printable;
import arcade.core.play.LiveRun;
import arcade.core.process.GameFault;
import arcade.core.replay.Standing;
import arcade.core.screens.Dialog;
import arcade.core.screens.Words;
import arcade.core.store.Store;
import arcade.runtime.plugin.Blame;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.slf4j.LoggerFactory;

/** Tells the player, over the menu, that a game has failed: what it did, where, and what was kept. */
final class FaultPage extends ListPage {
    private static final int WIDTH = 72;

    private final Installed game;
    private final Blame blame;
    private final Standing standing;
    private final CompletableFuture<Store.Placing> placing;
    private final CompletableFuture<Path> replay;

    private FaultPage(Cabinet cabinet, LiveRun run, GameFault fault, CompletableFuture<Store.Placing> placing) {
        super(cabinet);
        this.placing = placing;
        game = run.playback().game();
        blame = fault.blame();
        standing = run.playback().standing();
        replay = cabinet.captures.fault(run.replay());
    }

    static void show(Cabinet cabinet, LiveRun run, GameFault fault, CompletableFuture<Store.Placing> placing) {
        String report = Printable.text(run.playback().game().id() + " " + fault.getMessage() + "\n"
                + fault.blame().trace());
        Background.start(
                "fault report", () -> LoggerFactory.getLogger(FaultPage.class).error("{}", report));
        cabinet.toMenu();
        cabinet.speaker.play(Blip.FAULT);
        cabinet.stage.open(new FaultPage(cabinet, run, fault, placing));
    }

    /** The score is called kept only once it is on the disk. */
    private Dialog.Note verdict() {
        String score = "Your score of " + Words.number(standing.score());
        if (!placing.isDone()) {
            return new Dialog.Note(score + " is being saved…", Color.GRAY);
        }
        return placing.isCompletedExceptionally() || !placing.join().saved()
                ? new Dialog.Note(score + " could not be saved.", Color.ORANGE)
                : new Dialog.Note(score + " is kept.", Color.GREEN);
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
