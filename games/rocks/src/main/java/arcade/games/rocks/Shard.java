package arcade.games.rocks;

import arcade.api.Color;
import arcade.api.Line;
import arcade.kit.Actor;
import arcade.kit.Canvas;
import arcade.kit.geometry.Angles;

/** A piece of an outline that has burst, spinning away. It touches nothing. */
final class Shard extends Actor {
    private final double direction;
    private final int reach;
    private final Color color;
    private final int steps;
    private double dx;
    private double dy;
    private double spin;
    private int age;

    private Shard(double direction, int reach, Color color, int steps) {
        this.direction = direction;
        this.reach = reach;
        this.color = color;
        this.steps = steps;
    }

    /** Breaks a body's rim into pieces that last this many steps. */
    static void scatter(Body body, Color color, int steps) {
        for (int direction = 0; direction < 360; direction += 72) {
            body.world()
                    .add(
                            new Shard(direction, 3 + body.radius / 4, color, steps),
                            body.centerX() + Angles.cos(direction) * body.radius,
                            body.centerY() + Angles.sin(direction) * body.radius);
        }
    }

    @Override
    protected void added() {
        double speed = random().nextDouble(20, 50) / steps;
        dx = Angles.cos(direction) * speed;
        dy = Angles.sin(direction) * speed;
        spin = random().nextDouble(-9, 9);
    }

    @Override
    protected void run() {
        if (++age == steps) {
            remove();
        } else {
            place(x() + dx, y() + dy);
        }
    }

    @Override
    protected void draw(Canvas canvas) {
        double angle = direction + 90 + spin * age;
        int x = Canvas.pixel(x());
        int y = Canvas.pixel(y());
        int across = Canvas.pixel(Angles.cos(angle) * reach);
        int down = Canvas.pixel(Angles.sin(angle) * reach);
        Color faded = color.mix(Color.NIGHT, 0.85 * age / steps);
        canvas.add(Line.of(x - across, y - down, x + across, y + down, faded).withThickness(2));
    }
}
