package arcade.games.rocks;

import arcade.kit.Canvas;
import arcade.kit.geometry.Angles;

/** A piece of the ring that circles the mothership. It takes two hits. */
final class Plate extends Hazard {
    private static final int ORBIT = 54;

    private final Mothership mother;
    private final int slot;

    Plate(Mothership mother, int slot) {
        super(11, 5);
        this.mother = mother;
        this.slot = slot;
        armor = 1;
    }

    /** Joins the mothership's world at its place in the ring, and returns this plate. */
    Plate launch() {
        enter(mother.world(), slotX(), slotY());
        return this;
    }

    /** Returns its direction from the mothership. */
    double angle() {
        return mother.spin() + 360.0 * slot / Mothership.PLATES;
    }

    private double slotX() {
        return mother.centerX() + ORBIT * Angles.cos(angle());
    }

    private double slotY() {
        return mother.centerY() + ORBIT * Angles.sin(angle());
    }

    @Override
    int points() {
        return 50;
    }

    @Override
    protected void run() {
        dx = acrossTo(slotX());
        dy = downTo(slotY());
        coast();
    }

    @Override
    protected void draw(Canvas canvas) {
        HazardArt.draw(canvas, this);
    }
}
