package arcade.core.screens;

import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Group;
import arcade.api.Rect;
import java.util.ArrayList;
import java.util.List;

/** A cup, drawn in shapes. */
final class Trophy {
    private Trophy() {}

    /** Returns one that is 16 by 15 units, with the middle of its rim at a point. */
    static Drawable of(int x, int y, int unit, Color color) {
        Color shade = color.mix(Color.BLACK, 0.3);
        int[][] parts = {
            {-8, 1, 16, 1},
            {-8, 1, 1, 4},
            {7, 1, 1, 4},
            {-7, 5, 14, 1},
            {-1, 9, 2, 3},
            {-4, 13, 8, 2},
            {-5, 0, 10, 7},
            {-4, 7, 8, 1},
            {-3, 8, 6, 1},
            {-3, 12, 6, 1}
        };
        List<Drawable> shapes = new ArrayList<>();
        for (int[] part : parts) {
            Color ink = shapes.size() < 6 ? shade : color;
            shapes.add(Rect.of(x + unit * part[0], y + unit * part[1], unit * part[2], unit * part[3], ink));
        }
        shapes.add(Rect.of(x - 3 * unit, y + unit, unit, 5 * unit, color.mix(Color.WHITE, 0.5)));
        return Group.of(shapes);
    }
}
