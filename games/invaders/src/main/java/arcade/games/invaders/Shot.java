package arcade.games.invaders;

import arcade.kit.Actor;
import org.jspecify.annotations.Nullable;

/** What a cannon fires. */
final class Shot extends Actor {
    static final int SPEED = 10;

    final Cannon cannon;

    /** The power with which it was fired, if any. Such a shot may miss without breaking the streak. */
    final @Nullable Power power;

    private boolean hasHit;

    Shot(Cannon cannon, @Nullable Power power) {
        super(8, 16);
        setHitBox(3, 0, 2, 16);
        this.cannon = cannon;
        this.power = power;
    }

    @Override
    protected void run() {
        move(0, -SPEED);
    }

    /** Spends it on a target, unless it is a lance. Returns whether this is its first. */
    boolean strike() {
        boolean first = !hasHit;
        hasHit = true;
        if (power != Power.LANCE) {
            remove();
        }
        return first;
    }
}
