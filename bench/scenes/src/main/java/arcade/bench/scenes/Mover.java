package arcade.bench.scenes;

import arcade.api.Area;
import arcade.api.Circle;
import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Group;
import arcade.api.Line;
import arcade.api.Polygon;
import arcade.api.Rect;
import arcade.api.Sprite;
import arcade.api.Text;
import arcade.api.TileMap;
import java.util.List;

/** The ways to draw a scene's moving things. All are translucent and about 16 pixels across. */
public enum Mover {
    SPRITES,
    TINTED_SPRITES,
    GROWING_SPRITES,
    TURNING_SPRITES,
    TURNING_GROWING_TINTED_SPRITES,
    RECTANGLES,
    CIRCLES,
    THICK_LINES,
    POLYGONS,
    DOUBLED_TEXTS,
    TILE_MAPS,
    CLIPPED_GROUPS;

    private static final Color GLASS = Color.CYAN.withAlpha(128);

    /** Draws one. Its place also gives its angle and its size, so that those change in every step. */
    Drawable draw(Sprite ball, int x, int y) {
        return switch (this) {
            case SPRITES -> ball.at(x, y);
            case TINTED_SPRITES -> ball.at(x, y).withTint(GLASS);
            case GROWING_SPRITES -> ball.at(x, y).withScale(0.5 + y / 720.0);
            case TURNING_SPRITES -> ball.at(x, y).withRotation(x * 1.7);
            case TURNING_GROWING_TINTED_SPRITES ->
                GROWING_SPRITES.draw(ball.withRotation(x * 1.7).withTint(GLASS), x, y);
            case RECTANGLES -> Rect.of(x, y, 16, 16, GLASS);
            case CIRCLES -> Circle.of(x, y, 16, GLASS);
            case THICK_LINES -> Line.of(x, y, x + 16, y + x % 16, GLASS).withThickness(3);
            case POLYGONS -> Polygon.of(GLASS, x + x % 16, y, x + 16, y + 10, x + 8, y + 16, x, y + 12);
            case DOUBLED_TEXTS -> Text.of("A", x, y, GLASS).withScale(2);
            case TILE_MAPS -> TileMap.of(x, y, 1, List.of(ball), new int[] {0});
            case CLIPPED_GROUPS -> Group.of(ball).withOffset(x, y).withClip(Area.of(x + 2, y + 2, 12, 12));
        };
    }
}
