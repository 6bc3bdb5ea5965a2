package arcade.games.rocks;

import arcade.api.Color;
import arcade.api.Palette;
import arcade.api.Resource;
import arcade.api.SeededRandom;
import arcade.kit.geometry.Angles;
import arcade.kit.show.Poster;
import java.util.random.RandomGenerator;

/** The cover: two ships fire on a rock, under the title. */
final class Cover {
    static final String NAME = "cover";

    // The rim of a rock lies between these, in radii.
    private static final double INNER_RIM = 0.87;
    private static final double OUTER_RIM = 1.13;

    private static final String SHIP = """
            ....####..............
            .....#+###............
            ..o...#++####.........
            .oyo..##+++++####.....
            oywwys###++wwnn++###..
            oywwys###++wwnn++###ww
            .oyo..##-----####.....
            ..o...#--####.........
            .....#-###............
            ....####..............
            """;

    private Cover() {}

    static Resource resource() {
        Poster poster = new Sky(Color.VIOLET, -0.3, 20, 236, 84).paint(0.3);
        rock(poster, 250, 138, 44, Color.rgb(0xC9A889), 3);
        rock(poster, 304, 92, 13, Color.YELLOW, 4);
        rock(poster, 188, 180, 10, Color.rgb(0xC9A889), 5);
        rock(poster, 12, 14, 20, Color.GRAY, 6);
        rock(poster, 310, 8, 15, Color.GRAY, 7);
        ship(poster, 1, 16, 92);
        ship(poster, 2, 64, 134);
        explosion(poster, 208, 149);
        return poster.stamp(Art.hunter(), 0, 196, 82, 2)
                .title("Rocks", 16, 8, Color.CYAN)
                .named(NAME);
    }

    private static void ship(Poster poster, int player, int x, int y) {
        Color color = ShipArt.colorOf(player);
        Palette palette = Palette.STANDARD
                .with('#', color)
                .with('+', color.mix(Color.WHITE, 0.6))
                .with('-', color.mix(Color.NIGHT, 0.45));
        poster.stamp(Resource.picture("ship", palette, SHIP), 0, x, y, 3);
        for (int shot = x + 78; shot < 190; shot += 30) {
            poster.rect(shot, y + 13, 12, 4, color).rect(shot + 8, y + 13, 8, 4, Color.WHITE);
        }
    }

    /** Paints a lumpy, cratered ball that is lit from the left. */
    private static void rock(Poster poster, int centerX, int centerY, int radius, Color color, long seed) {
        int bound = (int) (OUTER_RIM * radius);
        for (int y = -bound; y <= bound; y++) {
            for (int x = -bound; x <= bound; x++) {
                if (isInRock(x, y, radius, seed)) {
                    double fromLight = Body.length(x + 0.6 * radius, y + 0.4 * radius) / radius;
                    int shade = (int) (3 * fromLight + ((x + y) & 1) * 0.4);
                    poster.rect(centerX + x, centerY + y, 1, 1, color.mix(Color.NIGHT, 0.17 * shade));
                }
            }
        }
        RandomGenerator random = SeededRandom.of(seed);
        for (int crater = 0; crater < radius / 6; crater++) {
            double reach = radius * random.nextDouble(0.25, 0.72);
            int x = centerX + (int) (reach * Angles.cos(137.0 * crater));
            int y = centerY + (int) (reach * Angles.sin(137.0 * crater));
            int size = random.nextInt(2, 3 + radius / 7);
            poster.disc(x + 1, y + 1, size, Color.WHITE.withAlpha(40)).disc(x, y, size, Color.NIGHT.withAlpha(110));
        }
    }

    private static boolean isInRock(int x, int y, int radius, long seed) {
        double distance = Body.length(x, y) / radius;
        if (distance < INNER_RIM || distance > OUTER_RIM) {
            return distance < INNER_RIM;
        }
        double angle = Angles.of(x, y) + 70 * seed;
        return distance < 1 + 0.08 * Angles.sin(3 * angle) + 0.05 * Angles.sin(7 * angle + 40);
    }

    private static void explosion(Poster poster, int x, int y) {
        poster.disc(x, y, 24, Color.RED.withAlpha(70));
        for (int ray = 0; ray < 360; ray += 30) {
            int length = ray % 60 == 0 ? 28 : 19;
            for (int reach = 0; reach < length; reach++) {
                Color color = Color.YELLOW.mix(Color.RED, reach / 28.0);
                int size = 1 + (length - reach) / 7;
                poster.disc(
                        x + (int) (reach * Angles.cos(ray + 10)),
                        y + (int) (reach * Angles.sin(ray + 10)),
                        size,
                        color);
            }
        }
        poster.disc(x, y, 11, Color.YELLOW).disc(x, y, 7, Color.WHITE);
    }
}
