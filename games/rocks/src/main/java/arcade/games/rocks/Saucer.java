package arcade.games.rocks;

import arcade.kit.Canvas;
import arcade.kit.Randoms;
import java.util.List;
import java.util.function.Consumer;

/**
 * Zigzags once across the belt, and glows before each shot. A freighter aims roughly at where the ship is; a hunter is
 * small, and aims at where it will be.
 */
final class Saucer extends Hazard {
    private static final int WARNING_STEPS = 24;
    private static final int LEG_STEPS = 70;
    private static final List<Pickup.Kind> PODS = List.of(Pickup.Kind.SPREAD, Pickup.Kind.RAPID, Pickup.Kind.SHIELD);

    final boolean hunter;

    private final Level level;
    private final Consumer<GameEvent> events;
    private int age;
    private int untilShot = 80;

    /** The direction is 1 to cross to the right, or -1. */
    Saucer(boolean hunter, int direction, Level level, Consumer<GameEvent> events) {
        super(hunter ? 11 : 15, 6);
        this.hunter = hunter;
        this.level = level;
        this.events = events;
        dx = direction * (hunter ? 1.5 : 1.1);
        setDrawLevel(1);
    }

    boolean isAboutToFire() {
        return untilShot < WARNING_STEPS;
    }

    @Override
    int points() {
        return hunter ? 1000 : 300;
    }

    @Override
    void breakUp(double blow) {
        new Pickup(hunter ? Pickup.Kind.CRYSTAL : Randoms.pick(PODS, random())).dropFrom(this);
    }

    @Override
    protected void run() {
        if (++age * Math.abs(dx) > Belt.WIDTH - 2 * Patrol.INSET) {
            events.accept(new GameEvent(GameEvent.Kind.WARPED, this));
            remove();
            return;
        }
        if (age % LEG_STEPS == 0) {
            dy = random().nextInt(-1, 2) * 0.7 * dx;
        }
        if (--untilShot == 0) {
            untilShot = level.reloadSteps();
            nearest(Ship.class).ifPresent(this::fireAt);
        }
        coast();
    }

    private void fireAt(Ship ship) {
        double aim = hunter ? leadOn(ship, level.boltSpeed()) : bearingOf(ship);
        double error = level.aimError() * (hunter ? 0.4 : 1);
        new Bolt(aim + random().nextDouble(-error, error), level.boltSpeed()).leave(this);
        events.accept(new GameEvent(GameEvent.Kind.FIRED, this));
    }

    @Override
    protected void draw(Canvas canvas) {
        Art.draw(canvas, this);
    }
}
