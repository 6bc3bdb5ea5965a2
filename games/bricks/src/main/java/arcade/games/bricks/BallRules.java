package arcade.games.bricks;

import arcade.games.bricks.GameEvent.Surface;
import arcade.kit.Answer;
import arcade.kit.Contact;
import arcade.kit.Game;
import arcade.kit.Walls;
import arcade.kit.World;
import arcade.kit.maze.Cell;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * What a ball does when it meets something.
 *
 * <p>No rally goes round in circles. While nothing breaks, bounces go a little astray; and a ball that is kept from the
 * paddle by what it cannot break {@linkplain Ball#isGhost passes through that}.
 */
final class BallRules {
    private static final int STRAY_STEPS = 4 * Game.SECOND;

    private final Court court;
    private final BrickRules bricks;
    private final RandomGenerator random;

    BallRules(Court court, BrickRules bricks, RandomGenerator random) {
        this.court = court;
        this.bricks = bricks;
        this.random = random;
    }

    void applyIn(World world) {
        world.onTouch(Ball.class, Walls.class, (ball, walls, contact) -> meetWall(ball, contact));
        world.onTouch(Ball.class, Paddle.class, (ball, paddle, contact) -> meetPaddle(ball, paddle));
        world.onTouch(Ball.class, Drifter.class, (ball, drifter) -> {
            court.strike(drifter, ball.player);
            ball.aim(Math.copySign(random.nextDouble(20, 50), -ball.slant()));
        });
        world.onTouch(Ball.class, Warden.class, (ball, warden, contact) -> {
            ball.bounce(contact);
            court.strike(warden, ball.player);
            return contact.mover() instanceof Ball ? contact.slide() : Answer.CONTINUE;
        });
    }

    private Answer meetWall(Ball ball, Contact contact) {
        Cell cell = Wall.cellOf(contact);
        Brick brick = court.wall().get(cell);
        boolean burning = court.powers().has(Power.FIRE);
        if (Wall.isFrame(cell)) {
            reportBounce(Surface.FRAME, ball);
        } else if (!brick.isBreakable() && ball.isGhost()) {
            return Answer.CONTINUE;
        } else if (brick == Brick.PORTAL) {
            return teleport(ball, cell);
        } else if (brick == Brick.BUMPER) {
            ball.kick(random.nextDouble(-50, 50));
            reportBounce(Surface.BUMPER, ball);
        } else {
            bricks.hit(cell, burning, ball.player);
        }
        if (brick.isBreakable()) {
            ball.madeProgress();
            if (burning) {
                return Answer.CONTINUE;
            }
        }
        if (court.quietSteps() > STRAY_STEPS) {
            ball.aim(ball.slant() + random.nextDouble(-5, 5));
        }
        ball.bounce(contact);
        return contact.slide();
    }

    /** Portals are paired from both ends in reading order, so the lowest leads to the highest. */
    private Answer teleport(Ball ball, Cell entrance) {
        if (ball.enterPortal()) {
            List<Cell> portals = court.wall().bricks().findAll(Brick.PORTAL);
            Cell exit = portals.get(portals.size() - 1 - portals.indexOf(entrance));
            reportBounce(Surface.PORTAL, ball);
            ball.placeCenter(Wall.centerX(exit), Wall.centerY(exit));
            reportBounce(Surface.PORTAL, ball);
        }
        return Answer.CONTINUE;
    }

    private Answer meetPaddle(Ball ball, Paddle paddle) {
        if (ball.dy() < 0) {
            return Answer.CONTINUE;
        }
        boolean onTip = paddle.isOnTip(ball);
        court.countReturn(onTip);
        ball.player = paddle.player;
        ball.launch(paddle.slantFor(ball));
        reportBounce(onTip ? Surface.TIP : Surface.PADDLE, ball);
        return Answer.STOP;
    }

    /** Saves or loses a ball that has gone past the paddles. */
    void checkFloor(Ball ball) {
        if (court.powers().has(Power.NET) && ball.dy() > 0 && ball.y() + Ball.SIZE >= Court.NET_TOP) {
            court.powers().end(Power.NET);
            ball.launch(ball.slant());
            reportBounce(Surface.NET, ball);
        } else if (ball.isOutside()) {
            ball.remove();
            court.report(new GameEvent.Missed(ball.centerX()));
        }
    }

    private void reportBounce(Surface surface, Ball ball) {
        court.report(new GameEvent.Bounced(surface, ball.centerX(), ball.centerY()));
    }
}
