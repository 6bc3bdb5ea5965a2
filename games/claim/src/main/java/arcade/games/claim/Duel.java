package arcade.games.claim;

import static arcade.kit.Game.SECOND;
import static arcade.kit.show.ClassicGame.PAUSE;

import arcade.api.Color;
import arcade.games.claim.Round.Outcome;
import arcade.kit.Steps;
import arcade.kit.maze.Cell;
import arcade.kit.show.Match;
import arcade.kit.show.StatusBar.Rival;
import java.util.List;
import java.util.OptionalInt;

/**
 * Two markers on one field, of which the second may be the computer's. The most points win a round, when the goal is
 * reached or the time is up. A hit costs the line and a wait.
 */
final class Duel implements Mode {
    static final int ROUNDS_TO_WIN = 2;
    static final int TIME = 75 * SECOND;
    static final int WAIT = 2 * SECOND;

    /** Levels whose fields are the same for both sides. After so many rounds the match ends, however it stands. */
    private static final List<Integer> LEVELS = List.of(4, 8, 7, 4, 8);

    private static final List<Cell> STARTS = List.of(new Cell(0, 30), new Cell(Field.COLUMNS - 1, 12));

    private final ClaimGame game;
    private final Match match = new Match(2, ROUNDS_TO_WIN, LEVELS.size());
    private final int[] points = new int[2];

    private int stepsLeft;

    Duel(ClaimGame game) {
        this.game = game;
    }

    @Override
    public void start() {
        Level level = new Level(LEVELS.get(match.played()));
        Round round = new Round(level, level.picture().plan(), STARTS, game.random());
        points[0] = 0;
        points[1] = 0;
        stepsLeft = TIME;
        game.enter(
                round,
                "ROUND " + (match.played() + 1),
                "THE MOST POINTS WIN, AT " + level.goal() + "% OR WHEN TIME IS UP");
        if (game.context().players() == 1) {
            // It tries harder once it has lost a round.
            game.setComputer(
                    new Computer(round, round.markers().get(1), 5 + 2 * wins(1), PAUSE - SECOND / 2 * wins(1)));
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
    public void handleHit(Marker marker) {
        game.after(WAIT, () -> {
            if (game.isPlaying()) {
                game.revive(marker);
            }
        });
    }

    @Override
    public void checkOutcome() {
        if (--stepsLeft > 0 && game.round().outcome() == Outcome.PLAYING) {
            return;
        }
        OptionalInt leader = Match.leaderOf(points);
        leader.ifPresentOrElse(match::win, match::draw);
        game.reveal();
        game.after(ClaimGame.REVEAL, () -> announce(leader, " TAKES THE ROUND", points[0] + " TO " + points[1], PAUSE));
        game.after(ClaimGame.REVEAL + PAUSE, match.isOver() ? this::finish : this::start);
    }

    private void finish() {
        OptionalInt leader = match.leader();
        announce(leader, " WINS!", wins(1) + " TO " + wins(2), 2 * PAUSE);
        if (leader.isPresent() && isPerson(leader.getAsInt() + 1)) {
            game.winAfter(1, leader.getAsInt() + 1);
        } else {
            game.endAfter(PAUSE);
        }
    }

    private void announce(OptionalInt leader, String verdict, String detail, int steps) {
        if (leader.isEmpty()) {
            game.effects().banner("A DRAW", detail, Color.WHITE, steps);
        } else {
            int player = leader.getAsInt() + 1;
            game.effects().banner(name(player) + verdict, detail, Art.color(player), steps);
        }
    }

    private boolean isPerson(int player) {
        return player <= game.context().players();
    }

    private String name(int player) {
        return isPerson(player) ? "P" + player : "CPU";
    }

    int wins(int player) {
        return match.wins(player - 1);
    }

    @Override
    public void showStatus() {
        game.status().setRivals(List.of(rival(1), rival(2)));
        game.status().setNote("TIME " + Steps.toSeconds(stepsLeft), stepsLeft > 10 * SECOND ? Color.CREAM : Color.RED);
    }

    private Rival rival(int player) {
        String standing = points[player - 1] + " " + match.tally("♦", player - 1);
        return new Rival(name(player), standing, Art.color(player));
    }
}
