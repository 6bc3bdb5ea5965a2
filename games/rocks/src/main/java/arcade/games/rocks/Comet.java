package arcade.games.rocks;

import arcade.kit.Canvas;
import arcade.kit.geometry.Angles;

/** Shows its course from one edge to another, and then flies down it fast. */
final class Comet extends Hazard {
    static final int WARNING_STEPS = 100;
    static final double SPEED = 5;

    final double direction;

    /** The pixels from where it starts to where it leaves. */
    private double length;

    private int age;

    Comet(double direction) {
        super(9, 0);
        this.direction = direction;
        setDrawLevel(1);
    }

    @Override
    protected void added() {
        double cos = Angles.cos(direction);
        double sin = Angles.sin(direction);
        double across = (cos > 0 ? Belt.WIDTH - centerX() : centerX()) / Math.abs(cos);
        double down = (sin > 0 ? Belt.HEIGHT - centerY() : centerY()) / Math.abs(sin);
        length = Math.min(across, down) - radius;
    }

    /** Returns the pixels that it has flown. */
    double flown() {
        return Math.max(0, age - WARNING_STEPS) * SPEED;
    }

    /** Returns the pixels that it has still to fly. */
    double ahead() {
        return length - flown();
    }

    @Override
    boolean isSolid() {
        return age >= WARNING_STEPS;
    }

    @Override
    int points() {
        return 500;
    }

    @Override
    void breakUp(double blow) {
        new Pickup(Pickup.Kind.CRYSTAL).dropFrom(this);
    }

    @Override
    protected void run() {
        if (++age == WARNING_STEPS) {
            push(direction, SPEED);
        }
        if (ahead() <= 0) {
            remove();
        } else {
            coast();
        }
    }

    @Override
    protected void draw(Canvas canvas) {
        HazardArt.draw(canvas, this);
    }
}
