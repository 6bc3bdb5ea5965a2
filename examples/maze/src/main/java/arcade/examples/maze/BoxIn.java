package arcade.examples.maze;

import arcade.api.Button;
import arcade.api.Color;
import arcade.api.Glyph;
import arcade.api.Header;
import arcade.api.Resource;
import arcade.api.Sprite;
import arcade.examples.maze.Warehouse.Tile;
import arcade.kit.Canvas;
import arcade.kit.Game;
import arcade.kit.maze.Direction;
import arcade.kit.maze.MazeView;
import arcade.kit.maze.WallArt;
import java.util.List;

/** The game around a {@link Warehouse}: input, pictures and the score. */
public final class BoxIn extends Game {
    private static final String MAP = """
            ##########################
            #..........#.......#H....#
            #..o....o..#..o....#.....#
            #..........#.......#.....#
            #....###...........#.....#
            #....#.....#....#..###.###
            #....#..o..#....#........#
            #....#.....#....#.....o..#
            #....###...###..#........#
            #.............P...o......#
            #..o....o..#.............#
            #..........#.............#
            ##########################
            """;

    private static final String CRATE = """
            YYYYYYYY
            YyOOOOyY
            YOyOOyOY
            YOOyyOOY
            YOOyyOOY
            YOyOOyOY
            YyOOOOyY
            YYYYYYYY
            """;

    private static final String FACE = """
            ..wwww..
            .wwwwww.
            wwkwwkww
            wwkwwkww
            wwwwwwww
            wwkkkkww
            .wwwwww.
            .ww..ww.
            """;

    private static final Sprite BRICK = Sprite.of("brick", 0, 0).withGlyph(Glyph.of("██", Color.MAROON));
    private static final Sprite BOX = Sprite.of("box", 0, 0).withScale(2).withGlyph(Glyph.of("[]", Color.YELLOW));
    private static final Sprite PLAYER = figure(":)", Color.CYAN);
    private static final Sprite HOSTILE = figure("><", Color.MAGENTA);

    /** A button that is let go within this many steps makes only one move. */
    private static final int TAP_STEPS = 10;

    private int pressedAt;
    final Warehouse warehouse = new Warehouse(MAP);
    private final MazeView<Tile> view = new MazeView<>(warehouse.maze, 112, 96)
            .showJoined(Tile.BRICK, BRICK)
            .show(Tile.BOX, BOX);

    private static Sprite figure(String glyph, Color color) {
        return Sprite.of("face", 0, 0).withScale(2).withTint(color).withGlyph(Glyph.of(glyph, color));
    }

    @Override
    public Header getHeader() {
        return Header.game(MAGIC, "maze", "Box In")
                .withDescription("Push boxes to cut the hostile off, and keep as much floor as you can.")
                .withControl("Walk and push", Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT);
    }

    @Override
    protected List<Resource> resources() {
        return List.of(
                WallArt.sheet("brick", Color.MAROON, Color.RED, Color.PURPLE),
                Resource.picture("box", CRATE),
                Resource.picture("face", FACE));
    }

    @Override
    protected void step() {
        for (Direction direction : Direction.ALL) {
            if (wasPressed(direction.button())) {
                warehouse.player.steer(direction);
                pressedAt = steps();
            } else if (isHeld(direction.button()) && steps() - pressedAt > TAP_STEPS) {
                warehouse.player.steer(direction);
            }
        }
        warehouse.step();
        if (warehouse.isCaught()) {
            gameOver();
        } else if (warehouse.isWon()) {
            setScore(warehouse.freedom());
            gameOver();
        }
    }

    @Override
    protected void draw(Canvas canvas) {
        canvas.centeredText("PUSH BOXES TO SHUT THE HOSTILE OUT", 320, 64, Color.SILVER);
        canvas.add(view.drawable());
        canvas.sprite(PLAYER, view.x(warehouse.player), view.y(warehouse.player));
        canvas.sprite(HOSTILE, view.x(warehouse.hostile), view.y(warehouse.hostile));
    }
}
