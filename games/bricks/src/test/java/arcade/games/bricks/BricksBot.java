package arcade.games.bricks;

import arcade.api.Button;
import arcade.games.testing.Bot;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Maze;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** Meets the ball that lands first, aims it at the wall, and fetches capsules when it has time. */
final class BricksBot implements Bot<BricksGame> {
    private static final double PADDLE_SPEED = 5.5;
    private static final int CHOICES = 12;

    private final int player;
    private final int stepsAStroke;
    private final double tolerance;
    private Set<Button> held = Set.of();
    private int heldSteps;
    private int waited;

    BricksBot(int player) {
        this(player, 1, 5);
    }

    private BricksBot(int player, int stepsAStroke, double tolerance) {
        this.player = player;
        this.stepsAStroke = stepsAStroke;
        this.tolerance = tolerance;
    }

    /** Returns one who has only a plain terminal, and starts, turns or stops the latched paddle six times a second. */
    static BricksBot typing(int player) {
        return new BricksBot(player, 10, 22);
    }

    @Override
    public Set<Button> buttons(BricksGame game) {
        Court court = game.court();
        if (court.balls().stream().anyMatch(ball -> ball.isRiding() && ball.player == player)) {
            return ++waited > 40 && waited % 2 == 0 ? Set.of(Button.A) : Set.of();
        }
        waited = 0;
        Paddle paddle = court.paddles().get(player - 1);
        double gap = goal(court, paddle) - paddle.centerX();
        Set<Button> wanted = Math.abs(gap) < tolerance ? Set.of() : Set.of(gap < 0 ? Button.LEFT : Button.RIGHT);
        if (++heldSteps >= stepsAStroke && !wanted.equals(held)) {
            held = wanted;
            heldSteps = 0;
        }
        return held;
    }

    /** Returns where the middle of a paddle should be. Of two, the nearer takes the first ball and the other the next. */
    private double goal(Court court, Paddle paddle) {
        List<Ball> balls = court.balls().stream()
                .filter(each -> each.y() < Paddle.TOP + Paddle.HEIGHT)
                .sorted(Comparator.comparingDouble(each -> distance(each, Paddle.TOP)))
                .toList();
        if (balls.isEmpty()) {
            return paddle.centerX();
        }
        double first = landing(balls.get(0), Paddle.TOP);
        boolean nearest = court.paddles().stream()
                .allMatch(other -> Math.abs(other.centerX() - first) >= Math.abs(paddle.centerX() - first));
        Ball ball = balls.get(nearest ? 0 : Math.min(1, balls.size() - 1));
        double landing = landing(ball, paddle.y());
        for (Capsule capsule : court.all(Capsule.class)) {
            double fall = (paddle.y() - capsule.y() - Capsule.HEIGHT) / Capsule.SPEED;
            double back = Math.abs(landing - capsule.centerX()) / PADDLE_SPEED;
            if (fall > -10 && fall + back < distance(ball, paddle.y()) / court.speed()) {
                return capsule.centerX();
            }
        }
        if (ball.dy() < 0) {
            return (ball.centerX() + Wall.MIDDLE) / 2;
        }
        double most = 0.78 - tolerance / 40;
        double share = Math.max(-most, Math.min(most, slantToTarget(court, ball, landing) / Ball.FLATTEST));
        return landing - share * (paddle.width() + Ball.SIZE) / 2;
    }

    /** Returns how far a ball flies before it lands, supposing that one on its way up soon turns. */
    private static double distance(Ball ball, double top) {
        return (top - Ball.SIZE - ball.y() + (ball.dy() < 0 ? 60 : 0)) / Math.abs(ball.dy());
    }

    private static double landing(Ball ball, double top) {
        double room = Wall.RIGHT - Wall.LEFT - Ball.SIZE;
        double folded = Math.abs(ball.x() - Wall.LEFT + ball.dx() * Math.max(0, distance(ball, top))) % (2 * room);
        return Wall.LEFT + Math.min(folded, 2 * room - folded) + Ball.SIZE / 2.0;
    }

    /** The ball's slant picks among the lowest bricks, so a shot that steel blocks is not tried again and again. */
    private static double slantToTarget(Court court, Ball ball, double landing) {
        int whim = (int) Math.abs(ball.dx() * 1e6);
        double x = landing + (whim % 5 == 0 ? whim % 301 - 150 : 0);
        Warden warden = court.warden().orElse(null);
        if (warden != null) {
            return Math.toDegrees(StrictMath.atan2(warden.centerX() - x, Paddle.TOP - warden.centerY()));
        }
        Maze<Brick> bricks = court.wall().bricks();
        List<Cell> cells = new ArrayList<>();
        for (int index = bricks.rows() * Wall.COLUMNS - 1; index >= 0 && cells.size() < CHOICES; index--) {
            if (bricks.get(index % Wall.COLUMNS, index / Wall.COLUMNS).isBreakable()) {
                cells.add(new Cell(index % Wall.COLUMNS, index / Wall.COLUMNS));
            }
        }
        if (cells.isEmpty()) {
            return 0;
        }
        Cell cell = cells.get(whim % cells.size());
        return Math.toDegrees(StrictMath.atan2(Wall.centerX(cell) - x, Paddle.TOP - Wall.centerY(cell)));
    }
}
