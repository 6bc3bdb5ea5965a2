package arcade.core.session;

import arcade.api.Color;
import arcade.core.base.Failure;
import arcade.core.process.GameFault;
import arcade.core.process.InstalledPlugin;
import arcade.core.replay.RunStatus;
import arcade.core.run.Run;
import arcade.core.run.RunView;
import arcade.core.run.Seat;
import arcade.core.screens.Dialog;
import arcade.core.screens.Words;
import arcade.core.session.Permissions.Permission;
import arcade.core.store.Ranking;
import arcade.core.store.RunRecord;
import arcade.core.widgets.UiSound;
import arcade.runtime.plugin.FaultReport;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Tells the player, over the menu, that a game has failed: what it did, where, and what was kept. */
final class FaultPage extends ListPage {
    private static final int WIDTH = 72;

    private final InstalledPlugin game;
    private final FaultReport report;
    private final RunStatus status;
    private final CompletableFuture<Optional<Ranking>> ranking;
    private final CompletableFuture<Path> replay;

    private FaultPage(Session session, Run run) {
        super(session);
        RunView view = run.view();
        GameFault fault = Objects.requireNonNull(view.fault());
        ranking = run.ranking();
        game = view.game();
        report = fault.report();
        status = view.status();
        replay = session.host.captures().fault(run.replay(), fault);
    }

    /** Only the first seat gets this page and the replay. The others get a line. */
    static void show(Session session, Seat seat) {
        if (!seat.leads()) {
            session.toMenu();
            session.notices.accept(seat.view().game().name() + " has failed, and its run is over");
            return;
        }
        FaultPage page = new FaultPage(session, seat.run());
        session.toMenu();
        session.audio.play(UiSound.FAULT);
        session.pages.open(page);
    }

    /** The score is called kept only once it is on the disk. */
    private Dialog.Note verdict() {
        String score = "Your score of " + Words.number(status.score());
        if (!ranking.isDone()) {
            return session.host.store().isWritable()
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
        List<Dialog.Note> notes = new ArrayList<>(
                Dialog.Note.wrapped(session.notices.allowed(game.name() + " " + report.what()), WIDTH, 4, Color.WHITE));
        if (!report.place().isEmpty()) {
            notes.addAll(Dialog.Note.wrapped(session.notices.allowed("at " + report.place()), WIDTH, 2, Color.YELLOW));
        }
        notes.add(Dialog.Note.GAP);
        if (status.steps() > 0) {
            notes.add(verdict());
        }
        if (replay.isDone() && session.can(Permission.CONFIGURE)) {
            String saved = replay.handle((file, failure) -> failure == null
                            ? "For its author, a replay: " + file
                            : "No replay was saved: " + Failure.explain(failure))
                    .join();
            notes.addAll(Dialog.Note.wrapped(saved, WIDTH, 4, Color.GRAY));
        }
        List<Dialog.Item> items = List.of(
                Dialog.Item.action("Back to the menu", "Esc", this::back),
                Dialog.Item.action("Play again", "", () -> session.play(session.latest(game))));
        return new Dialog("TILT!", Color.ORANGE, WIDTH, notes, items, "");
    }
}
