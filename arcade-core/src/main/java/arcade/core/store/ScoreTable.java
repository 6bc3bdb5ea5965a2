package arcade.core.store;

import arcade.api.GameMode;
import arcade.api.Header;
import arcade.runtime.step.ModeChoice;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Names a table, which holds only scores that compare.
 *
 * @param rules the version of the game's rules
 * @param mode the id of the mode, or empty for a game without modes
 * @param category {@link #NORMAL}, or else what sets its runs apart, between spaces, as in "daily:2027-01-31 slowed:75 rewound"
 * @param judging {@link #HIGHEST} or {@link #LOWEST} for which score is the best, or "winner" or "none" if no run is ranked
 */
public record ScoreTable(String game, int rules, String mode, int players, String category, String judging) {
    private static final String NORMAL = "normal";
    private static final String REWOUND = "rewound";
    private static final String IMPORTED = "imported";
    private static final String DAILY = "daily:";
    private static final String SLOWED = "slowed:";
    static final String HIGHEST = "highest";
    static final String LOWEST = "lowest";
    private static final String WINNER = "winner";

    static final String COLUMNS = "game, rules, mode, players, category, judging";

    /** Returns the table of a new run of this version of a game. */
    public static ScoreTable of(Header game, ModeChoice choice) {
        GameMode.Judging plain =
                game.lowestScoreWins() ? GameMode.Judging.LOWEST_SCORE : GameMode.Judging.HIGHEST_SCORE;
        String judging = switch (choice.modeIn(game).map(GameMode::judging).orElse(plain)) {
            case HIGHEST_SCORE -> HIGHEST;
            case LOWEST_SCORE -> LOWEST;
            case WINNER -> WINNER;
            case NONE -> "none";
        };
        return new ScoreTable(game.id(), game.rulesVersion(), choice.mode(), choice.players(), NORMAL, judging);
    }

    /** Returns the tables in which this version of a game ranks clean runs, in the order of its modes. */
    public static List<ScoreTable> all(Header game) {
        List<ScoreTable> tables = new ArrayList<>();
        for (ModeChoice choice : ModeChoice.all(game)) {
            tables.add(of(game, choice));
        }
        tables.removeIf(table -> !table.ranks());
        return tables;
    }

    /** Returns the table that stands for a game: the first that ranks runs, if any does. */
    public static ScoreTable of(Header game) {
        List<ScoreTable> tables = all(game);
        return tables.isEmpty() ? of(game, ModeChoice.first(game)) : tables.get(0);
    }

    public static ScoreTable of(String game, boolean lowestWins) {
        return new ScoreTable(game, 0, "", 1, NORMAL, lowestWins ? LOWEST : HIGHEST);
    }

    /** Reads {@link #COLUMNS} from the start of a row. */
    static ScoreTable read(ResultSet row) throws SQLException {
        return new ScoreTable(
                Database.text(row, 1),
                row.getInt(2),
                Database.text(row, 3),
                row.getInt(4),
                Database.text(row, 5),
                Database.text(row, 6));
    }

    /** Returns the values of {@link #COLUMNS}, and then some more. */
    @Nullable
    Object[] values(@Nullable Object... more) {
        @Nullable
        Object[] all = Arrays.copyOf(new Object[] {game, rules, mode, players, category, judging}, 6 + more.length);
        System.arraycopy(more, 0, all, 6, more.length);
        return all;
    }

    public ScoreTable normal() {
        return new ScoreTable(game, rules, mode, players, NORMAL, judging);
    }

    public boolean isNormal() {
        return category.equals(NORMAL);
    }

    private ScoreTable with(String tag) {
        return new ScoreTable(game, rules, mode, players, isNormal() ? tag : category + " " + tag, judging);
    }

    /** Returns what follows a prefix in the category, or an empty text. */
    private String tagged(String prefix) {
        int at = category.indexOf(prefix);
        int end = category.indexOf(' ', at + 1);
        return at < 0 ? "" : category.substring(at + prefix.length(), end < 0 ? category.length() : end);
    }

    public ScoreTable rewound() {
        return isRewound() ? this : with(REWOUND);
    }

    public boolean isRewound() {
        return category.endsWith(REWOUND);
    }

    /** Returns the table of replays that were added from files. */
    public ScoreTable imported() {
        return with(IMPORTED);
    }

    public boolean isImported() {
        return category.equals(IMPORTED);
    }

    /** Returns the table of a day's challenge. */
    public ScoreTable on(LocalDate day) {
        return with(DAILY + day);
    }

    /** Returns the date of its challenge, or an empty text. */
    public String day() {
        return tagged(DAILY);
    }

    public boolean isDaily() {
        return !day().isEmpty();
    }

    /** Returns the table of runs at a percentage of the usual speed. */
    public ScoreTable atSpeed(int percent) {
        return percent == 100 ? this : with(SLOWED + percent);
    }

    public int speed() {
        return tagged(SLOWED).isEmpty() ? 100 : Integer.parseInt(tagged(SLOWED));
    }

    /** Names the category, as in "rewound runs at 75%". */
    public String describe() {
        return (isNormal() ? "clean " : isImported() ? "imported " : "") + (isRewound() ? "rewound " : "")
                + (isDaily() ? "daily " : "") + "runs" + (speed() == 100 ? "" : " at " + speed() + "%");
    }

    public ModeChoice choice() {
        return new ModeChoice(mode, players);
    }

    public boolean ranks() {
        return judging.equals(HIGHEST) || lowestWins();
    }

    public boolean hasWinner() {
        return judging.equals(WINNER);
    }

    public boolean lowestWins() {
        return judging.equals(LOWEST);
    }
}
