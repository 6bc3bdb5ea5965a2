package arcade.kit;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An actor that has a speed and falls, as in a platformer. Its ground is whatever a handler stops its fall on, as with
 * {@code world.solid(Body.class, Walls.class)}. Speeds are in pixels a step, to the right and down.
 */
public abstract class Body extends Actor {
    /** The steps by which a jump may be pressed before a landing, or after running off an edge. */
    public static final int JUMP_GRACE = 6;

    private double speedX;
    private double speedY;
    private double gravity = 0.3;
    private double fastestFall = 6;
    private @Nullable Actor ground;

    // The steps left in which it can still take off, and in which a press is still remembered.
    private int groundGrace;
    private int pressGrace;

    /** Whether it is rising in a jump that letting go would shorten. */
    private boolean jumping;

    /** Whether its next move passes one-way ground. */
    boolean dropping;

    /** Makes a body at rest whose hit box is all of it. */
    protected Body(int width, int height) {
        super(width, height);
    }

    /** Calls {@link #moveWithGravity}. An override sets the speed, and then calls that. */
    @Override
    protected void run() {
        moveWithGravity();
    }

    /** Called when a {@link Platform} has pushed it against something else that is solid. This removes it. */
    protected void crushed() {
        remove();
    }

    /** Sets what each step adds to its downward speed, at first 0.3, and the most that that reaches, at first 6. */
    public final void setGravity(double gravity, double fastestFall) {
        this.gravity = gravity;
        this.fastestFall = fastestFall;
    }

    public final double speedX() {
        return speedX;
    }

    public final double speedY() {
        return speedY;
    }

    public final void setSpeedX(double speed) {
        speedX = speed;
    }

    /** Sets the downward speed. A negative one throws it off the ground, as a spring does, also from a handler. */
    public final void setSpeedY(double speed) {
        speedY = speed;
        jumping = false;
        if (speed < 0) {
            leaveGround();
        }
    }

    /** Changes the speed to the right towards a target, by no more than an acceleration. */
    public final void accelerateX(double target, double acceleration) {
        speedX = Math.max(speedX - acceleration, Math.min(speedX + acceleration, target));
    }

    /**
     * Jumps, with tolerance for an early or a late press. Call it once a step, before moving. A press counts within {@link #JUMP_GRACE}
     * of being on the ground, and letting go on the way up halves the speed.
     *
     * @param speed upwards, at take-off. The jump is about speed² / (2 × gravity) pixels high
     * @param pressed whether the button was pressed in this step
     * @param held whether it is down; always true makes every jump the same
     * @return whether it took off in this step
     */
    public final boolean jump(double speed, boolean pressed, boolean held) {
        pressGrace = pressed ? JUMP_GRACE + 1 : Math.max(0, pressGrace - 1);
        if (pressGrace > 0 && groundGrace > 0) {
            pressGrace = 0;
            setSpeedY(-speed);
            jumping = true;
            return true;
        }
        if (jumping && !held && speedY < 0) {
            setSpeedY(speedY / 2);
        }
        return false;
    }

    /** Lets go of one-way ground, and says whether it stood on such. */
    public final boolean dropThrough() {
        if (ground == null || !ground.isOneWayGround()) {
            return false;
        }
        dropping = true;
        leaveGround();
        return true;
    }

    /**
     * Adds gravity to the speed, and moves by that. Where it is stopped, it loses its speed on that axis, unless a
     * handler has turned it round.
     *
     * @return whether it is still alive
     */
    public final boolean moveWithGravity() {
        speedY = Math.min(speedY + gravity, Math.max(speedY, fastestFall));
        double dx = speedX;
        double dy = speedY;
        groundGrace = Math.max(0, groundGrace - 1);
        boolean lives = move(dx, dy);
        dropping = false;
        ground = null;
        if (lives && wasStoppedX() && speedX * dx > 0) {
            speedX = 0;
        }
        if (lives && wasStoppedY() && speedY * dy > 0) {
            speedY = 0;
        }
        if (lives && wasStoppedY() && dy > 0 && speedY == 0 && world().sweep().floor != null) {
            land(world().sweep().floor);
        }
        return lives;
    }

    /** Says whether its latest move ended on something that is still there. */
    public final boolean isOnGround() {
        return ground != null && ground.alive;
    }

    /** Returns what it stands on, such as {@link Walls} or a {@link Platform}. */
    public final Optional<Actor> ground() {
        return isOnGround() ? Optional.ofNullable(ground) : Optional.empty();
    }

    final boolean rides(Platform platform) {
        return ground != null && ground.id == platform.id;
    }

    /** Notes that a platform has pushed it up or down, which ends its own motion the other way. */
    final void pushedBy(Platform platform, boolean upwards) {
        if (upwards && speedY >= 0) {
            speedY = 0;
            land(platform);
        } else if (!upwards) {
            speedY = Math.max(0, speedY);
        }
    }

    private void land(Actor floor) {
        ground = floor;
        groundGrace = JUMP_GRACE + 1;
    }

    private void leaveGround() {
        ground = null;
        groundGrace = 0;
    }
}
