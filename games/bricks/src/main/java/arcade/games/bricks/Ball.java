package arcade.games.bricks;

import arcade.kit.Actor;
import arcade.kit.Contact;
import arcade.kit.Game;
import arcade.kit.geometry.Angles;
import org.jspecify.annotations.Nullable;

/** A ball. It has a direction, and takes its speed from the court. */
final class Ball extends Actor {
    static final int SIZE = 8;

    /** The nearest that it flies to the vertical, in degrees, so that it never just goes up and down. */
    static final double STEEPEST = 7;

    /** The farthest that it flies from the vertical, so that it never just goes to and fro. */
    static final double FLATTEST = 64;

    /** The steps away from the paddle, breaking nothing, after which it passes through what it cannot break. */
    static final int PATIENCE = 8 * Game.SECOND;

    private static final int KICK_STEPS = 30;
    private static final double KICK = 1.4;
    private static final int PORTAL_STEPS = 6;

    /** Whose points it earns: the one who last returned it. */
    int player;

    private final Court court;
    private @Nullable Paddle ridden;
    private double dx;
    private double dy = -1;
    private int idleSteps;
    private int kickLeft;
    private int portalLeft;

    Ball(Court court, int player) {
        super(SIZE, SIZE);
        this.court = court;
        this.player = player;
    }

    @Override
    protected void run() {
        if (ridden != null) {
            rideOn(ridden);
            return;
        }
        idleSteps++;
        kickLeft = Math.max(0, kickLeft - 1);
        portalLeft = Math.max(0, portalLeft - 1);
        double speed = court.speed() * (kickLeft > 0 ? KICK : 1);
        move(dx * speed, dy * speed);
        court.checkFloor(this);
    }

    /** Sits on a paddle until it is served, leaning towards the middle of the court. */
    void rideOn(Paddle paddle) {
        ridden = paddle;
        placeCenter(paddle.centerX(), paddle.y() - SIZE / 2.0);
        launch(paddle.centerX() <= Wall.MIDDLE ? 20 : -20);
    }

    boolean isRiding() {
        return ridden != null;
    }

    void serve() {
        ridden = null;
    }

    /** Takes a new slant, and goes faster for a moment. */
    void kick(double slant) {
        aim(slant);
        kickLeft = KICK_STEPS;
    }

    /** Says whether a portal that it touches takes it, which none does until it has been clear of them for a moment. */
    boolean enterPortal() {
        boolean clear = portalLeft == 0;
        portalLeft = PORTAL_STEPS;
        return clear;
    }

    /** Returns the part of its speed that goes to the right. */
    double dx() {
        return dx;
    }

    /** Returns the part of its speed that goes down. */
    double dy() {
        return dy;
    }

    /** Returns its angle from the vertical in degrees, positive to the right. */
    double slant() {
        return Math.toDegrees(StrictMath.asin(dx));
    }

    /** Sends it upwards afresh. */
    void launch(double slant) {
        dy = -1;
        idleSteps = 0;
        aim(slant);
    }

    /** Changes its slant, as far as is allowed. It goes on up, or down. */
    void aim(double slant) {
        double allowed = Math.copySign(Math.max(STEEPEST, Math.min(FLATTEST, Math.abs(slant))), slant);
        dx = Angles.sin(allowed);
        dy = Math.copySign(Angles.cos(allowed), dy);
    }

    void bounce(Contact contact) {
        dx = contact.bounceX(dx);
        dy = contact.bounceY(dy);
    }

    /** Notes that it has damaged a brick. A ghost stays one, as it may be inside steel. */
    void madeProgress() {
        if (!isGhost()) {
            idleSteps = 0;
        }
    }

    /** Says whether it has been trapped for so long that it ignores what it cannot break until it is next launched. */
    boolean isGhost() {
        return idleSteps > PATIENCE;
    }
}
