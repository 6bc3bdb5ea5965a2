package arcade.core.session;

import arcade.api.Color;
import arcade.core.process.InstalledPlugin;
import arcade.core.screens.Dialog;
import arcade.core.screens.Words;
import arcade.core.store.RunRecord;
import java.util.ArrayList;
import java.util.List;

/** The choice among several suspended runs of a game. */
final class ContinuePage {
    private ContinuePage() {}

    /** Continues the only run at once, or lets the player pick. */
    static void offer(Session session, InstalledPlugin game, List<RunRecord> runs) {
        if (runs.size() == 1) {
            session.starter.resume(game, runs.get(0));
            return;
        }
        List<Dialog.Item> items = new ArrayList<>();
        for (RunRecord run : runs) {
            String label =
                    run.date() + "  " + Words.time(run.steps()) + (run.table().isDaily() ? " daily   " : " played  ")
                            + Words.describe(game.header(), run.table().choice());
            items.add(Dialog.Item.action(label, Words.number(run.score()), () -> session.starter.resume(game, run)));
        }
        items.add(Dialog.Item.action("End all but the latest", "scores stay", () -> {
            runs.subList(1, runs.size()).forEach(run -> session.host.store().end(run.id()));
            session.pages.back();
        }));
        session.pages.open(ListPage.of(
                session,
                () -> new Dialog(
                        "CONTINUE",
                        Color.GREEN,
                        game.header().modes().isEmpty() ? 52 : 72,
                        List.of(),
                        items,
                        "Esc back")));
    }
}
