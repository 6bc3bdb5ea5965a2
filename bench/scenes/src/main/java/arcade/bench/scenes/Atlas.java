package arcade.bench.scenes;

/** One picture with all the art: a row of sprites, a row of tiles, and for the peers a row of letters. */
public final class Atlas {
    public static final int WIDTH = 128;
    public static final int HEIGHT = 64;
    public static final int SPRITE = 16;
    public static final int SPRITES = 4;
    public static final int TILE = 8;
    public static final int TILES_TOP = 16;
    public static final int LETTER_WIDTH = 8;
    public static final int LETTER_HEIGHT = 16;
    public static final int LETTERS_TOP = 32;

    static final int FLOOR = 0;
    static final int PELLET = 1;
    static final int WALL = 2;

    private static final int[] SPRITE_COLORS = {0xFFD93B, 0xF5384F, 0x3DE8E8, 0x9B5CFF};

    private Atlas() {}

    /** Returns the pixels as ARGB, row by row. */
    public static int[] argb() {
        int[] argb = new int[WIDTH * HEIGHT];
        for (int y = 0; y < SPRITE; y++) {
            for (int x = 0; x < SPRITE * SPRITES; x++) {
                argb[y * WIDTH + x] = ball(x % SPRITE, y, SPRITE_COLORS[x / SPRITE]);
            }
        }
        for (int y = 0; y < TILE; y++) {
            for (int x = 0; x < TILE * (WALL + 1); x++) {
                argb[(TILES_TOP + y) * WIDTH + x] = tile(x / TILE, x % TILE, y);
            }
        }
        for (int y = 3; y < LETTER_HEIGHT - 3; y++) {
            for (int x = 0; x < WIDTH; x++) {
                boolean inked = x % LETTER_WIDTH < 6 && (x + y * (1 + x / LETTER_WIDTH)) % 5 < 2;
                argb[(LETTERS_TOP + y) * WIDTH + x] = inked ? 0xFFFFFFFF : 0;
            }
        }
        return argb;
    }

    /** Returns the left edge of a pattern that has the size and the ink of a letter, and so costs as much to draw. */
    public static int letterLeft(char letter) {
        return letter * LETTER_WIDTH % WIDTH;
    }

    /** A ball that is opaque in the middle and fades out over its outer three pixels. */
    private static int ball(int x, int y, int rgb) {
        double inside = SPRITE / 2.0 - Math.hypot(x - 7.5, y - 7.5);
        return (int) (255 * Math.max(0, Math.min(1, inside / 3))) << 24 | rgb;
    }

    private static int tile(int kind, int x, int y) {
        if (kind == WALL) {
            return x % 7 == 0 || y % 7 == 0 ? 0xFF2F6BFF : 0xFF1B1F5C;
        }
        return kind == PELLET && (x + 1) / 2 == 2 && (y + 1) / 2 == 2 ? 0xFFFFE9C2 : 0xFF000000;
    }
}
