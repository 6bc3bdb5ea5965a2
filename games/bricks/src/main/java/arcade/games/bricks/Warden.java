package arcade.games.bricks;

import arcade.kit.Game;
import arcade.kit.geometry.Angles;

/**
 * The boss behind the last wall. It sways from side to side and throws sparks, and each time that it has lost a third of
 * its health it rebuilds the wall, speeds up and throws more.
 */
final class Warden extends Foe {
    static final int WIDTH = 96;
    static final int HEIGHT = 56;
    static final int HEALTH = 18;
    static final int HIT_POINTS = 250;

    /** The steps after a hit in which another does nothing, so that a ball rattling above it does not end the fight. */
    static final int RECOVERY_STEPS = 40;

    private static final int PHASE_HEALTH = HEALTH / 3;
    private static final int WARNING_STEPS = 40;

    /** It leaves a ball room to pass on every side. */
    private static final int SWAY = 164;

    private final Court court;
    private int health = HEALTH;
    private int recovering;
    private int untilSparks = 4 * Game.SECOND;
    private double swing;

    Warden(Court court) {
        super(WIDTH, HEIGHT);
        this.court = court;
    }

    @Override
    protected void added() {
        placeCenter(Wall.MIDDLE, Wall.TOP + 24 + HEIGHT / 2.0);
    }

    int health() {
        return health;
    }

    /** Returns 0, 1 or 2, for the thirds of its health that are gone. */
    int phase() {
        return (HEALTH - Math.max(1, health)) / PHASE_HEALTH;
    }

    boolean isRecovering() {
        return recovering > 0;
    }

    boolean isAboutToThrow() {
        return untilSparks < WARNING_STEPS;
    }

    @Override
    int takeHit() {
        if (isRecovering()) {
            return 0;
        }
        recovering = RECOVERY_STEPS;
        if (--health == 0) {
            remove();
        } else if (health % PHASE_HEALTH == 0) {
            court.rebuild(Level.WARDEN.bricks());
        }
        return HIT_POINTS;
    }

    @Override
    protected void run() {
        recovering = Math.max(0, recovering - 1);
        if (court.isInPlay() && --untilSparks == 0) {
            untilSparks = (4 - phase()) * Game.SECOND;
            for (int spark = 0; spark <= phase(); spark++) {
                court.dropSpark(centerX(), y() + HEIGHT, 1.1 * (spark - phase() / 2.0));
            }
        }
        swing += 0.4 + 0.2 * phase();
        move(Wall.MIDDLE + SWAY * Angles.sin(swing) - centerX(), 0);
    }
}
