package arcade.games.bricks;

import arcade.api.Button;
import arcade.games.testing.Bot;
import arcade.kit.maze.Cell;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Meets the ball that lands first, aims it at the wall, and fetches capsules when it has time. */
final class BricksBot implements Bot<BricksGame> {
    private static final double PADDLE_SPEED = 5.5;

    private int waited;

    @Override
    public Set<Button> buttons(BricksGame game) {
        Court court = game.court();
        if (court.isServing()) {
            return ++waited > (game.level() == 1 ? 10 : 50) ? Set.of(Button.A) : Set.of();
        }
        waited = 0;
        double gap = goal(court) - court.paddle().centerX();
        return Math.abs(gap) < 5 ? Set.of() : Set.of(gap < 0 ? Button.LEFT : Button.RIGHT);
    }

    /** Returns where the middle of the paddle should be. */
    static double goal(Court court) {
        Paddle paddle = court.paddle();
        Ball ball = court.balls().stream()
                .filter(each -> each.y() < Paddle.TOP + Paddle.HEIGHT)
                .min(Comparator.comparingDouble(BricksBot::distance))
                .orElse(null);
        if (ball == null) {
            return paddle.centerX();
        }
        double landing = landing(ball);
        for (Capsule capsule : court.capsules()) {
            double fall = (Paddle.TOP - capsule.y() - Capsule.HEIGHT) / Capsule.SPEED;
            double back = Math.abs(landing - capsule.centerX()) / PADDLE_SPEED;
            if (fall > -10 && fall + back < distance(ball) / court.speed()) {
                return capsule.centerX();
            }
        }
        if (ball.dy() < 0) {
            return (ball.centerX() + (Wall.LEFT + Wall.RIGHT) / 2.0) / 2;
        }
        double share = Math.max(-0.65, Math.min(0.65, slantToBrick(court.wall(), ball) / Ball.FLATTEST));
        return landing - share * (paddle.width() + Ball.SIZE) / 2;
    }

    /** Returns how far a ball flies before it lands, supposing that one on its way up soon turns. */
    private static double distance(Ball ball) {
        return (Paddle.TOP - Ball.SIZE - ball.y() + (ball.dy() < 0 ? 60 : 0)) / Math.abs(ball.dy());
    }

    private static double landing(Ball ball) {
        double room = Wall.RIGHT - Wall.LEFT - Ball.SIZE;
        double folded = Math.abs(ball.x() - Wall.LEFT + ball.dx() * Math.max(0, distance(ball))) % (2 * room);
        return Wall.LEFT + Math.min(folded, 2 * room - folded) + Ball.SIZE / 2.0;
    }

    /** The ball's slant picks the brick, so a shot that steel blocks is not tried again and again. */
    private static double slantToBrick(Wall wall, Ball ball) {
        List<Cell> cells = Stream.of(Brick.values())
                .filter(Brick::isBreakable)
                .flatMap(brick -> wall.bricks().findAll(brick).stream())
                .toList();
        if (cells.isEmpty()) {
            return 0;
        }
        int whim = (int) Math.abs(ball.dx() * 1e6);
        Cell cell = cells.get(whim % cells.size());
        double x = landing(ball) + (whim % 5 == 0 ? whim % 301 - 150 : 0);
        return Math.toDegrees(StrictMath.atan2(Wall.centerX(cell) - x, Paddle.TOP - Wall.centerY(cell)));
    }
}
