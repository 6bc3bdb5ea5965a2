package arcade.games.blocks;

import arcade.api.Color;
import arcade.api.Pixels;
import arcade.api.SeededRandom;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/** A city under one sky: its colours from the top down, and the sun or moon with its middle. */
record Skyline(Color top, Color middle, Color horizon, Color disc, int discX, int discY, int stars) {
    static final int WIDTH = 160;
    static final int HEIGHT = 96;

    /** Dusk, night and dawn. */
    static final List<Skyline> STAGES = List.of(
            new Skyline(Color.NAVY, Color.PURPLE, Color.ORANGE, Color.YELLOW, 16, 60, 12),
            new Skyline(Color.NIGHT, Color.NAVY, Color.INDIGO, Color.CREAM, 18, 18, 90),
            new Skyline(Color.INDIGO, Color.TEAL, Color.PINK, Color.YELLOW, 143, 26, 0));

    private static final int DISC_RADIUS = 9;

    Pixels paint() {
        int[] argb = new int[WIDTH * HEIGHT];
        for (int y = 0; y < HEIGHT; y++) {
            double down = Math.min(1, y / 4 * 4 / 76.0);
            Color band = down < 0.5 ? top.mix(middle, 2 * down) : middle.mix(horizon, 2 * down - 1);
            Arrays.fill(argb, y * WIDTH, (y + 1) * WIDTH, band.argb());
            for (int x = Math.max(0, discX - 2 * DISC_RADIUS); x < Math.min(WIDTH, discX + 2 * DISC_RADIUS); x++) {
                int square = (x - discX) * (x - discX) + (y - discY) * (y - discY);
                double light =
                        square < DISC_RADIUS * DISC_RADIUS ? 1 : square < 2 * DISC_RADIUS * DISC_RADIUS ? 0.15 : 0;
                argb[y * WIDTH + x] = band.mix(disc, light).argb();
            }
        }
        RandomGenerator random = SeededRandom.of(7);
        for (int star = 0; star < stars; star++) {
            int at = random.nextInt(WIDTH * HEIGHT / 2);
            argb[at] =
                    Color.argb(argb[at]).mix(disc, random.nextDouble(0.2, 0.6)).argb();
        }
        paintHouses(argb, 1, 26, middle.mix(Color.NIGHT, 0.35), horizon.mix(middle, 0.7));
        paintHouses(argb, 2, 10, middle.mix(Color.NIGHT, 0.8), Color.GOLD);
        return Pixels.of(WIDTH, HEIGHT, argb);
    }

    private static void paintHouses(int[] argb, long seed, int leastHeight, Color wall, Color window) {
        RandomGenerator random = SeededRandom.of(seed);
        for (int left = 0, width; left < WIDTH; left += width) {
            width = 1 + 2 * random.nextInt(3, 7);
            int roof = HEIGHT - leastHeight - 2 * random.nextInt(10);
            for (int y = roof; y < HEIGHT; y++) {
                for (int x = left; x < Math.min(WIDTH, left + width); x++) {
                    boolean lit = (x - left) % 2 == 1 && (y - roof) % 3 == 2 && random.nextInt(3) == 0;
                    argb[y * WIDTH + x] = (lit ? window : wall).argb();
                }
            }
        }
    }
}
