package arcade.games.invaders;

import static arcade.kit.Game.SECOND;

import arcade.kit.Actor;
import arcade.kit.World;
import org.jspecify.annotations.Nullable;

/** A player. It has one shot in the air at a time, so a hit reloads sooner than a miss. */
final class Cannon extends Actor {
    static final int WIDTH = 40;
    static final int HEIGHT = 24;
    static final int TOP = Battle.GROUND - HEIGHT;
    static final double SPEED = 3;
    static final int POWER_STEPS = 7 * SECOND;
    static final int GRACE_STEPS = 2 * SECOND;

    /** How long a press waits for the cannon to reload. */
    private static final int TRIGGER_STEPS = 12;

    /** Counted from 1. */
    final int player;

    final Streak streak;
    private boolean wrecked;
    private @Nullable Power power;
    private int powerLeft;
    private int graceLeft;
    private int triggerLeft;
    private int sinceShot = SECOND;

    Cannon(int player, Streak streak, double centerX) {
        super(WIDTH, HEIGHT);
        this.player = player;
        this.streak = streak;
        // Smaller than the picture: a bomb that only grazes it misses.
        setHitBox(6, 8, WIDTH - 12, HEIGHT - 8);
        place(centerX - WIDTH / 2.0, TOP);
    }

    /** Returns the middle of the standing cannon that is nearest to an x, or that x if none stands. */
    static double nearestX(World world, double x) {
        double nearest = x;
        double least = Double.MAX_VALUE;
        for (Cannon cannon : world.all(Cannon.class)) {
            if (!cannon.wrecked && Math.abs(cannon.centerX() - x) < least) {
                nearest = cannon.centerX();
                least = Math.abs(nearest - x);
            }
        }
        return nearest;
    }

    /** Returns the player's cannon for the next wave, in this place. A wreck stays one. */
    Cannon successor() {
        Cannon next = new Cannon(player, streak, centerX());
        next.wrecked = wrecked;
        return next;
    }

    @Override
    protected void run() {
        sinceShot++;
        triggerLeft = Math.max(0, triggerLeft - 1);
        graceLeft = Math.max(0, graceLeft - 1);
        if (power != null && --powerLeft == 0) {
            power = null;
        }
    }

    void steer(int direction) {
        if (direction != 0) {
            move(Math.max(-x(), Math.min(Battle.WIDTH - WIDTH - x(), direction * SPEED)), 0);
        }
    }

    /** Fires if the trigger is pulled, or just was, and it is loaded. Returns whether it did. */
    boolean fire(boolean trigger) {
        if (trigger) {
            triggerLeft = TRIGGER_STEPS;
        }
        if (triggerLeft == 0 || !isLoaded()) {
            return false;
        }
        triggerLeft = 0;
        sinceShot = 0;
        spawn(new Shot(this, power), centerX() - 4, TOP - 8);
        return true;
    }

    boolean isLoaded() {
        int inAir = 0;
        for (Shot shot : world().all(Shot.class)) {
            inAir += shot.cannon.player == player ? 1 : 0;
        }
        return power == Power.RAPID ? inAir < 3 && sinceShot >= 10 : inAir == 0 && sinceShot >= 16;
    }

    void arm(Power power) {
        this.power = power;
        powerLeft = POWER_STEPS;
    }

    /** Wrecks it, unless it is new. */
    void hit() {
        if (!isProtected()) {
            wreck();
        }
    }

    void wreck() {
        wrecked = true;
        power = null;
    }

    boolean isWrecked() {
        return wrecked;
    }

    /** Makes it a new cannon, which nothing can hurt for a moment. */
    void replace() {
        wrecked = false;
        streak.reset();
        triggerLeft = 0;
        graceLeft = GRACE_STEPS;
    }

    boolean isProtected() {
        return graceLeft > 0;
    }

    @Nullable
    Power power() {
        return power;
    }

    int powerLeft() {
        return powerLeft;
    }

    int sinceShot() {
        return sinceShot;
    }
}
