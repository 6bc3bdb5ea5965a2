package arcade.games.blocks;

import arcade.api.Color;
import arcade.kit.show.Jingles;
import java.util.List;
import java.util.Set;

/** Fifteen levels of ten lines, from dusk to dawn, for points. */
final class Marathon extends Mode {
    static final int LINES = 150;
    static final int BONUS = 50_000;

    Marathon(BlocksGame game) {
        super(game);
    }

    @Override
    void start() {
        beginRound(1, "MARATHON", LINES + " LINES UNTIL DAWN");
    }

    private int lines() {
        return Math.min(LINES, fields().get(0).lines());
    }

    int level() {
        return Math.min(SPEEDS.size(), 1 + lines() / 10);
    }

    @Override
    void play(List<Set<Move>> moves) {
        int level = level();
        for (GameEvent event : step(0, moves.get(0), level)) {
            if (event instanceof GameEvent.Fell fell) {
                game.addScore(fell.move() == Move.DROP ? 2L * fell.rows() : fell.rows());
            } else if (event instanceof GameEvent.Cleared cleared) {
                game.addScore((long) level * cleared.clear().points());
            } else if (event instanceof GameEvent.ToppedOut) {
                game.play(Jingles.GAME_OVER);
                endRound("TOPPED OUT", lines() + " OF " + LINES + " LINES", Color.RED, PAUSE, game::gameOver);
            }
        }
        if (lines() == LINES) {
            game.addScore(BONUS);
            game.feedback().celebrate(3 * PAUSE);
            endRound("GOOD MORNING!", "BONUS " + BONUS, Color.YELLOW, 3 * PAUSE, game::gameOver);
        } else if (level() > level) {
            game.feedback().levelUp(level());
        }
    }

    @Override
    List<Figure> figures(int side) {
        return List.of(
                new Figure("SCORE", Long.toString(game.score())),
                new Figure(
                        "BEST",
                        Long.toString(Math.max(
                                game.score(), game.context().bestScore().orElse(0)))),
                new Figure("LEVEL", Integer.toString(level())),
                new Figure("LINES", lines() + "/" + LINES));
    }

    @Override
    int stage() {
        return (level() - 1) / 5;
    }

    @Override
    String heading(int side) {
        return "MARATHON";
    }
}
