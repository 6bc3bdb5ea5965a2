package arcade.games.summit;

/**
 * The player's figure, and how it moves. Every jump has the same height, as a terminal cannot tell how long a key is
 * held.
 */
final class Climber {
    static final int WIDTH = 10;
    static final int HEIGHT = 14;
    static final double GRAVITY = 0.3;
    static final double RUN = 1.8;

    /** The steps by which a jump may come after running off an edge, or before a landing. */
    static final int GRACE = 7;

    /** The pixels by which it is moved round a corner that its head or feet would have caught. */
    static final int CORNER = 5;

    private static final double JUMP = 5.9;
    private static final double KICK = 5.3;
    private static final double FASTEST_FALL = 4.6;
    private static final double FASTEST_DROP = 6.5;
    private static final double SLIDE = 0.45;
    private static final double UPDRAFT = 3.4;
    private static final double HARD_LANDING = 3;

    /** The steps in which a kick off a net cannot be steered, which carry it across a shaft. */
    private static final int KICK_STEPS = 23;

    // The middle of its feet.
    private double x;
    private double y;
    private double speedX;
    private double speedY;
    private int facing = 1;
    private boolean onGround;
    private boolean feather;

    /** The side on which it holds a net, or 0. */
    private int net;

    // The steps left in which it can take off, in which a press is remembered, and of a kick.
    private int groundGrace;
    private int pressGrace;
    private int kick;

    /** Stands it on the bottom edge of a box. */
    Climber(Box place) {
        x = place.centerX();
        y = place.bottom();
    }

    Climber(Climber other) {
        x = other.x;
        y = other.y;
        speedX = other.speedX;
        speedY = other.speedY;
        facing = other.facing;
        onGround = other.onGround;
        feather = other.feather;
        net = other.net;
        groundGrace = other.groundGrace;
        pressGrace = other.pressGrace;
        kick = other.kick;
    }

    void step(Input input, Climb climb) {
        Tile ground = onGround ? groundTile(climb.level()) : Tile.AIR;
        steer(input, ground);
        jump(input, climb);
        fall(input, climb.level());
        moveX(speedX + ground.carry(), climb);
        if (speedY < 0) {
            rise(climb);
        } else {
            descend(climb);
        }
        if (onGround || !isAtNet(net, climb)) {
            net = 0;
        }
    }

    /** Returns the tile under its middle or, at an edge, under the foot that is still on it. */
    private Tile groundTile(Level level) {
        Tile middle = level.tileAt(x, y);
        Tile left = level.tileAt(x - WIDTH / 2.0, y);
        return middle.isSolid() ? middle : left.isSolid() ? left : level.tileAt(x + WIDTH / 2.0, y);
    }

    private void steer(Input input, Tile ground) {
        if (kick > 0) {
            kick--;
        } else if (net == 0) {
            double grip = ground == Tile.ICE ? 0.055 : onGround ? 0.36 : 0.26;
            speedX = Math.max(speedX - grip, Math.min(speedX + grip, RUN * input.direction()));
            facing = input.direction() == 0 ? facing : input.direction();
        }
    }

    private void jump(Input input, Climb climb) {
        pressGrace = input.jump() ? GRACE + 1 : Math.max(0, pressGrace - 1);
        groundGrace = onGround ? GRACE + 1 : Math.max(0, groundGrace - 1);
        if (pressGrace == 0 || (groundGrace == 0 && net == 0 && !feather)) {
            return;
        }
        boolean inAir = groundGrace == 0 && net == 0;
        int kickedNet = groundGrace == 0 ? net : 0;
        launch(kickedNet == 0 ? JUMP : KICK);
        if (kickedNet != 0) {
            facing = -kickedNet;
            speedX = RUN * facing;
            kick = KICK_STEPS;
        }
        feather &= !inAir;
        climb.report(inAir ? GameEvent.Type.AIR_JUMP : GameEvent.Type.JUMP, x, y);
    }

    /** Throws it upwards. */
    void launch(double speed) {
        speedY = -speed;
        onGround = false;
        net = 0;
        groundGrace = 0;
        pressGrace = 0;
    }

    private void fall(Input input, Level level) {
        if (input.drop()) {
            speedY = Math.min(speedY + 2 * GRAVITY, FASTEST_DROP);
        } else if (isInUpdraft(level)) {
            speedY = speedY < -UPDRAFT ? speedY + GRAVITY : Math.max(speedY - 2 * GRAVITY, -UPDRAFT);
        } else {
            speedY = Math.min(speedY + GRAVITY, net == 0 ? FASTEST_FALL : SLIDE);
        }
    }

    private boolean isInUpdraft(Level level) {
        return level.tileAt(x - WIDTH / 2.0, y - 1) == Tile.UPDRAFT
                || level.tileAt(x + WIDTH / 2.0, y - 1) == Tile.UPDRAFT;
    }

    /** Moves it sideways, as far as the walls allow. */
    void moveX(double dx, Climb climb) {
        if (!climb.blocks(boxAt(x + dx, y))) {
            x += dx;
            return;
        }
        double top = Tile.lastCell(y) * Tile.SIZE;
        if (y - top <= CORNER && !climb.blocks(boxAt(x + dx, top))) {
            x += dx;
            y = top;
            return;
        }
        int side = dx > 0 ? 1 : -1;
        double wall = Math.rint((x + side * WIDTH / 2.0) / Tile.SIZE) * Tile.SIZE;
        x = wall - side * WIDTH / 2.0;
        speedX = 0;
        kick = 0;
        if (!onGround && isAtNet(side, climb)) {
            net = side;
            facing = side;
        }
    }

    private boolean isAtNet(int side, Climb climb) {
        return side != 0 && climb.level().tileAt(x, y - HEIGHT / 2.0) == Tile.NET && climb.blocks(boxAt(x + side, y));
    }

    private void rise(Climb climb) {
        onGround = false;
        for (int tried = 0; tried <= 2 * CORNER; tried++) {
            // Straight up, and then a pixel more to each side by turns.
            int nudge = tried % 2 == 0 ? tried / 2 : -(tried + 1) / 2;
            if (!climb.blocks(boxAt(x + nudge, y + speedY))) {
                x += nudge;
                y += speedY;
                return;
            }
        }
        y = Tile.cell(y - HEIGHT) * Tile.SIZE + HEIGHT;
        speedY = 0;
    }

    private void descend(Climb climb) {
        double floor = climb.land(box(), speedY);
        boolean lands = !Double.isNaN(floor);
        if (lands && !onGround && speedY > HARD_LANDING) {
            climb.report(GameEvent.Type.LAND, x, floor);
        }
        onGround = lands;
        y = lands ? floor : y + speedY;
        if (lands) {
            speedY = 0;
            kick = 0;
            feather = false;
        }
    }

    /** Moves it with the platform that it stands on, whose top is now at a height. */
    void ride(double dx, double top, Climb climb) {
        if (!climb.blocks(boxAt(x, top))) {
            y = top;
        }
        moveX(dx, climb);
    }

    void takeFeather() {
        feather = true;
    }

    private static Box boxAt(double x, double y) {
        return new Box(x - WIDTH / 2.0, y - HEIGHT, WIDTH, HEIGHT);
    }

    Box box() {
        return boxAt(x, y);
    }

    double x() {
        return x;
    }

    double y() {
        return y;
    }

    double speedX() {
        return speedX;
    }

    double speedY() {
        return speedY;
    }

    int facing() {
        return facing;
    }

    boolean isOnGround() {
        return onGround;
    }

    boolean isClinging() {
        return net != 0;
    }

    boolean hasFeather() {
        return feather;
    }
}
