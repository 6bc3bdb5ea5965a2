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

    /** Takes the number of the player who is the muncher, or 0 in a game for one. */
    static Group of(Hunt hunt, int player) {
        List<Drawable> parts = new ArrayList<>();
        addCreatures(parts, hunt, player);
        addFood(parts, hunt);
        return Group.of(parts);
    }

    private static void addCreatures(List<Drawable> parts, Hunt hunt, int player) {
        int y = TOP;
        for (Ghost ghost : hunt.ghosts()) {
            addGhost(parts, y, GhostArt.of(ghost.personality()), ghost.player());
            y += ENTRY;
        }
        if (hunt.baron() != null) {
            addGhost(parts, y, GhostArt.BARON, 0);
        } else if (player > 0) {
            parts.add(MuncherArt.chewing(Direction.RIGHT, MuncherArt.AJAR).at(LEFT, y - 6));
            caption(parts, LEFT, y, "PLAYER " + player, Color.LIME, "munches");
        }
    }

    private static void addGhost(List<Drawable> parts, int y, GhostArt art, int player) {
        parts.add(art.body(Direction.RIGHT, 0, player).at(LEFT, y - 6));
        parts.add(GhostArt.eyes(Direction.RIGHT).at(LEFT, y - 6));
        if (player > 0) {
            caption(parts, LEFT, y, "PLAYER " + player, art.color(), "haunts");
        } else {
            caption(parts, LEFT, y, art.name(), art.color(), art.habit());
        }
    }

    private static void addFood(List<Drawable> parts, Hunt hunt) {
        parts.add(FoodArt.pellet(false).at(RIGHT + 2, TOP - 2));
        caption(parts, RIGHT, TOP, "PELLET", Color.YELLOW, Integer.toString(Hunt.PELLET_POINTS));
        int y = TOP + ENTRY;
        parts.add(GhostArt.jelly(false, 0, 0).at(RIGHT, y - 6));
        caption(parts, RIGHT, y, "JELLY", Color.SKY, Hunt.FIRST_GHOST_POINTS + " up");
        y += ENTRY;
        parts.add(MuncherArt.chewing(Direction.RIGHT, MuncherArt.WIDE).at(RIGHT, y - 6));
        caption(parts, RIGHT, y, "FEAST", Color.LIME, Integer.toString(hunt.feastPoints()));
        y += ENTRY;
        Fruit fruit = hunt.board().level().fruit();
        parts.add(FoodArt.fruit(fruit).at(RIGHT + 2, y - 2));
        caption(
                parts,
                RIGHT,
                y,
                fruit.name(),
                FoodArt.color(fruit),
                Integer.toString(hunt.prize().points()));
    }

    private static void caption(List<Drawable> parts, int x, int y, String title, Color color, String detail) {
        parts.add(Text.of(title, x, y + LINE, color));
        parts.add(Text.of(detail, x, y + 2 * LINE, Color.GRAY));
    }
}
