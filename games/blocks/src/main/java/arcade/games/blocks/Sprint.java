package arcade.games.blocks;

import static arcade.api.GameMode.ScoreFormat.TIME;

import arcade.api.Color;
import arcade.kit.Game;
import arcade.kit.Steps;
import java.util.List;
import java.util.Set;

/** Forty lines against the clock. The score is the time in milliseconds, so a full well costs time and never ends the run. */
final class Sprint extends Mode {
    static final int LINES = 40;
    static final int PENALTY = 10 * Game.SECOND;
    static final int LIMIT = 600 * Game.SECOND;

    private int steps;

    Sprint(BlocksGame game) {
        super(game);
    }

    @Override
    void start() {
        beginRound(1, "SPRINT", LINES + " LINES, AS FAST AS YOU CAN");
    }

    private int linesLeft() {
        return Math.max(0, LINES - fields().get(0).lines());
    }

    @Override
    void play(List<Set<Move>> moves) {
        if (step(0, moves.get(0), 1).contains(new GameEvent.ToppedOut())) {
            steps += PENALTY;
            fields().get(0).startOver();
            game.feedback().say("+10 SECONDS", Color.RED);
        }
        steps = Math.min(LIMIT, steps + 1);
        game.setScore(Steps.toMillis(steps));
        if (linesLeft() == 0) {
            game.feedback().celebrate(2 * PAUSE);
            endRound("FINISHED!", TIME.format(game.score()), Color.YELLOW, 2 * PAUSE, game::gameOver);
        } else if (steps == LIMIT) {
            endRound("TIME IS UP", linesLeft() + " LINES LEFT", Color.RED, PAUSE, game::gameOver);
        }
    }

    @Override
    List<Figure> figures(int side) {
        return List.of(
                new Figure("TIME", TIME.format(game.score())),
                new Figure(
                        "BEST",
                        game.context().bestScore().isPresent()
                                ? TIME.format(game.context().bestScore().getAsLong())
                                : "-"),
                new Figure("TO GO", Integer.toString(linesLeft())));
    }

    @Override
    int stage() {
        return linesLeft() > 10 ? 1 : 2;
    }

    @Override
    String heading(int side) {
        return "SPRINT";
    }
}
