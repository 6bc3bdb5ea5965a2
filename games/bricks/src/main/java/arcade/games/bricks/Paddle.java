package arcade.games.bricks;

import arcade.kit.Actor;

/** A player's paddle. The second is a row higher than the first, so that they can pass each other. */
final class Paddle extends Actor {
    static final int TOP = 352;
    static final int HEIGHT = 10;
    static final int TINY = 48;
    static final int NORMAL = 72;
    static final int WIDE = 112;
    static final int STUN_STEPS = 90;

    /** The length of each end that keeps a chain going. */
    static final int TIP = 16;

    private static final double FIRST_SPEED = 2.5;
    private static final double ACCELERATION = 0.4;
    private static final double TOP_SPEED = 7;
    private static final double STUNNED_SPEED = 2.5;

    final int player;

    private double velocity;
    private int stunned;

    Paddle(int player) {
        super(NORMAL, HEIGHT);
        this.player = player;
    }

    /** Is as new, with its middle at an x. */
    void reset(double x) {
        stunned = 0;
        setSize(NORMAL, HEIGHT);
        moveTo(x);
    }

    @Override
    protected void run() {
        stunned = Math.max(0, stunned - 1);
    }

    void stun() {
        stunned = STUN_STEPS;
    }

    boolean isStunned() {
        return stunned > 0;
    }

    /** Goes to the pointer: at once, unless it is stunned. */
    void follow(double x) {
        moveTo(isStunned() ? centerX() + Math.max(-STUNNED_SPEED, Math.min(STUNNED_SPEED, x - centerX())) : x);
    }

    /** Moves for one step: -1 is left and 1 right. It starts slowly, for fine aim, and stops dead. */
    void push(int direction) {
        double speed = velocity * direction > 0 ? Math.abs(velocity) + ACCELERATION : FIRST_SPEED;
        velocity = direction * Math.min(isStunned() ? STUNNED_SPEED : TOP_SPEED, speed);
        moveTo(centerX() + velocity);
    }

    /** Puts its middle as near to an x as the frame allows. */
    void moveTo(double x) {
        place(
                Math.max(Wall.LEFT, Math.min(Wall.RIGHT - width(), x - width() / 2.0)),
                TOP - Wall.BRICK_HEIGHT * (player - 1));
    }

    /** Grows or shrinks by one step towards a width. */
    void stretchTo(int width) {
        if (width != width()) {
            double middle = centerX();
            setSize(width() + 4 * Integer.signum(width - width()), HEIGHT);
            moveTo(middle);
        }
    }

    /** Returns the slant at which a ball leaves: the farther from the middle, the flatter. */
    double slantFor(Ball ball) {
        return Ball.FLATTEST * (ball.centerX() - centerX()) / ((width() + Ball.SIZE) / 2.0);
    }

    boolean isOnTip(Ball ball) {
        return Math.abs(ball.centerX() - centerX()) >= width() / 2.0 - TIP;
    }
}
