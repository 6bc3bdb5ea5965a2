package arcade.examples.testcard;

import arcade.api.Area;
import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Glyph;
import arcade.api.Group;
import arcade.api.Rect;
import arcade.api.Sprite;
import arcade.api.Text;
import arcade.api.TileMap;
import java.util.List;

/** A clipped view that scrolls back and forth over a tile map. */
final class Camera {
    private static final List<String> WORLD = List.of(
            "                                                ",
            "                     ooo                        ",
            "        ooo         #####            o o o      ",
            "       #####                  ##    #######     ",
            "                o            ####             # ",
            "  o o          ###          ######       o   ## ",
            "              #####   ooo  ########         ### ",
            "=========  ==============================  =====");
    private static final String KINDS = "#=o";
    private static final TileMap MAP = map();

    private Camera() {}

    static Drawable draw(Area view, int step) {
        int travel = MAP.columns() * MAP.tileWidth() - view.width();
        int left = travel - Math.abs(step % (2 * travel) - travel);
        Sprite bird = Sprite.of("bird", left + view.width() / 2, 0)
                .withFrame(step / 10)
                .withFlip(step % (2 * travel) > travel, false);
        return Group.of(
                        Rect.of(left, 0, view.width(), view.height(), Color.NAVY),
                        MAP,
                        Text.of("West", 16, 16, Color.SKY),
                        Text.of("East", 720, 16, Color.SKY),
                        bird)
                .withOffset(view.x() - left, view.y())
                .withClip(view);
    }

    private static TileMap map() {
        int columns = WORLD.get(0).length();
        int[] cells = String.join("", WORLD).chars().map(KINDS::indexOf).toArray();
        List<Sprite> tiles = List.of(
                Sprite.of("brick", 0, 0).withGlyph(Glyph.of("┴┬", Color.ORANGE).withBackground(Color.BROWN)),
                Sprite.of("grass", 0, 0),
                Sprite.of("coin", 4, 4).withGlyph(Glyph.of("()", Color.YELLOW)));
        return TileMap.of(0, 0, columns, tiles, cells);
    }
}
