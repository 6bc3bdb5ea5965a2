package arcade.games.bricks;

import arcade.kit.Actor;
import arcade.kit.Contact;
import arcade.kit.Game;
import arcade.kit.geometry.Angles;

/** A ball. It has a direction, and takes its speed from the court. */
final class Ball extends Actor {
    static final int SIZE = 8;

    /** The nearest that it flies to the vertical, in degrees, so that it never just goes up and down. */
    static final double STEEPEST = 7;

    /** The farthest that it flies from the vertical, so that it never just goes to and fro. */
    static final double FLATTEST = 64;

    /** The steps away from the paddle, breaking nothing, after which it passes through steel. */
    static final int PATIENCE = 8 * Game.SECOND;

    private final Court court;
    private double dx;
    private double dy = -1;
    private int idleSteps;

    Ball(Court court) {
        super(SIZE, SIZE);
        this.court = court;
    }

    @Override
    protected void run() {
        if (!court.isServing()) {
            idleSteps++;
            move(dx * court.speed(), dy * court.speed());
            court.checkFloor(this);
        }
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

    /** Says whether it has been trapped for so long that it ignores steel until it is next launched. */
    boolean isGhost() {
        return idleSteps > PATIENCE;
    }
}
