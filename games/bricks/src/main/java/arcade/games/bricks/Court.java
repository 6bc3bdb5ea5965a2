package arcade.games.bricks;

import arcade.api.Header;
import arcade.kit.Actor;
import arcade.kit.Answer;
import arcade.kit.Game;
import arcade.kit.Walls;
import arcade.kit.World;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Maze;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** One wall and all that is in play before it: paddles, balls, capsules and foes. It lasts from life to life. */
final class Court {
    static final int MAX_BALLS = 12;
    static final int SERVE_STEPS = 5 * Game.SECOND;

    /** The steps in which nothing breaks before a laser is dropped. */
    static final int HELP_STEPS = 10 * Game.SECOND;

    static final int CAPSULE_POINTS = 50;
    static final int NET_TOP = 372;
    static final double TOP_SPEED = 7.5;

    private static final int RELOAD_STEPS = 28;
    private static final int DRIFTER_STEPS = 5 * Game.SECOND;
    private static final double SPLIT_DEGREES = 24;

    private final World world = new World(Header.DEFAULT_WIDTH, Header.DEFAULT_HEIGHT, 0);
    private final Wall wall;
    private final RandomGenerator random;
    private final BrickRules brickRules;
    private final BallRules ballRules;
    private final Dealer dealer;
    private final List<Paddle> paddles = new ArrayList<>();
    private final Powers powers = new Powers();
    private final List<GameEvent> events = new ArrayList<>();
    private Chain chain = new Chain();
    private @Nullable Warden warden;
    private int level;
    private int driftersLeft;
    private int lifeSteps;
    private int returns;
    private int quietSteps;

    Court(Wall wall, int level, int players, RandomGenerator random) {
        this.wall = wall;
        this.random = random;
        brickRules = new BrickRules(this, world, random);
        ballRules = new BallRules(this, brickRules, random);
        dealer = new Dealer(random, level == 1);
        wall.addTo(world);
        for (int player = 1; player <= players; player++) {
            paddles.add(world.add(new Paddle(player)));
        }
        ballRules.applyIn(world);
        world.onTouch(Bolt.class, Walls.class, (bolt, walls, contact) -> {
            brickRules.hit(Wall.cellOf(contact), false, bolt.player);
            return Answer.DEAD;
        });
        world.onTouch(Bolt.class, Foe.class, (bolt, foe) -> {
            bolt.remove();
            strike(foe, bolt.player);
        });
        world.onTouch(Capsule.class, Paddle.class, (capsule, paddle) -> {
            capsule.remove();
            grant(capsule.power(), paddle);
        });
        world.onTouch(Spark.class, Paddle.class, (spark, paddle) -> {
            spark.remove();
            paddle.stun();
            report(new GameEvent.Stunned(paddle));
        });
        setLevel(level);
        beginLife();
    }

    /** Takes the speed and the drifters of a level. */
    void setLevel(int level) {
        this.level = level;
        driftersLeft = Level.numbered(level).hasDrifters() ? 10 : 0;
        brickRules.renewGrowth();
    }

    /** From now on the court is cleared by beating the warden, and not by breaking the wall. */
    void addWarden() {
        warden = world.add(new Warden(this));
    }

    /** Gives each paddle a ball to serve, and takes away the powers, the chain and all that is flying. */
    void beginLife() {
        for (Class<? extends Actor> kind : List.of(Ball.class, Bolt.class, Capsule.class, Spark.class)) {
            world.removeAll(kind);
        }
        powers.endAll();
        chain = new Chain();
        lifeSteps = 0;
        returns = 0;
        quietSteps = 0;
        for (Paddle paddle : paddles) {
            paddle.reset(Wall.MIDDLE + 100 * (2 * paddle.player - 1 - paddles.size()));
            world.add(new Ball(this, paddle.player)).rideOn(paddle);
        }
    }

    /** Plays one step, once the paddles have been steered, and returns what has happened since the last. */
    List<GameEvent> step() {
        for (Paddle paddle : paddles) {
            paddle.stretchTo(powers.paddleWidth());
            if (lifeSteps == SERVE_STEPS) {
                serve(paddle.player);
            }
            if (powers.has(Power.LASER) && lifeSteps % RELOAD_STEPS == 0) {
                fire(paddle);
            }
        }
        lifeSteps++;
        if (isInPlay()) {
            stepPlay();
        }
        world.step();
        powers.step();
        List<GameEvent> latest = List.copyOf(events);
        events.clear();
        return latest;
    }

    private void stepPlay() {
        brickRules.step();
        if (++quietSteps % HELP_STEPS == 0) {
            drop(Power.LASER, random.nextInt(Wall.LEFT + Capsule.WIDTH, Wall.RIGHT - Capsule.WIDTH), Wall.TOP + 8);
        }
        if (driftersLeft > 0 && lifeSteps % DRIFTER_STEPS == 2 * Game.SECOND) {
            world.add(new Drifter(driftersLeft-- % 2 == 0 ? 1 : -1));
        }
    }

    private void fire(Paddle paddle) {
        world.add(new Bolt(paddle.player)).placeCenter(paddle.x() + 4, paddle.y() - 8);
        world.add(new Bolt(paddle.player)).placeCenter(paddle.x() + paddle.width() - 4, paddle.y() - 8);
        report(GameEvent.Noise.FIRED);
    }

    /** Lets go of a player's ball, if the paddle holds one. */
    void serve(int player) {
        for (Ball ball : balls()) {
            if (ball.isRiding() && ball.player == player) {
                ball.serve();
                report(GameEvent.Noise.SERVED);
            }
        }
    }

    void checkFloor(Ball ball) {
        ballRules.checkFloor(ball);
    }

    void report(GameEvent event) {
        events.add(event);
    }

    void noteProgress() {
        quietSteps = 0;
    }

    /** Adds a brick that has broken to the chain, drops any capsule that is due, and returns the brick's points. */
    int countBroken(Brick brick, Cell cell) {
        int points = brick.points() * multiplier();
        chain.extend();
        dealer.deal(world.count(Capsule.class)).ifPresent(power -> drop(power, Wall.centerX(cell), Wall.centerY(cell)));
        return points;
    }

    void countReturn(boolean onTip) {
        returns++;
        if (!onTip) {
            chain.halve();
        }
    }

    void strike(Foe foe, int player) {
        int points = foe.takeHit() * multiplier();
        if (points > 0) {
            noteProgress();
            report(new GameEvent.Struck(foe, player, points));
        }
    }

    private void drop(Power power, int x, int y) {
        world.add(new Capsule(power)).placeCenter(x, y);
    }

    void dropSpark(double x, double y, double dx) {
        world.add(new Spark(dx)).placeCenter(x, y);
        report(GameEvent.Noise.SPARKED);
    }

    /** Says whether a brick could be put in a cell: it is in the wall's grid, with no brick and no ball in it. */
    boolean isFree(Cell cell) {
        return wall.bricks().contains(cell)
                && wall.get(cell) == Brick.NONE
                && balls().stream().noneMatch(ball -> Wall.cellsUnder(ball).contains(cell));
    }

    /** Puts a layout's bricks back wherever there is room. */
    void rebuild(Maze<Brick> layout) {
        for (int row = 0; row < layout.rows(); row++) {
            for (int column = 0; column < layout.columns(); column++) {
                Cell cell = new Cell(column, row);
                if (layout.get(cell) != Brick.NONE && isFree(cell)) {
                    brickRules.build(cell, layout.get(cell));
                }
            }
        }
    }

    boolean canLowerWall() {
        return isInPlay() && !brickRules.isFuseBurning();
    }

    /** Moves the wall down by a row, under a new one. A ball that is in its way moves with it. */
    void lowerWall(List<Brick> row) {
        wall.lower(row);
        for (Ball ball : balls()) {
            if (Wall.cellsUnder(ball).stream().anyMatch(cell -> wall.get(cell) != Brick.NONE)) {
                ball.place(ball.x(), ball.y() + Wall.BRICK_HEIGHT);
            }
        }
        report(GameEvent.Noise.LOWERED);
    }

    /** Gives the players a power that a paddle has caught. Lives are for the game to count. */
    void grant(Power power, Paddle paddle) {
        report(new GameEvent.Caught(power, paddle, paddle.player, CAPSULE_POINTS * multiplier()));
        powers.start(power);
        if (power == Power.MULTI) {
            split(paddle);
        }
    }

    /** The new balls all go up, so that a capsule caught late is not wasted. */
    private void split(Paddle paddle) {
        for (Ball ball : balls()) {
            double middle = Math.copySign(Math.min(Math.abs(ball.slant()), Ball.FLATTEST / 2), ball.slant());
            for (int side = -1; side <= 1 && world.count(Ball.class) < MAX_BALLS; side += 2) {
                Ball twin = world.add(new Ball(this, paddle.player), ball.x(), ball.y());
                twin.launch(middle + side * SPLIT_DEGREES);
                if (ball.isGhost()) {
                    // It may be inside steel, where no other ball can be.
                    twin.placeCenter(paddle.centerX(), paddle.y() - Ball.SIZE);
                }
            }
        }
    }

    /** Returns the balls' speed in pixels a step. It rises with the level, and with each return. */
    double speed() {
        double speed = Math.min(TOP_SPEED, 3.2 + 0.16 * (level - 1) + Math.min(1.6, 0.04 * returns));
        // A slow ball picks up again over its last two seconds.
        return speed * (1 - 0.35 * Math.min(1, powers.stepsLeft(Power.SLOW) / (2.0 * Game.SECOND)));
    }

    int multiplier() {
        return chain.multiplier() * (powers.has(Power.TINY) ? 2 : 1);
    }

    /** Returns the steps of play since anything was last damaged. */
    int quietSteps() {
        return quietSteps;
    }

    /** Says whether a ball has been served and not yet lost. */
    boolean isInPlay() {
        for (Ball ball : balls()) {
            if (!ball.isRiding()) {
                return true;
            }
        }
        return false;
    }

    boolean isCleared() {
        return warden == null ? wall.standing() == 0 : !warden.isAlive();
    }

    boolean hasBalls() {
        return world.count(Ball.class) > 0;
    }

    Wall wall() {
        return wall;
    }

    Optional<Warden> warden() {
        return Optional.ofNullable(warden);
    }

    List<Paddle> paddles() {
        return paddles;
    }

    Powers powers() {
        return powers;
    }

    Chain chain() {
        return chain;
    }

    List<Ball> balls() {
        return all(Ball.class);
    }

    <A extends Actor> List<A> all(Class<A> kind) {
        return world.all(kind);
    }
}
