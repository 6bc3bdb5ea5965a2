package arcade.kit.maze;

import static arcade.kit.maze.MazeView.TILE;

import arcade.api.Color;
import arcade.api.Palette;
import arcade.api.Pixels;
import arcade.api.Resource;

/** Makes the sheet of 16 frames with which {@link MazeView#showJoined} draws walls as one rounded shape. */
public final class WallArt {
    private static final int RADIUS = 5;
    private static final int RIM = 2;

    private WallArt() {}

    /** Returns walls of 16×16 with a rim that is lit from the top left. The same light and shade give an outline. */
    public static Resource sheet(String name, Color face, Color light, Color shade) {
        return sheet(name, face, light, shade, ".");
    }

    /**
     * Returns walls whose face has a pattern, such as bricks.
     *
     * @param pattern rows of {@code +} for lighter, {@code -} for darker and {@code .} for plain, repeated over a cell
     */
    public static Resource sheet(String name, Color face, Color light, Color shade, String pattern) {
        Palette relief =
                Palette.STANDARD.with('.', face).with('+', face.mix(light, 0.3)).with('-', face.mix(shade, 0.7));
        Pixels texture = Resource.picture(name, relief, pattern).pixels().orElseThrow();
        int[] argb = new int[16 * TILE * TILE];
        for (int i = 0; i < argb.length; i++) {
            int sides = i / (TILE * TILE);
            int dx = pastCore(i % TILE, sides, Direction.LEFT);
            int dy = pastCore(i / TILE % TILE, sides, Direction.UP);
            int squared = dx * dx + dy * dy;
            if (squared <= (RADIUS - RIM) * (RADIUS - RIM + 1)) {
                argb[i] = texture.argb(i % TILE % texture.width(), i / TILE % TILE % texture.height());
            } else if (squared <= RADIUS * (RADIUS + 1)) {
                argb[i] = (dx + dy < 0 ? light : shade).argb();
            }
        }
        return Resource.picture(name, Pixels.of(TILE, 16 * TILE, argb)).withFrameSize(TILE, TILE);
    }

    /** Returns how far a pixel lies before (negative) or after the flat middle of the wall, along one axis. */
    private static int pastCore(int at, int sides, Direction before) {
        int first = (sides & before.bit()) == 0 ? RADIUS : 0;
        int last = TILE - 1 - ((sides & before.opposite().bit()) == 0 ? RADIUS : 0);
        return at - Math.max(first, Math.min(last, at));
    }
}
