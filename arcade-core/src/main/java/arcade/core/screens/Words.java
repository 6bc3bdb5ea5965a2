package arcade.core.screens;

import arcade.api.Color;
import arcade.api.Event;
import arcade.api.GameMode;
import arcade.api.GameMode.ScoreFormat;
import arcade.api.Header;
import arcade.api.Text;
import arcade.core.base.Printable;
import arcade.runtime.render.TextWidth;
import arcade.runtime.step.ModeChoice;
import arcade.runtime.step.Ticks;
import java.util.List;

/** Fits text into cells. */
public final class Words {
    /** More characters than a screen holds. */
    private static final int LONGEST_WRAPPED = 16_384;

    private Words() {}

    static int width(String text) {
        return TextWidth.cells(text);
    }

    /** Returns one line of at most this many cells, ending in an ellipsis if it was cut. */
    public static String fit(String text, int cells) {
        String line = Printable.line(text);
        return width(line) <= cells ? line : line.substring(0, fitting(line, cells - 1)) + "…";
    }

    /** Returns how many chars fit, and at least one character's. */
    private static int fitting(String text, int cells) {
        int end = 0;
        for (int used = 0; end < text.length(); ) {
            int next = text.offsetByCodePoints(end, 1);
            used += width(text.substring(end, next));
            if (used > cells && end > 0) {
                break;
            }
            end = next;
        }
        return end;
    }

    /** Breaks text at spaces, or within a word that is too long, into a limited number of lines. */
    public static List<String> wrap(String text, int cells, int maxLines) {
        String line = Printable.line(text).strip();
        Text whole = Text.of(line.substring(0, Math.min(line.length(), LONGEST_WRAPPED)), 0, 0, Color.WHITE);
        String[] parts = whole.withWrap(cells * Text.CELL_WIDTH).text().split("\n", maxLines);
        parts[parts.length - 1] = fit(parts[parts.length - 1].replace('\n', ' '), cells);
        return line.isEmpty() ? List.of() : List.of(parts);
    }

    /** Pads or cuts to exactly this many cells. */
    public static String pad(String text, int cells) {
        String line = fit(text, cells);
        return line + " ".repeat(Math.max(0, cells - width(line)));
    }

    /** Puts spaces in front, up to this many cells. */
    public static String padLeft(String text, int cells) {
        return " ".repeat(Math.max(0, cells - width(text))) + text;
    }

    /** Writes a number with commas between its thousands. */
    public static String number(long value) {
        return ScoreFormat.NUMBER.format(value);
    }

    /** Returns how a game writes the scores of a mode. Those of a mode that it no longer has are numbers. */
    public static ScoreFormat scoreFormat(Header game, ModeChoice choice) {
        return choice.modeIn(game).map(GameMode::scoreFormat).orElse(ScoreFormat.NUMBER);
    }

    /** Writes a run's score after the word for it, as in "SCORE 1,200" or "TIME 1:23.45". */
    public static String result(long score, ScoreFormat format) {
        return (format == ScoreFormat.TIME ? "TIME " : "SCORE ") + format.format(score);
    }

    /** Writes how many can play a game at once, as in "1 player" or "1-4 players". */
    static String players(Header game) {
        int least = game.modes().isEmpty() ? 1 : Event.MAX_PLAYERS;
        int most = game.modes().isEmpty() ? game.players() : 1;
        for (GameMode mode : game.modes()) {
            least = Math.min(least, mode.minPlayers());
            most = Math.max(most, mode.maxPlayers());
        }
        return ModeChoice.range(least, most) + (most == 1 ? " player" : " players");
    }

    /** Returns a game's description, or else who made it. */
    static String about(Header game) {
        return game.description().isEmpty() && !game.author().isEmpty() ? "By " + game.author() : game.description();
    }

    /** Writes "1 score" or "2 scores". */
    public static String count(long value, String noun) {
        return number(value) + " " + noun + (value == 1 ? "" : "s");
    }

    /** Writes a score for a narrow table: a number in at most nine cells, in thousands, millions and so on if it must. */
    public static String brief(long value, ScoreFormat format) {
        if (format == ScoreFormat.TIME) {
            return fit(format.format(value), 10);
        }
        String digits = Long.toString(value);
        int thousands = digits.length() <= 9 ? 0 : (digits.length() - 6) / 3;
        return digits.substring(0, digits.length() - 3 * thousands)
                + (thousands == 0 ? "" : "kMGT".charAt(thousands - 1));
    }

    /** Writes a number of steps as minutes and seconds. */
    public static String time(long steps) {
        long seconds = steps / Ticks.PER_SECOND;
        return seconds / 60 + (seconds % 60 < 10 ? ":0" : ":") + seconds % 60;
    }

    /** Names a mode and its number of players, or returns an empty text for a game without modes. */
    public static String describe(Header game, ModeChoice choice) {
        String name = choice.modeIn(game).map(GameMode::name).orElse(choice.mode());
        return choice.players() == 1 ? name : name + " for " + choice.players();
    }
}
