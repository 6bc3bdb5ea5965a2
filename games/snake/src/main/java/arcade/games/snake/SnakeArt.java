package arcade.games.snake;

import static arcade.kit.maze.MazeView.TILE;

import arcade.api.Color;
import arcade.api.Glyph;
import arcade.api.Palette;
import arcade.api.Pixels;
import arcade.api.Resource;
import arcade.api.Sprite;
import arcade.kit.maze.Direction;
import java.util.List;

/**
 * One snake's sprites. The parts of the {@link Skin} are laid end to end in a strip, and the sheet has two frames for
 * each row of that strip: the cell's worth of skin that starts there, once straight and once bent round a corner.
 */
final class SnakeArt {
    /** The row of the strip at which the tail starts. */
    static final int TAIL = TILE;

    /** A row of the strip at which two lengths of body start. */
    static final int BODY = 2 * TILE;

    private static final List<SnakeArt> PLAYERS = List.of(
            new SnakeArt("green-snake", Color.FOREST, Color.GREEN, Color.LIME, Color.YELLOW, "<>"),
            new SnakeArt("pink-snake", Color.PURPLE, Color.MAGENTA, Color.PINK, Color.WHITE, "::"),
            new SnakeArt("blue-snake", Color.INDIGO, Color.BLUE, Color.SKY, Color.CYAN, "=="),
            new SnakeArt("orange-snake", Color.BROWN, Color.ORANGE, Color.YELLOW, Color.MAROON, "//"));

    /** The heads, each with the row of the strip at which it starts. Body comes before each, and nothing after. */
    enum Face {
        CALM(4 * TILE),
        TASTING(7 * TILE),
        GAPING(10 * TILE),
        DAZED(13 * TILE);

        private final int skin;

        Face(int skin) {
            this.skin = skin;
        }

        int skin() {
            return skin;
        }
    }

    private final Sprite sheet;
    private final Palette palette;
    private final Color color;
    private final Color light;
    private final Glyph tail;
    private final List<Glyph> stripes;

    private SnakeArt(String name, Color dark, Color color, Color light, Color spot, String marks) {
        this.color = color;
        this.light = light;
        sheet = Sprite.of(name, 0, 0);
        palette = Palette.STANDARD
                .with('G', dark)
                .with('g', color)
                .with('i', light)
                .with('y', spot);
        tail = Glyph.of("  ", color).withBackground(dark);
        stripes = List.of(
                Glyph.of("  ", light).withBackground(color),
                Glyph.of(marks, light).withBackground(color));
    }

    /** Returns the art of a snake, counted from 0. */
    static SnakeArt of(int player) {
        return PLAYERS.get(player);
    }

    static List<Resource> resources() {
        return List.of(of(0).sheet(), of(1).sheet(), of(2).sheet(), of(3).sheet());
    }

    Color color() {
        return color;
    }

    /** Returns the cell of skin from a row of the strip on, for a snake that enters one way and leaves by another. */
    Sprite piece(int row, Direction in, Direction out) {
        return sheet.withFrame(2 * row + (in == out ? 0 : 1))
                .withFlip(out == in.turned(1), false)
                .withRotation(in.degrees() - 90);
    }

    Glyph tail() {
        return tail;
    }

    Glyph body(int segment) {
        return stripes.get(segment % 2);
    }

    Glyph head(Face face, Direction heading) {
        String eyes = switch (heading) {
            case UP -> "''";
            case RIGHT -> " :";
            case DOWN -> "..";
            case LEFT -> ": ";
        };
        return Glyph.of(face == Face.DAZED ? "xx" : eyes, Color.BLACK).withBackground(light);
    }

    Resource sheet() {
        String parts = Skin.NOTHING + Skin.TAIL + Skin.BODY;
        for (String head : List.of(Skin.CALM, Skin.TASTING, Skin.GAPING, Skin.DAZED)) {
            parts += Skin.BODY + head + Skin.NOTHING;
        }
        Pixels strip = Resource.picture("skin", palette, parts).pixels().orElseThrow();
        int[] skin = strip.argb();
        int[] bend = bend();
        int rows = strip.height() - TILE + 1;
        int area = TILE * TILE;
        // Two frames side by side in each row of the sheet: straight, then bent.
        int[] argb = new int[rows * 2 * area];
        for (int row = 0; row < rows; row++) {
            for (int i = 0; i < area; i++) {
                int at = row * 2 * area + i / TILE * 2 * TILE + i % TILE;
                argb[at] = skin[row * TILE + i];
                argb[at + TILE] = bend[i] < 0 ? 0 : skin[row * TILE + bend[i]];
            }
        }
        return Resource.picture(sheet.path(), Pixels.of(2 * TILE, rows * TILE, argb))
                .withFrameSize(TILE, TILE);
    }

    /** For each pixel of a cell that is entered at the top and left on the right: that of a straight one, or -1. */
    private static int[] bend() {
        int[] source = new int[TILE * TILE];
        for (int i = 0; i < source.length; i++) {
            int x = i % TILE;
            int y = i / TILE;
            double across = TILE - x - 0.5;
            double down = y + 0.5;
            int column = TILE - 1 - (int) StrictMath.hypot(across, down);
            int row = (int) (StrictMath.atan2(down, across) / (Math.PI / 2) * TILE);
            source[i] = column < 0 ? -1 : row * TILE + column;
        }
        return source;
    }
}
