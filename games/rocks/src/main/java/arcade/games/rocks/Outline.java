package arcade.games.rocks;

import arcade.api.Color;
import arcade.api.Polygon;
import arcade.kit.Canvas;
import arcade.kit.geometry.Angles;
import java.util.Arrays;

/** A shape's corners about its centre, as they are when it points to the right. */
final class Outline {
    private final double[] points;

    /** Takes x0, y0, x1, y1 and so on. */
    Outline(double... points) {
        this.points = points;
    }

    Outline scaled(double factor) {
        return new Outline(Arrays.stream(points).map(point -> point * factor).toArray());
    }

    /** Returns the filled shape, turned clockwise about the origin. */
    Polygon turned(double degrees, Color color) {
        double cos = Angles.cos(degrees);
        double sin = Angles.sin(degrees);
        int[] turned = new int[points.length];
        for (int i = 0; i < points.length; i += 2) {
            turned[i] = Canvas.pixel(points[i] * cos - points[i + 1] * sin);
            turned[i + 1] = Canvas.pixel(points[i] * sin + points[i + 1] * cos);
        }
        return Polygon.of(color, turned);
    }
}
