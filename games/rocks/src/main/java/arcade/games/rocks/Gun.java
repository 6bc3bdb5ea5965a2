package arcade.games.rocks;

import arcade.api.Button;
import arcade.kit.Game;
import java.util.function.Consumer;

/** A ship's gun. A shot takes a charge and a hit gives it back, so only one who misses has to wait. */
final class Gun {
    static final int CHARGES = 5;
    static final int RECHARGE_STEPS = 32;
    static final int POD_STEPS = 15 * Game.SECOND;

    private static final int RELOAD_STEPS = 6;
    private static final int REPEAT_STEPS = 12;
    private static final double SPREAD_DEGREES = 13;

    private final Ship ship;
    private final Consumer<GameEvent> events;
    private int charges = CHARGES;
    private int recharging;
    private int sinceShot = REPEAT_STEPS;
    private boolean triggered;
    private int spreadLeft;
    private int rapidLeft;

    Gun(Ship ship, Consumer<GameEvent> events) {
        this.ship = ship;
        this.events = events;
    }

    /** A press waits for the gun to reload. Tapping fires faster than holding. */
    void step(Stick stick) {
        sinceShot++;
        spreadLeft = Math.max(0, spreadLeft - 1);
        rapidLeft = Math.max(0, rapidLeft - 1);
        if (charges < CHARGES && ++recharging >= RECHARGE_STEPS) {
            recharging = 0;
            charges++;
        }
        triggered |= stick.wasPressed(Button.A);
        boolean repeats = stick.isDown(Button.A) && (rapidLeft > 0 || sinceShot >= REPEAT_STEPS);
        if (sinceShot < RELOAD_STEPS || !(triggered || repeats)) {
            return;
        }
        if (charges > 0) {
            fire();
        } else if (triggered) {
            events.accept(new GameEvent(GameEvent.Kind.MISFIRED, ship));
        }
        triggered = false;
    }

    private void fire() {
        sinceShot = 0;
        charges -= rapidLeft > 0 ? 0 : 1;
        int sides = spreadLeft > 0 ? 1 : 0;
        for (int side = -sides; side <= sides; side++) {
            new Shot(ship, ship.heading() + side * SPREAD_DEGREES).leave(ship);
        }
        events.accept(new GameEvent(GameEvent.Kind.FIRED, ship));
    }

    void refund() {
        charges = Math.min(CHARGES, charges + 1);
    }

    /** Fires three ways for a while. */
    void fitSpread() {
        spreadLeft = POD_STEPS;
    }

    /** Fires fast, and for no charge, for a while. */
    void fitRapid() {
        rapidLeft = POD_STEPS;
        charges = CHARGES;
    }

    int charges() {
        return charges;
    }
}
