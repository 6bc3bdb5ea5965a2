package arcade.games.rocks;

import arcade.kit.Canvas;
import java.util.function.Consumer;

/** The explosion of magma. It grows, strikes once when it has reached its full size, and fades. */
final class Blast extends Body {
    static final int RADIUS = 72;
    static final int GROWING_STEPS = 10;
    static final int STEPS = 24;

    private final Consumer<Blast> strike;
    private int age;

    Blast(Consumer<Blast> strike) {
        super(RADIUS, 0);
        this.strike = strike;
    }

    int age() {
        return age;
    }

    @Override
    protected void run() {
        if (++age == GROWING_STEPS) {
            strike.accept(this);
        } else if (age == STEPS) {
            remove();
        }
    }

    @Override
    protected void draw(Canvas canvas) {
        HazardArt.draw(canvas, this);
    }
}
