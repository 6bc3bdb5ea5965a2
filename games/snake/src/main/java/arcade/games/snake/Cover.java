package arcade.games.snake;

import arcade.api.Color;
import arcade.api.Resource;
import arcade.kit.show.Poster;

/** The cover: the snake winds under the game's name, towards an apple. */
final class Cover {
    static final String PATH = "cover";

    private static final int GROUND = 72;
    private static final int HEAD_X = 222;

    private Cover() {}

    static Resource picture() {
        Poster poster = new Poster()
                .gradient(0, GROUND + 16, Color.NIGHT, Color.TEAL)
                .disc(40, 130, 60, Color.FOREST.mix(Color.NIGHT, 0.4))
                .disc(170, 190, 114, Color.FOREST.mix(Color.NIGHT, 0.5))
                .disc(290, 140, 72, Color.FOREST.mix(Color.NIGHT, 0.4))
                .gradient(GROUND + 16, 104, Color.FOREST.mix(Color.NIGHT, 0.4), Color.NIGHT)
                .stamp(FeatureArt.toadstool(), 0, 70, 84, 2)
                .stamp(FeatureArt.mouse(), 0, 200, 158, 2);
        body(poster, 2, Color.NIGHT);
        body(poster, 0, Color.GREEN);
        body(poster, -6, Color.LIME);
        for (int x = 28; x < HEAD_X - 10; x += 14) {
            poster.disc(x, spine(x), 3, Color.YELLOW);
        }
        head(poster, HEAD_X + 6, spine(HEAD_X));
        return poster.stamp(Art.apple(), 0, 268, 92, 3)
                .title("Snake", 8, 8, Color.LIME)
                .named(PATH);
    }

    private static int spine(int x) {
        return 138 - (int) Math.round(24 * StrictMath.sin((x - 4) / 26.0));
    }

    /** Paints the body, so many pixels thicker than it is. */
    private static void body(Poster poster, int extra, Color color) {
        for (int x = 8; x < HEAD_X; x++) {
            poster.disc(x, spine(x), Math.min(12, 2 + x / 5) + extra, color);
        }
    }

    private static void head(Poster poster, int x, int y) {
        poster.rect(x + 20, y + 2, 14, 3, Color.RED)
                .rect(x + 33, y - 1, 5, 3, Color.RED)
                .rect(x + 33, y + 5, 5, 3, Color.RED)
                .disc(x, y, 19, Color.NIGHT)
                .disc(x + 12, y + 2, 14, Color.NIGHT)
                .disc(x, y, 17, Color.GREEN)
                .disc(x + 12, y + 2, 12, Color.GREEN)
                .disc(x - 1, y - 2, 13, Color.LIME)
                .disc(x + 12, y, 9, Color.LIME)
                .rect(x + 4, y + 8, 17, 2, Color.FOREST);
        for (int eye = x - 6; eye <= x + 8; eye += 14) {
            poster.disc(eye, y - 12, 8, Color.NIGHT)
                    .disc(eye, y - 12, 7, Color.WHITE)
                    .disc(eye + 3, y - 12, 3, Color.BLACK);
        }
    }
}
