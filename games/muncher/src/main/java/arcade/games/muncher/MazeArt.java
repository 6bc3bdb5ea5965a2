package arcade.games.muncher;

import static arcade.kit.maze.MazeView.TILE;

import arcade.api.Color;
import arcade.api.Glyph;
import arcade.api.Pixels;
import arcade.api.Resource;
import arcade.api.Sprite;
import arcade.api.TileMap;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import arcade.kit.maze.Maze;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * Walls as glowing outlines, set back from the corridors so that the creatures can be larger than a cell.
 *
 * <p>A wall cell's <i>shape</i> has the {@link Direction#bit} of each side on which it meets wall. Four bits higher,
 * it has the same bit if the corner clockwise from that side is solid.
 */
final class MazeArt {
    private static final String SHEET = "walls";
    private static final String LINES = "■║═╚║║╔╠═╝═╩╗╣╦╬";

    /** Brightness by distance in pixels from the line that joins the middles of wall cells. */
    private static final int[] GLOW = {70, 85, 255, 255, 50, 18};

    private static final int SOLID = 56;
    private static final List<Integer> SHAPES = shapes();

    private final Maze<Tile> maze;
    private final int left;
    private final int top;
    private final List<Cell> walls;
    private final int[] frames;

    /** Prepares the walls of a maze whose top-left corner is at a pixel. */
    MazeArt(Maze<Tile> maze, int left, int top) {
        this.maze = maze;
        this.left = left;
        this.top = top;
        walls = maze.findAll(Tile.WALL);
        frames = new int[walls.size()];
        for (int i = 0; i < frames.length; i++) {
            frames[i] = SHAPES.indexOf(shapeAt(maze, walls.get(i)));
        }
    }

    private static List<Integer> shapes() {
        List<Integer> shapes = new ArrayList<>();
        for (int shape = 0; shape < 256; shape++) {
            int sides = shape & 15;
            int cornersBetweenWalls = sides & (sides >> 1 | sides << 3);
            if ((shape >> 4 & ~cornersBetweenWalls) == 0) {
                shapes.add(shape);
            }
        }
        return List.copyOf(shapes);
    }

    /** Returns the walls, each cell in the colour whose index is chosen for it. */
    TileMap draw(List<Color> colors, ToIntFunction<Cell> choice) {
        List<Sprite> sprites = new ArrayList<>();
        for (Color color : colors) {
            for (int frame = 0; frame < SHAPES.size(); frame++) {
                Glyph glyph = Glyph.of(lines(SHAPES.get(frame)), color);
                sprites.add(
                        Sprite.of(SHEET, 0, 0).withFrame(frame).withTint(color).withGlyph(glyph));
            }
        }
        int[] cells = new int[maze.columns() * maze.rows()];
        Arrays.fill(cells, TileMap.EMPTY);
        for (int i = 0; i < frames.length; i++) {
            Cell wall = walls.get(i);
            cells[wall.row() * maze.columns() + wall.column()] = choice.applyAsInt(wall) * SHAPES.size() + frames[i];
        }
        return TileMap.of(left, top, maze.columns(), sprites, cells);
    }

    private static int shapeAt(Maze<Tile> maze, Cell cell) {
        int shape = 0;
        for (Direction side : Direction.ALL) {
            if (isWall(maze, cell.next(side))) {
                Cell beside = cell.next(side.turned(1));
                boolean solid = isWall(maze, beside) && isWall(maze, beside.next(side));
                shape |= side.bit() | (solid ? side.bit() << 4 : 0);
            }
        }
        return shape;
    }

    private static boolean isWall(Maze<Tile> maze, Cell cell) {
        return maze.contains(cell) && maze.get(cell) == Tile.WALL;
    }

    /** The outline runs through a cell's second character, which leaves three for a corridor. */
    private static String lines(int shape) {
        int corners = shape >> 4;
        int buried = corners & (corners << 1 | corners >> 3);
        int outline = shape & 15 & ~buried;
        return buried == 15 ? "" : ((outline & Direction.LEFT.bit()) == 0 ? " " : "═") + LINES.charAt(outline);
    }

    /** Returns the shapes in grey, to be tinted. They are opaque, so that a terminal shrinks them all alike. */
    static Resource sheet() {
        int[] argb = new int[SHAPES.size() * TILE * TILE];
        for (int i = 0; i < argb.length; i++) {
            argb[i] = 0xFF000000 | 0x010101 * brightness(SHAPES.get(i / (TILE * TILE)), i % TILE, i / TILE % TILE);
        }
        return Resource.picture(SHEET, Pixels.of(TILE, SHAPES.size() * TILE, argb))
                .withFrameSize(TILE, TILE);
    }

    private static int brightness(int shape, int x, int y) {
        Direction across = x < TILE / 2 ? Direction.LEFT : Direction.RIGHT;
        Direction along = y < TILE / 2 ? Direction.UP : Direction.DOWN;
        if ((shape >> 4 & (along.turned(1) == across ? along : across).bit()) != 0) {
            return SOLID;
        }
        int dx = Math.abs(2 * x + 1 - TILE);
        int dy = Math.abs(2 * y + 1 - TILE);
        int squared = dx * dx + dy * dy;
        if ((shape & across.bit()) != 0) {
            squared = dy * dy;
        }
        if ((shape & along.bit()) != 0) {
            squared = Math.min(squared, dx * dx);
        }
        int distance = (int) StrictMath.sqrt(squared) / 2;
        return distance < GLOW.length ? GLOW[distance] : 0;
    }
}
