package arcade.core.session;

import arcade.api.Color;
import arcade.api.Event;
import arcade.api.Key;
import arcade.api.KeyEvent;
import arcade.core.base.Failure;
import arcade.core.process.InstalledPlugin;
import arcade.core.screens.Dialog;
import arcade.core.screens.Words;
import arcade.core.session.Permissions.Permission;
import arcade.core.settings.Setting;
import arcade.core.settings.Settings;
import arcade.core.store.Plays;
import arcade.core.store.Removal;
import arcade.core.store.RunRecord;
import arcade.core.store.Store;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** The owner's menu: corrections to scores, the count of plays, and the cabinet's settings. */
final class ServicePage extends ListPage {
    private static final int WIDTH = 56;
    private static final String HOW_TO_UNDO = "You can undo this in the service menu.";

    ServicePage(Session session) {
        super(session);
    }

    /** Says whether raw events hold the operator's key, which no binding can take and no stick can give. */
    static boolean isAskedFor(List<Event> raw) {
        for (Event event : raw) {
            if (event instanceof KeyEvent key && key.pressed(Key.S) && key.control() && key.alt()) {
                return true;
            }
        }
        return false;
    }

    @Override
    Dialog dialog() {
        List<Dialog.Item> items = new ArrayList<>();
        items.add(Dialog.Item.action(
                "Remove or rename a score",
                "…",
                () -> pickGame("CORRECT SCORES", game -> session.pages.open(new ScoresPage(session, game, true)))));
        items.add(Dialog.Item.action("Reset a game's scores", "…", () -> pickGame("RESET SCORES", this::reset)));
        items.add(Dialog.Item.action("Removed scores", "…", this::showRemovals));
        items.add(Dialog.Item.action("Plays per game", "…", this::showPlays));
        String title = session.settings().get(Setting.TITLE);
        items.add(Dialog.Item.action(
                "Title",
                title,
                () -> session.pages.open(new NamePage(
                        session,
                        "TITLE",
                        title,
                        Setting.MAX_TITLE_LENGTH,
                        name -> session.host.settings().update(now -> now.with(Setting.TITLE, name))))));
        items.add(SettingsPages.item(session, "Layout of the menu", Setting.LAYOUT, ""));
        boolean never = session.settings().number(Setting.ATTRACT_SECONDS) == 0;
        items.add(
                SettingsPages.item(session, "Attract mode after", Setting.ATTRACT_SECONDS, never ? " (never)" : " s"));
        items.add(SettingsPages.item(session, "A kiosk ends an idle run after", Setting.ABANDON_SECONDS, " s"));
        if (!session.can(Permission.CONFIGURE)) {
            items.addAll(SettingsPages.shared(session));
        }
        return new Dialog("SERVICE", Color.ORANGE, WIDTH, List.of(), items, "←→ change · Esc back");
    }

    /** Returns the items with which the owner corrects one score. */
    static List<Dialog.Item> corrections(Session session, RunRecord run, Page table) {
        Store store = session.host.store();
        return List.of(
                Dialog.Item.action(
                        "Rename",
                        "",
                        () -> session.pages.open(new NamePage(
                                session, "RENAME", run.player(), Settings.MAX_NAME_LENGTH, name -> {
                                    session.pages.backTo(table);
                                    report(
                                            session,
                                            store.rename(run.id(), name)
                                                    .thenApply(before -> before + " is now " + name));
                                }))),
                Dialog.Item.action("Remove", "", () -> {
                    session.pages.backTo(table);
                    report(session, store.remove(run.id()).thenApply(done -> "Removed. " + HOW_TO_UNDO));
                }));
    }

    private static void report(Session session, CompletableFuture<String> outcome) {
        var unused = outcome.exceptionally(Failure::explain).thenAccept(session.notices);
    }

    private void pickGame(String title, Consumer<InstalledPlugin> use) {
        List<Dialog.Item> items = new ArrayList<>();
        for (InstalledPlugin game : session.host.catalog().listing().games()) {
            items.add(Dialog.Item.action(game.name(), "", () -> use.accept(game)));
        }
        session.pages.open(ListPage.of(session, () -> list(title, items, "No game is installed", "Esc back")));
    }

    private void reset(InstalledPlugin game) {
        session.pages.open(new ConfirmPage(
                session,
                "RESET?",
                "Every table of " + game.name() + " is emptied. " + HOW_TO_UNDO,
                "Yes, reset",
                () -> report(
                        session,
                        session.host
                                .store()
                                .reset(game.id())
                                .thenApply(done -> "Removed " + Words.count(done.scores(), "score")))));
    }

    private void showRemovals() {
        Store store = session.host.store();
        LiveQuery<Removal> removals = new LiveQuery<>(session.host, store::removals);
        session.pages.open(ListPage.of(session, () -> {
            List<Dialog.Item> items = new ArrayList<>();
            for (Removal removal : removals.get()) {
                String what = removal.scores() == 1 ? removal.player() : Words.count(removal.scores(), "score");
                LocalDate day = LocalDate.ofInstant(Instant.ofEpochMilli(removal.number()), ZoneId.systemDefault());
                items.add(Dialog.Item.action(
                        nameOf(removal.game()) + " · " + what,
                        day.toString(),
                        () -> report(
                                session,
                                store.restore(removal.number())
                                        .thenApply(count -> "Restored " + Words.count(count, "score")))));
            }
            return list("REMOVED SCORES", items, "None has been removed", "Choose a line to put it back · Esc back");
        }));
    }

    private void showPlays() {
        LiveQuery<Plays> plays = new LiveQuery<>(session.host, session.host.store()::plays);
        session.pages.open(ListPage.of(session, () -> {
            List<Dialog.Item> items = new ArrayList<>();
            for (Plays each : plays.get()) {
                String figures = Words.count(each.runs(), "play") + Words.padLeft(Words.time(each.steps()), 10);
                items.add(Dialog.Item.action(nameOf(each.game()), figures, () -> {}));
            }
            return list("PLAYS", items, "Nothing has been played yet", "Time in minutes and seconds · Esc back");
        }));
    }

    private static Dialog list(String title, List<Dialog.Item> items, String ifEmpty, String hint) {
        List<Dialog.Note> notes = items.isEmpty() ? List.of(new Dialog.Note(ifEmpty, Color.SILVER)) : List.of();
        return new Dialog(title, Color.ORANGE, WIDTH, notes, items, items.isEmpty() ? "Esc back" : hint);
    }

    private String nameOf(String id) {
        InstalledPlugin game = session.host.catalog().listing().game(id);
        return game == null ? id : game.name();
    }
}
