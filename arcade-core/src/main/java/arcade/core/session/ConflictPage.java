package arcade.core.session;

import arcade.api.Color;
import arcade.core.process.InstalledPlugin;
import arcade.core.screens.Dialog;
import arcade.core.store.Conflict;
import java.util.List;

/** Asks which saved progress to keep, after a run that could not save its own because another run had saved first. */
final class ConflictPage extends ListPage {
    private static final int WIDTH = 56;

    private final Conflict conflict;

    ConflictPage(Session session, Conflict conflict) {
        super(session);
        this.conflict = conflict;
    }

    @Override
    Dialog dialog() {
        InstalledPlugin game = session.host.catalog().listing().game(conflict.game());
        String question = "Two runs of " + (game == null ? conflict.game() : game.name())
                + " have each made progress, and only one can be kept.";
        List<Dialog.Item> items = List.of(
                Dialog.Item.action("Keep the progress that is saved now", "Esc", this::back),
                Dialog.Item.action("Replace it with the last run's", "", () -> choose(true)));
        return new Dialog(
                "SAVED PROGRESS", Color.YELLOW, WIDTH, Dialog.Note.wrapped(question, WIDTH, 3, Color.WHITE), items, "");
    }

    @Override
    void back() {
        choose(false);
    }

    private void choose(boolean keepRuns) {
        session.host.store().resolve(conflict, keepRuns);
        session.pages.back();
    }
}
