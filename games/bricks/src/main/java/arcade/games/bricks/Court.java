package arcade.games.bricks;

import arcade.api.Header;
import arcade.games.bricks.News.Surface;
import arcade.kit.Answer;
import arcade.kit.Contact;
import arcade.kit.Game;
import arcade.kit.Walls;
import arcade.kit.World;
import arcade.kit.maze.Cell;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/**
 * The rules for one life: from the serve until the wall is down or the last ball is lost.
 *
 * <p>No rally goes round in circles. While nothing breaks, bounces go a little astray and lasers are dropped; and a
 * ball that steel keeps from the paddle {@linkplain Ball#isGhost passes through it}.
 */
final class Court {
    static final int MAX_BALLS = 12;
    static final int SERVE_STEPS = 5 * Game.SECOND;
    static final int HELP_STEPS = 10 * Game.SECOND;
    static final int CAPSULE_POINTS = 50;
    static final int NET_TOP = 372;
    static final double TOP_SPEED = 7.5;

    private static final int STRAY_STEPS = 4 * Game.SECOND;
    private static final int FUSE_STEPS = 5;
    private static final int RELOAD_STEPS = 28;
    private static final int MAX_CAPSULES = 3;
    private static final double SPLIT_DEGREES = 24;

    private final World world;
    private final Wall wall;
    private final RandomGenerator random;
    private final double firstSpeed;
    private final Paddle paddle = new Paddle();
    private final Chain chain = new Chain();
    private final Map<Power, Integer> expiries = new EnumMap<>(Power.class);
    private final Deque<Power> deck = new ArrayDeque<>();
    private final List<News> news = new ArrayList<>();
    private boolean serving = true;
    private int returns;
    private int quietSteps;
    private int bricksToCapsule = 3;

    Court(Wall wall, int level, RandomGenerator random) {
        this.wall = wall;
        this.random = random;
        firstSpeed = 3.2 + 0.2 * (level - 1);
        if (level == 1) {
            // A beginner's first capsule is the best.
            deck.add(Power.MULTI);
        }
        world = new World(Header.DEFAULT_WIDTH, Header.DEFAULT_HEIGHT, 0);
        wall.addTo(world);
        world.add(paddle).moveTo(world.width() / 2.0);
        carry(world.add(new Ball(this)));
        world.onTouch(Ball.class, Walls.class, (ball, walls, contact) -> meetWall(ball, contact));
        world.onTouch(Ball.class, Paddle.class, (ball, unused, contact) -> meetPaddle(ball));
        world.onTouch(Bolt.class, Walls.class, (bolt, walls, contact) -> {
            hit(Wall.cellOf(contact), false);
            return Answer.DEAD;
        });
        world.onTouch(Capsule.class, Paddle.class, (capsule, unused) -> {
            capsule.remove();
            grant(capsule.power());
        });
    }

    /** Plays one step, once the paddle has been steered, and returns what has happened since the last. */
    List<News> step() {
        paddle.stretchTo(has(Power.WIDE) ? Paddle.WIDE : has(Power.TINY) ? Paddle.TINY : Paddle.NORMAL);
        if (serving) {
            carry(balls().get(0));
            if (world.steps() >= SERVE_STEPS) {
                serve();
            }
        } else if (++quietSteps % HELP_STEPS == 0) {
            drop(Power.LASER, random.nextInt(Wall.LEFT + Capsule.WIDTH, Wall.RIGHT - Capsule.WIDTH), Wall.TOP + 8);
        }
        if (has(Power.LASER) && world.steps() % RELOAD_STEPS == 0) {
            world.add(new Bolt()).placeCenter(paddle.x() + 4, Paddle.TOP - 8);
            world.add(new Bolt()).placeCenter(paddle.x() + paddle.width() - 4, Paddle.TOP - 8);
            news.add(new News.Fired());
        }
        world.step();
        List<News> latest = List.copyOf(news);
        news.clear();
        return latest;
    }

    private void carry(Ball ball) {
        ball.placeCenter(paddle.centerX(), Paddle.TOP - Ball.SIZE / 2.0);
        ball.launch(paddle.centerX() <= world.width() / 2.0 ? 20 : -20);
    }

    /** Lets go of the ball, if the paddle holds it. It leans towards the middle of the court. */
    void serve() {
        if (serving) {
            carry(balls().get(0));
            serving = false;
            news.add(new News.Served());
        }
    }

    private Answer meetWall(Ball ball, Contact contact) {
        Cell cell = Wall.cellOf(contact);
        Brick brick = wall.get(cell);
        if (brick == Brick.STEEL && ball.isGhost()) {
            return Answer.CONTINUE;
        }
        hit(cell, has(Power.FIRE));
        if (brick.isBreakable()) {
            ball.madeProgress();
            if (has(Power.FIRE)) {
                return Answer.CONTINUE;
            }
        } else if (Wall.isFrame(cell)) {
            report(Surface.FRAME, ball);
        }
        if (quietSteps > STRAY_STEPS) {
            ball.aim(ball.slant() + random.nextDouble(-5, 5));
        }
        ball.bounce(contact);
        return contact.slide();
    }

    private Answer meetPaddle(Ball ball) {
        if (ball.dy() < 0) {
            return Answer.CONTINUE;
        }
        boolean onTip = paddle.isOnTip(ball);
        if (!onTip) {
            chain.halve();
        }
        returns++;
        ball.launch(paddle.slantFor(ball));
        report(onTip ? Surface.TIP : Surface.PADDLE, ball);
        return Answer.STOP;
    }

    /** Saves or loses a ball that has gone past the paddle. */
    void checkFloor(Ball ball) {
        if (has(Power.NET) && ball.dy() > 0 && ball.y() + Ball.SIZE >= NET_TOP) {
            expiries.remove(Power.NET);
            ball.launch(ball.slant());
            report(Surface.NET, ball);
        } else if (ball.isOutside()) {
            ball.remove();
            news.add(new News.Missed(ball.centerX()));
        }
    }

    private void report(Surface surface, Ball ball) {
        news.add(new News.Bounced(surface, ball.centerX(), ball.centerY()));
    }

    /** Hits whatever is in a cell. A hard hit breaks a tough brick at once. */
    private void hit(Cell cell, boolean hard) {
        Brick brick = wall.get(cell);
        if (brick == Brick.NONE) {
            return;
        }
        int points = 0;
        if (brick.isBreakable()) {
            quietSteps = 0;
            wall.reduce(cell, hard ? Brick.NONE : brick.afterHit());
        }
        if (wall.get(cell) == Brick.NONE) {
            points = brick.points() * multiplier();
            chain.extend();
            dealFrom(cell);
        }
        if (brick == Brick.BOMB) {
            world.after(FUSE_STEPS, () -> blast(cell));
        }
        news.add(new News.Hit(brick, cell, points));
    }

    private void blast(Cell bomb) {
        for (int row = bomb.row() - 1; row <= bomb.row() + 1; row++) {
            for (int column = bomb.column() - 1; column <= bomb.column() + 1; column++) {
                hit(new Cell(column, row), true);
            }
        }
    }

    private void dealFrom(Cell cell) {
        if (--bricksToCapsule > 0 || world.count(Capsule.class) >= MAX_CAPSULES) {
            return;
        }
        if (deck.isEmpty()) {
            deck.addAll(Power.shuffled(random));
        }
        bricksToCapsule = random.nextInt(6, 12);
        drop(deck.remove(), Wall.centerX(cell), Wall.centerY(cell));
    }

    private void drop(Power power, int x, int y) {
        world.add(new Capsule(power)).placeCenter(x, y);
    }

    /** Gives the player a power. Lives are for the game to count. */
    void grant(Power power) {
        news.add(new News.Caught(power, paddle.centerX(), CAPSULE_POINTS * multiplier()));
        expiries.put(power, world.steps() + power.steps());
        switch (power) {
            case MULTI -> split();
            case WIDE -> expiries.remove(Power.TINY);
            case TINY -> expiries.remove(Power.WIDE);
            default -> {}
        }
    }

    /** The new balls all go up, so that a capsule caught late is not wasted. */
    private void split() {
        for (Ball ball : balls()) {
            double middle = Math.copySign(Math.min(Math.abs(ball.slant()), Ball.FLATTEST / 2), ball.slant());
            for (int side = -1; side <= 1 && world.count(Ball.class) < MAX_BALLS; side += 2) {
                Ball twin = world.add(new Ball(this), ball.x(), ball.y());
                twin.launch(middle + side * SPLIT_DEGREES);
                if (ball.isGhost()) {
                    // It may be inside steel, where no other ball can be.
                    twin.placeCenter(paddle.centerX(), Paddle.TOP - Ball.SIZE);
                }
            }
        }
    }

    /** Returns the balls' speed in pixels a step. It rises with the level, and with each return. */
    double speed() {
        double speed = Math.min(TOP_SPEED, firstSpeed + Math.min(1.6, 0.04 * returns));
        // A slow ball picks up again over its last two seconds.
        return speed * (1 - 0.35 * Math.min(1, stepsLeft(Power.SLOW) / (2.0 * Game.SECOND)));
    }

    int multiplier() {
        return chain.multiplier() * (has(Power.TINY) ? 2 : 1);
    }

    boolean has(Power power) {
        return stepsLeft(power) > 0;
    }

    int stepsLeft(Power power) {
        return Math.max(0, expiries.getOrDefault(power, 0) - world.steps());
    }

    boolean isServing() {
        return serving;
    }

    boolean isCleared() {
        return wall.standing() == 0;
    }

    boolean isLost() {
        return !isCleared() && world.count(Ball.class) == 0;
    }

    boolean isFinished() {
        return isCleared() || isLost();
    }

    Wall wall() {
        return wall;
    }

    Paddle paddle() {
        return paddle;
    }

    Chain chain() {
        return chain;
    }

    List<Ball> balls() {
        return world.all(Ball.class);
    }

    List<Capsule> capsules() {
        return world.all(Capsule.class);
    }

    List<Bolt> bolts() {
        return world.all(Bolt.class);
    }
}
