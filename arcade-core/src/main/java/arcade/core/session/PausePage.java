package arcade.core.session;

import arcade.api.Color;
import arcade.api.Header;
import arcade.core.input.Command;
import arcade.core.process.InstalledPlugin;
import arcade.core.run.Seat;
import arcade.core.screens.Dialog;
import arcade.core.screens.MenuScreen;
import arcade.core.store.ScoreTable;
import arcade.core.widgets.ControlLabels;
import java.util.ArrayList;
import java.util.List;

/** The pause menu. With its second page, it holds the action of every hotkey that the session may use. */
final class PausePage extends ListPage {
    private static final int HELP_WIDTH = 56;

    private final PlayPage play;
    private final Seat seat;

    PausePage(Session session, PlayPage play, Seat seat) {
        super(session);
        this.play = play;
        this.seat = seat;
    }

    @Override
    Dialog dialog() {
        InstalledPlugin game = play.game().game();
        List<Dialog.Item> items = new ArrayList<>();
        items.add(Dialog.Item.action("Resume", "Esc", play::resume));
        items.add(Dialog.Item.action("How to play", "", () -> session.pages.open(ListPage.of(session, this::help))));
        if (seat.leads()) {
            items.addAll(HotkeyItems.of(session, "Restart", Command.RESTART));
        }
        items.addAll(play.rewindItem());
        items.addAll(HotkeyItems.settings(session));
        items.add(Dialog.Item.action("More", "…", () -> session.pages.open(ListPage.of(session, this::more))));
        items.add(Dialog.Item.action(
                session.rooms.membership().isPresent() ? "Leave this run" : "Menu",
                play.suspends() ? "continue later" : "",
                () -> play.leave(session::toMenu)));
        List<Dialog.Note> notes = seat.leads()
                ? List.of()
                : List.of(new Dialog.Note(
                        seat.plays() ? "The others wait for 30 seconds" : "The game goes on", Color.SILVER));
        return new Dialog("PAUSED", Color.CYAN, 40, notes, items, game.name());
    }

    private Dialog more() {
        List<Dialog.Item> items = new ArrayList<>(play.modeItem());
        if (seat.leads() && session.rooms.mayInvite()) {
            items.add(Dialog.Item.action("Invite", "…", () -> InvitePage.open(session)));
        }
        items.addAll(HotkeyItems.of(session, "Next game", Command.NEXT_GAME));
        items.addAll(HotkeyItems.of(session, "Previous game", Command.PREVIOUS_GAME));
        items.addAll(HotkeyItems.tools(session));
        if (play.suspends()) {
            items.add(Dialog.Item.action(
                    "End the run",
                    "",
                    () -> play.askToEnd(() -> {
                        seat.run().end(seat);
                        session.toMenu();
                    })));
        }
        if (session.allows(Command.QUIT)) {
            items.add(Dialog.Item.action(
                    "Quit", play.suspends() ? "continue later" : "", () -> play.leave(session.pages::closeAll)));
        }
        return new Dialog("PAUSED", Color.CYAN, 40, List.of(), items, "Esc back");
    }

    private Dialog help() {
        Header game = play.game().game().header();
        List<Dialog.Note> notes = new ArrayList<>(Dialog.Note.wrapped(game.description(), HELP_WIDTH, 4, Color.WHITE));
        ScoreTable table = seat.run().table();
        if (table.ranks() || table.hasWinner()) {
            notes.add(new Dialog.Note(
                    table.hasWinner() ? "Play to win." : "The " + table.judging() + " score is the best.",
                    Color.SILVER));
        }
        List<Dialog.Item> items = new ArrayList<>();
        int players = seat.leads() ? table.players() : 1;
        for (int player = 1; player <= players; player++) {
            for (MenuScreen.Control control :
                    ControlLabels.of(game, session.prompts(), player, !session.controls.reportsReleases())) {
                items.add(Dialog.Item.action(
                        (players > 1 ? "P" + player + "  " : "") + control.meaning(),
                        control.key(),
                        session.pages::back));
            }
        }
        return new Dialog("HOW TO PLAY", Color.CYAN, HELP_WIDTH, notes, items, "Esc back");
    }

    @Override
    void back() {
        play.resume();
    }
}
