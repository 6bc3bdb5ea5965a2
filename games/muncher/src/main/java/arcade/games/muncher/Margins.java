package arcade.games.muncher;

import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Group;
import arcade.api.Header;
import arcade.api.Text;
import arcade.kit.maze.Direction;
import java.util.ArrayList;
import java.util.List;

/** What stands beside the maze: who the ghosts are on the left, and what the food is worth on the right. */
final class Margins {
    private static final int LEFT = 8;
    private static final int RIGHT = Header.DEFAULT_WIDTH - 72;
    private static final int LINE = Text.CELL_HEIGHT;
    private static final int TOP = 2 * LINE;

    /** An even number of lines, so that all entries look alike where a line is one and a half rows. */
    private static final int ENTRY = 6 * LINE;

    private Margins() {}

    static Group of(Fruit fruit) {
        List<Drawable> parts = new ArrayList<>();
        int y = TOP;
        for (Temper temper : Temper.values()) {
            GhostArt art = GhostArt.of(temper);
            parts.add(art.body(Direction.RIGHT, 0).at(LEFT, y - 6));
            parts.add(GhostArt.eyes(Direction.RIGHT).at(LEFT, y - 6));
            caption(parts, LEFT, y, art.name(), art.color(), art.habit());
            y += ENTRY;
        }

        parts.add(FoodArt.pellet(false).at(RIGHT + 2, TOP - 2));
        caption(parts, RIGHT, TOP, "PELLET", Color.YELLOW, Integer.toString(Hunt.PELLET_POINTS));
        y = TOP + ENTRY;
        parts.add(GhostArt.of(Temper.AMBUSHER).scaredBody(false, 0).at(RIGHT, y - 6));
        parts.add(GhostArt.panic().at(RIGHT, y - 6));
        caption(parts, RIGHT, y, "GHOST", Color.SKY, Hunt.FIRST_GHOST_POINTS + " up");
        y += ENTRY;
        parts.add(MuncherArt.chewing(Direction.RIGHT, MuncherArt.WIDE).at(RIGHT, y - 6));
        caption(parts, RIGHT, y, "ALL FOUR", Color.LIME, Integer.toString(Hunt.FEAST_POINTS));
        y += ENTRY;
        parts.add(FoodArt.fruit(fruit).at(RIGHT + 2, y - 2));
        caption(parts, RIGHT, y, fruit.name(), FoodArt.color(fruit), Integer.toString(fruit.points()));
        return Group.of(parts);
    }

    private static void caption(List<Drawable> parts, int x, int y, String title, Color color, String detail) {
        parts.add(Text.of(title, x, y + LINE, color));
        parts.add(Text.of(detail, x, y + 2 * LINE, Color.GRAY));
    }
}
