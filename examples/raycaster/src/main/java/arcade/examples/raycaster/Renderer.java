package arcade.examples.raycaster;

import arcade.api.Bitmap;
import arcade.api.Pixels;
import arcade.examples.raycaster.Crypt.Tile;
import arcade.kit.maze.Cell;
import java.util.Comparator;
import java.util.List;

/** Draws what the player sees, with one ray for each column of pixels. */
final class Renderer {
    static final int WIDTH = 320;
    static final int HEIGHT = 192;

    /** The height in pixels of a wall that is one cell away. */
    private static final double FOCUS = 220;

    private final int[] argb = new int[WIDTH * HEIGHT];

    /** The distance of each column's wall, which hides the gems behind it. */
    private final double[] depths = new double[WIDTH];

    private final Crypt crypt;
    private double cos;
    private double sin;
    private double reach;

    Renderer(Crypt crypt) {
        this.crypt = crypt;
    }

    /** Returns the view by a light that reaches about so many cells, with the gems floating this high. */
    Bitmap draw(double reach, double lift) {
        this.reach = reach;
        cos = StrictMath.cos(crypt.angle);
        sin = StrictMath.sin(crypt.angle);
        for (int y = HEIGHT / 2; y < HEIGHT; y++) {
            drawFloorAndCeiling(y);
        }
        for (int x = 0; x < WIDTH; x++) {
            drawWall(x);
        }
        List<Cell> gems = crypt.maze.findAll(Tile.GEM);
        gems.stream().sorted(Comparator.comparingDouble(gem -> -ahead(gem))).forEach(gem -> drawGem(gem, lift));
        return Bitmap.of(0, 0, Pixels.of(WIDTH, HEIGHT, argb));
    }

    /** All of a row of the floor is equally far ahead. */
    private void drawFloorAndCeiling(int y) {
        double distance = FOCUS / 2 / (y + 0.5 - HEIGHT / 2.0);
        int light = light(distance);
        for (int x = 0; x < WIDTH; x++) {
            double u = crypt.x + distance * (cos - sin * slant(x));
            double v = crypt.y + distance * (sin + cos * slant(x));
            argb[y * WIDTH + x] = lit(texel(Textures.FLOOR, u, v), light);
            argb[(HEIGHT - 1 - y) * WIDTH + x] = lit(texel(Textures.CEILING, u, v), light);
        }
    }

    /** Follows a ray from one grid line to the next until it enters a wall. */
    private void drawWall(int x) {
        double dx = cos - sin * slant(x);
        double dy = sin + cos * slant(x);
        int column = (int) crypt.x;
        int row = (int) crypt.y;
        boolean acrossX = false;
        while (!crypt.isWall(column, row)) {
            double toX = dx == 0 ? Double.MAX_VALUE : (column + (dx > 0 ? 1 : 0) - crypt.x) / dx;
            double toY = dy == 0 ? Double.MAX_VALUE : (row + (dy > 0 ? 1 : 0) - crypt.y) / dy;
            acrossX = toX < toY;
            depths[x] = Math.min(toX, toY);
            column += acrossX ? (int) Math.signum(dx) : 0;
            row += acrossX ? 0 : (int) Math.signum(dy);
        }
        Pixels texture = crypt.maze.get(column, row) == Tile.BRICK ? Textures.BRICK : Textures.STONE;
        double u = acrossX ? crypt.y + depths[x] * dy : crypt.x + depths[x] * dx;
        double size = FOCUS / depths[x];
        drawColumn(x, (HEIGHT - size) / 2, size, texture, u, light(depths[x]) * (acrossX ? 4 : 3) / 4);
    }

    private void drawGem(Cell gem, double lift) {
        double distance = ahead(gem);
        if (distance < 0.2) {
            return;
        }
        double aside = (gem.row() + 0.5 - crypt.y) * cos - (gem.column() + 0.5 - crypt.x) * sin;
        double size = 0.35 * FOCUS / distance;
        double left = WIDTH / 2.0 + aside * FOCUS / distance - size / 2;
        for (int x = Math.max(0, (int) Math.ceil(left)); x < Math.min(WIDTH, left + size); x++) {
            if (distance < depths[x]) {
                drawColumn(x, HEIGHT / 2.0 - lift * FOCUS / distance, size, Textures.GEM, (x - left) / size, 256);
            }
        }
    }

    private void drawColumn(int x, double top, double size, Pixels texture, double u, int light) {
        for (int y = Math.max(0, (int) Math.ceil(top)); y < Math.min(HEIGHT, top + size); y++) {
            int texel = texel(texture, u, (y - top) / size);
            if (texel != 0) {
                argb[y * WIDTH + x] = lit(texel, light);
            }
        }
    }

    /** Returns how far a column's ray goes to the right for each cell that it goes ahead. */
    private static double slant(int x) {
        return (x + 0.5 - WIDTH / 2.0) / FOCUS;
    }

    private double ahead(Cell cell) {
        return (cell.column() + 0.5 - crypt.x) * cos + (cell.row() + 0.5 - crypt.y) * sin;
    }

    /** Returns a brightness from 0 to 256. */
    private int light(double distance) {
        return (int) (256 / (1 + distance * distance / (reach * reach)));
    }

    /** The texture repeats in every cell. */
    private static int texel(Pixels texture, double u, double v) {
        int last = Textures.SIDE - 1;
        return texture.argb()[((int) (v * Textures.SIDE) & last) * Textures.SIDE + ((int) (u * Textures.SIDE) & last)];
    }

    private static int lit(int colour, int light) {
        int redAndBlue = ((colour & 0xFF00FF) * light) & 0xFF00FF00;
        int green = ((colour & 0xFF00) * light) & 0xFF0000;
        return 0xFF000000 | ((redAndBlue | green) >>> 8);
    }
}
