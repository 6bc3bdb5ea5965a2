package arcade.bench.scenes;

import java.util.Random;

/** What a scene shows and how it moves, free of any library. Coordinates run from the top left. */
public final class World {
    public static final String MAZE = "maze";
    public static final String SPRITES = "sprites-1000";
    public static final String MANY_SPRITES = "sprites-10000";

    public static final String BITMAP = "bitmap";
    public static final int WINDOW_WIDTH = 960;
    public static final int WINDOW_HEIGHT = 720;
    public static final int COLUMNS = 31;
    public static final int TILES_LEFT = 36;
    public static final int TILES_TOP = 16;
    public static final int TEXT_LEFT = 112;

    private static final int ROWS = 28;
    private static final int STEPS_PER_PELLET = 8;

    public final int width;
    public final int height;
    public final int[] tiles;
    public final int[] x;
    public final int[] y;

    private final int[] dx;
    private final int[] dy;
    private int frame;
    private int presses;
    private int nextPellet;
    private int score;

    /** The maze is 868 tiles, 5 sprites and text at 320×240. The sprites have the window's own size. */
    public static World named(String name) {
        return switch (name) {
            case MAZE -> new World(WINDOW_WIDTH / 3, WINDOW_HEIGHT / 3, COLUMNS * ROWS, 5);
            case SPRITES -> new World(WINDOW_WIDTH, WINDOW_HEIGHT, 0, 1_000);
            case MANY_SPRITES -> new World(WINDOW_WIDTH, WINDOW_HEIGHT, 0, 10_000);
            case BITMAP -> new World(640, 384, 0, 0);
            default -> throw new IllegalArgumentException("there is no scene " + name);
        };
    }

    private World(int width, int height, int tileCount, int sprites) {
        this.width = width;
        this.height = height;
        Random random = new Random(1);
        tiles = new int[tileCount];
        for (int i = 0; i < tileCount; i++) {
            tiles[i] = random.nextBoolean() ? Atlas.WALL : Atlas.PELLET;
        }
        x = new int[sprites];
        y = new int[sprites];
        dx = new int[sprites];
        dy = new int[sprites];
        for (int i = 0; i < sprites; i++) {
            x[i] = random.nextInt(width - Atlas.SPRITE);
            y[i] = random.nextInt(height - Atlas.SPRITE);
            dx[i] = random.nextInt(1, 3) * (random.nextBoolean() ? 1 : -1);
            dy[i] = random.nextInt(1, 3) * (random.nextBoolean() ? 1 : -1);
        }
    }

    /** Moves every sprite, and says whether a tile changed too. */
    public boolean step() {
        move(x, dx, width - Atlas.SPRITE);
        move(y, dy, height - Atlas.SPRITE);
        if (++frame % STEPS_PER_PELLET != 0 || tiles.length == 0) {
            return false;
        }
        do {
            nextPellet = (nextPellet + 1) % tiles.length;
        } while (tiles[nextPellet] == Atlas.WALL);
        tiles[nextPellet] = tiles[nextPellet] == Atlas.PELLET ? Atlas.FLOOR : Atlas.PELLET;
        score += 10;
        return true;
    }

    private static void move(int[] places, int[] speeds, int limit) {
        for (int i = 0; i < places.length; i++) {
            places[i] += speeds[i];
            if (places[i] < 0 || places[i] > limit) {
                speeds[i] = -speeds[i];
            }
        }
    }

    /** Counts a press, and returns how many there have been. */
    public int press() {
        return ++presses;
    }

    public String text() {
        return "SCORE " + score;
    }

    /** Returns the colour of one of the {@link Beacon}'s two squares. */
    public int beacon(int square) {
        return square == 0 ? Beacon.flag(presses) : Beacon.counter(frame);
    }
}
