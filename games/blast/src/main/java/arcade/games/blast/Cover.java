package arcade.games.blast;

import arcade.api.Color;
import arcade.api.Resource;
import arcade.kit.maze.Direction;
import arcade.kit.show.Poster;
import java.util.List;

/** The picture for the menu and the start card: the four run from a blast. */
final class Cover {
    static final String NAME = "cover";

    private static final int TILE = 32;
    private static final int TOP = 96;

    /** A {@code #} is a brick and a {@code b} a box. */
    private static final List<String> MAP = List.of("b#.#..#.#b", "..........", "b#b#..#b#b");

    private Cover() {}

    static Resource paint(Resource flames) {
        Poster poster =
                new Poster().rect(0, 0, 320, TOP, Color.NIGHT).gradient(64, TOP - 64, Color.NIGHT, Color.MAROON);
        for (int radius = 76; radius > 48; radius -= 9) {
            poster.disc(160, 140, radius, Color.ORANGE.withAlpha(70));
        }
        Resource floor = Scenery.floorPicture(Theme.GARDEN);
        Resource brick = Scenery.brickPicture(Theme.GARDEN);
        Resource box = Scenery.boxPicture();
        for (int row = 0; row < MAP.size(); row++) {
            for (int column = 0; column < MAP.get(row).length(); column++) {
                char symbol = MAP.get(row).charAt(column);
                Resource tile = symbol == '#' ? brick : symbol == 'b' ? box : floor;
                poster.stamp(tile, symbol == '.' ? (row + column) % 2 : 0, column * TILE, TOP + row * TILE, 2);
            }
        }

        for (Direction way : Direction.ALL) {
            int sides = way.opposite().bit();
            poster.stamp(flames, Flames.frame(sides, 1), 144 + TILE * way.dx(), 128 + TILE * way.dy(), 2);
        }
        return poster.stamp(flames, Flames.frame(15, 1), 144, 128, 2)
                .stamp(Avatar.RABBIT.picture(), 1, 58, 98, 3)
                .stamp(Avatar.CAT.picture(), 7, 214, 98, 3)
                .stamp(Avatar.FROG.picture(), 2, 6, 104, 3)
                .stamp(Avatar.BEAR.picture(), 8, 266, 104, 3)
                .title("Blast", 8, 8, Color.YELLOW)
                .stamp(Props.bombPicture(), 1, 144, 64, 2)
                .named(NAME);
    }
}
