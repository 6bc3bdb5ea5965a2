package arcade.games.claim;

import static arcade.kit.Game.SECOND;
import static arcade.kit.show.ClassicGame.PAUSE;

import arcade.api.Color;
import arcade.games.claim.Round.Outcome;
import arcade.kit.maze.Cell;
import arcade.kit.show.Gauge;
import arcade.kit.show.StatusBar.Rival;
import java.util.List;

/**
 * Two markers on one field, of which the second may be the computer's. The most points win a round, when the goal is
 * reached or the time is up. A hit costs the line and a wait.
 */
final class Duel implements Contest {
    static final int ROUNDS_TO_WIN = 2;
    static final int TIME = 75 * SECOND;
    static final int WAIT = 2 * SECOND;

    /** Levels whose fields are the same for both sides. After so many rounds the match ends, however it stands. */
    private static final List<Integer> LEVELS = List.of(4, 8, 7, 4, 8);

    private static final List<Cell> STARTS = List.of(new Cell(0, 30), new Cell(Field.COLUMNS - 1, 12));

    private final ClaimGame game;
    private final int[] wins = new int[2];
    private final int[] points = new int[2];
    private int played;
    private int stepsLeft;

    Duel(ClaimGame game) {
        this.game = game;
    }

    @Override
    public void start() {
        Level level = new Level(LEVELS.get(played));
        Round round = new Round(level, level.picture().plan(), STARTS, game.random());
        points[0] = 0;
        points[1] = 0;
        stepsLeft = TIME;
        game.enter(round, "ROUND " + (played + 1), "THE MOST POINTS WIN, AT " + level.goal() + "% OR WHEN TIME IS UP");
        if (game.context().players() == 1) {
            // It tries harder once it has lost a round.
            game.seat(new Computer(round, round.markers().get(1), 5 + 2 * wins[0], PAUSE - SECOND / 2 * wins[0]));
        }
    }

    @Override
    public int earn(int player, int count) {
        points[player - 1] += count;
        if (isPerson(player)) {
            game.addPoints(player, count);
        }
        return count;
    }

    @Override
    public void punish(Marker marker) {
        game.after(WAIT, () -> {
            if (game.isPlaying()) {
                game.revive(marker);
            }
        });
    }

    @Override
    public void settle() {
        if (--stepsLeft > 0 && game.round().outcome() == Outcome.PLAYING) {
            return;
        }
        played++;
        int winner = leader(points);
        if (winner > 0) {
            wins[winner - 1]++;
        }
        boolean last = Math.max(wins[0], wins[1]) == ROUNDS_TO_WIN || played == LEVELS.size();
        game.reveal();
        game.after(ClaimGame.REVEAL, () -> announce(winner, " TAKES THE ROUND", points, PAUSE));
        game.after(ClaimGame.REVEAL + PAUSE, last ? this::finish : this::start);
    }

    /** Returns who has more, or 0. */
    private static int leader(int[] counts) {
        return counts[0] > counts[1] ? 1 : counts[1] > counts[0] ? 2 : 0;
    }

    private void finish() {
        int winner = leader(wins);
        announce(winner, " WINS!", wins, 2 * PAUSE);
        if (winner > 0 && isPerson(winner)) {
            game.declareWinner(winner);
        } else {
            game.declareNoWinner();
        }
    }

    private void announce(int winner, String deed, int[] counts, int steps) {
        String title = winner == 0 ? "A DRAW" : name(winner) + deed;
        game.effects()
                .banner(title, counts[0] + " TO " + counts[1], winner == 0 ? Color.WHITE : Art.color(winner), steps);
    }

    private boolean isPerson(int player) {
        return player <= game.context().players();
    }

    private String name(int player) {
        return isPerson(player) ? "P" + player : "CPU";
    }

    int wins(int player) {
        return wins[player - 1];
    }

    @Override
    public void showStatus() {
        game.status().setRivals(List.of(rival(1), rival(2)));
        game.status()
                .setNote(
                        "TIME " + (stepsLeft + SECOND - 1) / SECOND, stepsLeft > 10 * SECOND ? Color.CREAM : Color.RED);
    }

    private Rival rival(int player) {
        String standing = points[player - 1] + " " + Gauge.tally("♦", wins(player), ROUNDS_TO_WIN);
        return new Rival(name(player), standing, Art.color(player));
    }
}
