package arcade.games.claim;

import arcade.api.Color;
import arcade.api.SeededRandom;
import arcade.kit.geometry.Angles;
import arcade.kit.show.Poster;

/** Paints the things that landscapes are made of. */
record Brush(Poster poster, SeededRandom random) {
    /** How many times a landscape is enlarged to fill the field. */
    static final int SCALE = 3;

    static final int WIDTH = Field.TILES_ACROSS * Field.TILE / SCALE;
    static final int HEIGHT = Field.TILES_DOWN * Field.TILE / SCALE;

    Brush(long seed) {
        this(new Poster(WIDTH, HEIGHT), SeededRandom.of(seed));
    }

    Brush rect(int left, int top, int across, int down, Color color) {
        poster.rect(left, top, across, down, color);
        return this;
    }

    Brush disc(int x, int y, int radius, Color color) {
        poster.disc(x, y, radius, color);
        return this;
    }

    /** Fills the rows from one to another with colours that pass into each other. */
    Brush bands(int top, int bottom, Color... colors) {
        int parts = colors.length - 1;
        for (int i = 0; i < parts; i++) {
            int from = top + (bottom - top) * i / parts;
            poster.gradient(from, top + (bottom - top) * (i + 1) / parts - from, colors[i], colors[i + 1]);
        }
        return this;
    }

    /** Paints a disc with a halo. */
    Brush sun(int x, int y, int radius, Color color) {
        return disc(x, y, radius + 9, color.withAlpha(35))
                .disc(x, y, radius + 4, color.withAlpha(60))
                .disc(x, y, radius, color);
    }

    /** Scatters short dashes between two rows: stars, ripples, flowers. */
    Brush scatter(int count, int top, int bottom, int longest, Color... colors) {
        for (int i = 0; i < count; i++) {
            rect(
                    random.nextInt(WIDTH),
                    random.nextInt(top, bottom),
                    1 + random.nextInt(longest),
                    1,
                    colors[i % colors.length]);
        }
        return this;
    }

    Brush cloud(int x, int y, int size, Color color) {
        return disc(x - 2 * size, y - size, size, color)
                .disc(x, y - 2 * size, 2 * size, color)
                .disc(x + 2 * size, y - 3 * size / 2, 3 * size / 2, color)
                .rect(x - 2 * size, y - size, 6 * size, size, color);
    }

    /** Fills all below a rolling line, which is lighter along its top. */
    Brush hills(int y, int height, double waves, Color color) {
        double phase = random.nextDouble(360);
        for (int x = 0; x < WIDTH; x++) {
            double turn = phase + 360 * waves * x / WIDTH;
            int top = y + (int) Math.round(height * (0.75 * Angles.sin(turn) + 0.25 * Angles.sin(2.3 * turn)));
            rect(x, top, 1, HEIGHT, color).rect(x, top, 1, 1, color.mix(Color.WHITE, 0.25));
        }
        return this;
    }

    /** Paints a shape that widens evenly downwards, lit on the left and shaded on the right. */
    Brush cone(int x, int top, int height, int topHalf, int bottomHalf, Color lit, Color shaded) {
        for (int row = 0; row < height; row++) {
            int half = topHalf + (bottomHalf - topHalf) * (row + 1) / height;
            rect(x - half, top + row, 2 * half + 1, 1, lit)
                    .rect(x + half / 3 + 1, top + row, half - half / 3, 1, shaded);
        }
        return this;
    }

    Brush pine(int x, int foot, int height, Color color) {
        Color shade = color.mix(Color.NIGHT, 0.25);
        rect(x - height / 24, foot - height / 5, 1 + height / 24 * 2, height / 5, shade);
        for (int tier = 2; tier >= 0; tier--) {
            cone(x, foot - height + tier * height / 4, height * 3 / 8, 0, height * (tier + 3) / 18, color, shade);
        }
        return this;
    }

    /** Paints pines of about one height right across. */
    Brush pines(int foot, int height, int gap, Color color) {
        for (int x = random.nextInt(gap); x < WIDTH; x += gap / 2 + random.nextInt(gap)) {
            pine(x, foot, height * random.nextInt(7, 11) / 10, color);
        }
        return this;
    }

    Brush palm(int x, int foot, int height, int lean) {
        for (int up = 0; up < height; up++) {
            rect(x + lean * up * up / (height * height), foot - up, 2, 1, up % 3 == 0 ? Color.GOLD : Color.BROWN);
        }
        int length = height / 2;
        for (int frond = 0; frond < 6; frond++) {
            for (int out = 0; out < length; out++) {
                int droop = out * out / length - out * (frond / 2 + 1) * 2 / 5 + out / 4;
                rect(
                        x + lean + (frond % 2 == 0 ? out : -out),
                        foot - height + droop,
                        2,
                        2,
                        frond < 2 ? Color.FOREST : Color.GREEN);
            }
        }
        return this;
    }

    Brush boat(int x, int y, Color sail, Color hull) {
        return cone(x, y - 17, 15, 0, 7, sail, sail.mix(hull, 0.3))
                .rect(x + 1, y - 18, 1, 17, hull)
                .cone(x, y - 1, 3, 10, 6, hull, hull);
    }

    /** Paints a straight stroke of square dots. */
    Brush ray(double x, double y, double degrees, int length, int thickness, Color color) {
        for (int i = 0; i < length; i++) {
            rect(
                    (int) Math.round(x + i * Angles.cos(degrees)),
                    (int) Math.round(y + i * Angles.sin(degrees)),
                    thickness,
                    thickness,
                    color);
        }
        return this;
    }
}
