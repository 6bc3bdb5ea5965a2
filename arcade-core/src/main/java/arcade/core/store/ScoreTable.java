package arcade.core.store;

import arcade.api.Header;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Names a table, which holds only scores that compare.
 *
 * @param rules the version of the game's rules
 * @param mode the id of the mode, or empty for a game without modes
 * @param category {@link #NORMAL} or {@link #REWOUND}
 * @param judging {@link #HIGHEST} or {@link #LOWEST}: which score is the best
 */
public record ScoreTable(String game, int rules, String mode, int players, String category, String judging) {
    static final String NORMAL = "normal";
    static final String REWOUND = "rewound";
    static final String HIGHEST = "highest";
    static final String LOWEST = "lowest";

    static final String COLUMNS = "game, rules, mode, players, category, judging";

    /** Returns the table that a new run of this version of a game is ranked in. */
    public static ScoreTable of(Header game) {
        return of(game.id(), game.lowestScoreWins());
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

    public ScoreTable rewound() {
        return new ScoreTable(game, rules, mode, players, REWOUND, judging);
    }

    public boolean isRewound() {
        return category.equals(REWOUND);
    }

    public boolean lowestWins() {
        return judging.equals(LOWEST);
    }
}
