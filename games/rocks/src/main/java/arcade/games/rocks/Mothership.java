package arcade.games.rocks;

import arcade.kit.Canvas;
import arcade.kit.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * The boss. It cruises inside a ring of plates, which it replaces one by one. By turns it fires a fan at a ship, fires
 * all round and lays a mine, and it does so faster once half of its armor is gone.
 */
final class Mothership extends Hazard {
    static final int PLATES = 7;

    private static final int WARNING_STEPS = 30;
    private static final int REPAIR_STEPS = 6 * Game.SECOND;
    private static final int MAX_MINES = 3;

    final int fullArmor;

    private final Level level;
    private final Consumer<GameEvent> events;
    private final List<Plate> plates = new ArrayList<>();
    private int age;
    private int untilAttack = 3 * Game.SECOND;
    private int attacks;

    Mothership(Level level, Consumer<GameEvent> events) {
        super(28, 14);
        this.level = level;
        this.events = events;
        fullArmor = 5 * level.number();
        armor = fullArmor;
        push(17, 0.5);
        setDrawLevel(1);
    }

    /** Puts its plates round it, once it is in its place. */
    void raisePlates() {
        for (int slot = 0; slot < PLATES; slot++) {
            plates.add(new Plate(this, slot).launch());
        }
    }

    boolean isAboutToFire() {
        return untilAttack < WARNING_STEPS;
    }

    /** Returns the degrees by which the ring has turned. */
    double spin() {
        return 0.8 * age;
    }

    @Override
    int points() {
        return 500 * level.number();
    }

    @Override
    void breakUp(double blow) {
        plates.forEach(Plate::remove);
    }

    @Override
    protected void run() {
        if (++age % REPAIR_STEPS == 0) {
            repair();
        }
        if (--untilAttack == 0) {
            untilAttack = level.reloadSteps() + (2 * armor < fullArmor ? 30 : 70);
            nearest(Ship.class).ifPresent(this::attack);
        }
        coast();
    }

    private void repair() {
        for (int slot = 0; slot < PLATES; slot++) {
            if (!plates.get(slot).isAlive()) {
                plates.set(slot, new Plate(this, slot).launch());
                events.accept(new GameEvent(GameEvent.Kind.ARRIVED, plates.get(slot)));
                return;
            }
        }
    }

    private void attack(Ship ship) {
        switch (attacks++ % 3) {
            case 0 -> fire(bearingOf(ship) - 22, 22, 3);
            case 1 -> fire(spin(), 36, 10);
            default -> {
                if (world().count(Mine.class) < MAX_MINES) {
                    new Mine(level, bearingOf(ship)).enter(world(), centerX(), centerY());
                }
            }
        }
        events.accept(new GameEvent(GameEvent.Kind.FIRED, this));
    }

    private void fire(double first, double apart, int bolts) {
        for (int i = 0; i < bolts; i++) {
            new Bolt(first + i * apart, 0.7 * level.boltSpeed()).leave(this);
        }
    }

    @Override
    protected void draw(Canvas canvas) {
        Art.draw(canvas, this);
    }
}
