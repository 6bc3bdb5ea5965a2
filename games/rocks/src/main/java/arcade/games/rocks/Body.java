package arcade.games.rocks;

import arcade.kit.Actor;
import arcade.kit.World;
import arcade.kit.geometry.Angles;
import java.util.Optional;

/** Something round that coasts through a world whose edges join. */
abstract class Body extends Actor {
    final int radius;

    // Pixels a step.
    double dx;
    double dy;

    /** The margin is for what is drawn beyond the radius, and must show across an edge too. */
    Body(int radius, int margin) {
        super(2 * (radius + margin), 2 * (radius + margin));
        this.radius = radius;
        setHitBox(margin, margin, 2 * radius, 2 * radius);
    }

    /** Joins a world with its centre here. */
    final void enter(World world, double x, double y) {
        world.add(this, x - width() / 2.0, y - height() / 2.0);
    }

    final void push(double degrees, double speed) {
        dx += Angles.cos(degrees) * speed;
        dy += Angles.sin(degrees) * speed;
    }

    final void coast() {
        move(dx, dy);
    }

    final double speed() {
        return length(dx, dy);
    }

    /** Returns how far to the right a point lies, the short way round. */
    final double acrossTo(double x) {
        return shortest(x - centerX(), Belt.WIDTH);
    }

    /** Returns how far down a point lies, the short way round. */
    final double downTo(double y) {
        return shortest(y - centerY(), Belt.HEIGHT);
    }

    final double distanceTo(double x, double y) {
        return length(acrossTo(x), downTo(y));
    }

    /** Returns the space between the two rims, which is negative if they overlap. */
    final double gapTo(Body other) {
        return distanceTo(other.centerX(), other.centerY()) - radius - other.radius;
    }

    final <B extends Body> Optional<B> nearest(Class<B> kind) {
        B nearest = null;
        for (B body : world().all(kind)) {
            if (nearest == null || gapTo(body) < gapTo(nearest)) {
                nearest = body;
            }
        }
        return Optional.ofNullable(nearest);
    }

    final double bearingOf(Body other) {
        return Angles.of(acrossTo(other.centerX()), downTo(other.centerY()));
    }

    /** Returns the direction in which a shot of this speed meets the target, if that keeps its course. */
    final double leadOn(Body target, double shotSpeed) {
        double x = acrossTo(target.centerX());
        double y = downTo(target.centerY());
        double steps = 0;
        for (int refinement = 0; refinement < 3; refinement++) {
            steps = length(x + target.dx * steps, y + target.dy * steps) / shotSpeed;
        }
        return Angles.of(x + target.dx * steps, y + target.dy * steps);
    }

    /** Returns the difference that is nearest to 0, on a scale that repeats. */
    static double shortest(double difference, int period) {
        return difference - period * Math.rint(difference / period);
    }

    static double length(double x, double y) {
        return StrictMath.sqrt(x * x + y * y);
    }
}
