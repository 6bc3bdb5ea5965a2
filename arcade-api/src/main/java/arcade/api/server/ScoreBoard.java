package arcade.api.server;

import java.util.List;

/**
 * The top of one score table. All its texts come from players and plugins, and must be shown as text.
 *
 * @param table the mode and the number of players, or the day of a challenge; it may be empty
 */
public record ScoreBoard(String game, String table, List<Row> rows) {
    /** One score, as the game writes it, and whether its replay has been verified. */
    public record Row(String player, String score, boolean verified) {}
}
