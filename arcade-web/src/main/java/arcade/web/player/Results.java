package arcade.web.player;

import arcade.api.Color;
import arcade.api.GameMode.ScoreFormat;
import arcade.core.screens.Dialog;
import arcade.core.screens.Words;
import arcade.core.store.ScoreTable;
import arcade.runtime.step.RunStart;
import arcade.runtime.step.Stepper;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/** What the game-over dialog says. */
final class Results {
    private Results() {}

    static List<Dialog.Note> of(Stepper game, RunStart start) {
        ScoreTable table = ScoreTable.of(game.header(), start.choice());
        ScoreFormat format = Words.scoreFormat(game.header(), start.choice());
        List<Dialog.Note> notes = new ArrayList<>();
        if (!table.hasWinner()) {
            notes.add(new Dialog.Note(Words.result(game.score(), format), Color.WHITE));
        }
        game.standings().filter(all -> all.players() > 1 || table.hasWinner()).ifPresent(all -> {
            for (int player = 1; player <= all.players(); player++) {
                boolean won = all.hasWon(player);
                notes.add(new Dialog.Note(
                        (won ? "★ " : "  ") + "Player " + player + Words.padLeft(format.format(all.score(player)), 12)
                                + (won ? "  wins" : "      "),
                        won ? Color.YELLOW : Color.SILVER));
            }
        });
        OptionalLong best = start.bestScore();
        if (table.ranks() && best.isPresent() && !SavedData.beats(table, game.score(), best.getAsLong())) {
            notes.add(new Dialog.Note("Your best: " + format.format(best.getAsLong()), Color.CYAN));
        } else if (table.ranks() && game.score() != 0) {
            notes.add(new Dialog.Note("★ NEW BEST ★", Color.YELLOW));
        }
        return notes;
    }
}
