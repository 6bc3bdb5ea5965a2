package arcade.games.rocks;

import arcade.kit.Canvas;

/** Stands still and pulls at ships and missiles, the harder the nearer they are. A ship's engine is always stronger. */
final class BlackHole extends Body {
    static final int REACH = 130;

    private static final double PULL = 0.07;

    /** A missile is past in a moment, and would hardly bend under the pull that a ship feels. */
    private static final double MISSILE_PULL = 0.4;

    BlackHole() {
        super(12, 0);
        setDrawLevel(-1);
    }

    @Override
    protected void run() {
        world().forEach(Ship.class, ship -> pull(ship, PULL));
        world().forEach(Missile.class, missile -> pull(missile, MISSILE_PULL));
    }

    private void pull(Body body, double most) {
        double nearness = 1 - gapTo(body) / REACH;
        if (nearness > 0) {
            body.push(body.bearingOf(this), most * nearness);
        }
    }

    @Override
    protected void draw(Canvas canvas) {
        HazardArt.draw(canvas, this);
    }
}
