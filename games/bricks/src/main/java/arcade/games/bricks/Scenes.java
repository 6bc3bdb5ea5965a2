package arcade.games.bricks;

import arcade.api.Color;
import arcade.api.Resource;
import arcade.kit.geometry.Angles;
import arcade.kit.show.Poster;
import java.util.List;

/** The two large pictures: the cover, and the daybreak behind the last wall. */
final class Scenes {
    static final String COVER = "cover";
    static final String DAYBREAK = "daybreak";

    private static final int WIDTH = 320;
    private static final int HEIGHT = 192;

    /** Each mark is a brick of 8 pixels, which a terminal shows exactly. */
    private static final String TITLE = """
            .#####..#####..####..####.##..##..#####
            .##..##.##..##..##..###...##..##.##....
            .##..##.##..##..##..##....##.##..##....
            .#####..#####...##..##....####....####.
            .##..##.##.##...##..##....##.##......##
            .##..##.##..##..##..###...##..##.....##
            .#####..##..##.####..####.##..##.#####.
            """;

    /** Bricks of 32 by 8 pixels, with every second row set half a brick to the left. */
    private static final String BREACH = """
            vvvvvv..vvv
            bbbbbb...bb
            cccc.....cc
            gg........g
            """;

    private static final List<Color> RAINBOW =
            List.of(Color.RED, Color.ORANGE, Color.YELLOW, Color.LIME, Color.GREEN, Color.CYAN, Color.SKY);

    private Scenes() {}

    static List<Resource> resources() {
        return List.of(cover(), daybreak());
    }

    private static Resource cover() {
        Poster poster = new Poster().gradient(0, HEIGHT, Color.NIGHT, Color.PURPLE.mix(Color.NIGHT, 0.3));
        List<String> title = TITLE.lines().toList();
        for (int row = 0; row < title.size(); row++) {
            for (int column = 0; column < title.get(row).length(); column++) {
                if (title.get(row).charAt(column) == '#') {
                    poster.rect(8 * column + 3, 19 + 8 * row, 8, 8, Color.BLACK);
                    slab(poster, 8 * column, 16 + 8 * row, 8, RAINBOW.get(row));
                }
            }
        }
        int y = 88;
        for (String row : BREACH.lines().toList()) {
            for (int column = 0; column < row.length(); column++) {
                if (row.charAt(column) != '.') {
                    Brick brick = Brick.parse(row).get(column, 0);
                    slab(poster, 32 * column - y / 8 % 2 * 16, y, 32, BrickArt.color(brick));
                }
            }
            y += 8;
        }
        fireball(poster, 206, 104);
        paddle(poster, 72, 168, Color.WHITE);
        paddle(poster, 208, 152, Color.LIME);
        return poster.named(COVER);
    }

    private static void slab(Poster poster, int x, int y, int width, Color color) {
        poster.rect(x, y, width, 8, color.mix(Color.NIGHT, 0.45))
                .rect(x, y, width - 1, 7, color.mix(Color.WHITE, 0.45))
                .rect(x + 1, y + 1, width - 2, 6, color);
    }

    private static void fireball(Poster poster, int x, int y) {
        for (int back = 56; back > 0; back -= 2) {
            Color flame = Color.YELLOW.mix(Color.RED, back / 40.0).withAlpha(200 - 3 * back);
            poster.disc(x - 3 * back / 2, y + back, 11 - back / 7, flame);
        }
        for (int chip = 0; chip < 18; chip++) {
            int reach = 18 + chip * 7 % 22;
            poster.rect(
                    x + (int) (1.4 * reach * Angles.cos(41.0 * chip)),
                    y + (int) (0.7 * reach * Angles.sin(41.0 * chip)),
                    3 + chip % 3,
                    3,
                    chip % 3 == 0 ? Color.VIOLET : chip % 3 == 1 ? Color.BLUE : Color.CYAN);
        }
        poster.disc(x, y, 15, Color.YELLOW.withAlpha(90))
                .disc(x, y, 11, Color.YELLOW)
                .disc(x, y, 9, Color.WHITE);
    }

    private static void paddle(Poster poster, int x, int y, Color color) {
        slab(poster, x, y, 16, Color.ORANGE);
        slab(poster, x + 16, y, 48, color.mix(Color.SILVER, 0.3));
        slab(poster, x + 64, y, 16, Color.ORANGE);
    }

    private static Resource daybreak() {
        Poster poster = new Poster()
                .gradient(0, 64, Color.INDIGO, Color.VIOLET)
                .gradient(64, 40, Color.VIOLET, Color.PINK)
                .gradient(104, 88, Color.PINK, Color.YELLOW);
        for (int glow = 64; glow > 28; glow -= 9) {
            poster.disc(WIDTH / 2, 122, glow, Color.CREAM.withAlpha(40));
        }
        poster.disc(WIDTH / 2, 122, 28, Color.CREAM).disc(WIDTH / 2, 122, 25, Color.WHITE);
        for (int x = 0; x < WIDTH; x++) {
            int far = (int) (130 - Math.abs(x - WIDTH / 2.0) / 7 + 5 * Angles.sin(4.1 * x) + 2 * Angles.sin(11.0 * x));
            poster.rect(x, far, 1, HEIGHT, Color.PURPLE.mix(Color.PINK, 0.35))
                    .rect(x, (int) (146 + 7 * Angles.sin(1.9 * x + 40)), 1, HEIGHT, Color.TEAL)
                    .rect(x, (int) (164 + 6 * Angles.sin(1.3 * x + 200)), 1, HEIGHT, Color.FOREST);
        }
        // What is left of the wall, in a heap at each side.
        for (int row = 0; row < RAINBOW.size(); row++) {
            for (int x = 8 * (row % 2) - 8; x < 96 - 14 * row; x += 16) {
                slab(poster, x, HEIGHT - 8 - 8 * row, 16, RAINBOW.get(row));
                slab(poster, WIDTH - 16 - x, HEIGHT - 8 - 8 * row, 16, RAINBOW.get(row));
            }
        }
        return poster.named(DAYBREAK);
    }
}
