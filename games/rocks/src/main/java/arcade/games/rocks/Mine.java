package arcade.games.rocks;

import arcade.kit.Canvas;

/** Drifts until a ship comes near, and from then on chases the nearest. */
final class Mine extends Hazard {
    static final int WAKING_RANGE = 130;

    private static final double PUSH = 0.022;
    private static final double DRAG = 0.975;

    private final Level level;
    private boolean awake;

    Mine(Level level, double direction) {
        super(9, 3);
        this.level = level;
        push(direction, 0.4);
        setDrawLevel(1);
    }

    boolean isAwake() {
        return awake;
    }

    @Override
    int points() {
        return 200;
    }

    @Override
    protected void run() {
        Ship ship = nearest(Ship.class).orElse(null);
        awake = ship != null && (awake || gapTo(ship) < WAKING_RANGE);
        if (ship != null && awake) {
            push(bearingOf(ship), PUSH * level.pace());
            dx *= DRAG;
            dy *= DRAG;
        }
        coast();
    }

    @Override
    protected void draw(Canvas canvas) {
        Art.draw(canvas, this);
    }
}
