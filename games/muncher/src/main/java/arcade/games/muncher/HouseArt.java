package arcade.games.muncher;

import arcade.api.Align;
import arcade.api.Color;
import arcade.api.Header;
import arcade.api.Resource;
import arcade.api.SeededRandom;
import arcade.api.Sprite;
import arcade.api.Text;
import arcade.kit.Canvas;
import arcade.kit.show.Poster;
import java.util.List;

/** The house from outside: at night for the cover, and at dawn for the ending. */
final class HouseArt {
    static final String COVER = "cover";

    private static final String DAWN = "dawn";
    private static final int GROUND = 176;

    private HouseArt() {}

    static List<Resource> resources() {
        return List.of(cover(), dawn());
    }

    private static Resource cover() {
        Poster poster = new Poster().gradient(0, GROUND, Color.NIGHT, Color.PURPLE);
        SeededRandom random = SeededRandom.of(5);
        for (int star = 0; star < 60; star++) {
            poster.rect(random.nextInt(320), random.nextInt(130), 1, 1, Color.SILVER);
        }
        poster.disc(84, 104, 50, Color.CREAM.withAlpha(30)).disc(84, 104, 42, Color.CREAM);
        poster.disc(62, 88, 7, Color.GOLD.withAlpha(60)).disc(108, 96, 5, Color.GOLD.withAlpha(60));
        house(poster, 84, Color.NIGHT, Color.YELLOW);
        poster.rect(0, GROUND, 320, 16, Color.BLACK).rect(0, GROUND, 320, 2, Color.VIOLET);
        Resource eyes = GhostArt.eyeSheet();
        int[][] places = {{152, 128}, {100, 134}, {168, 70}, {6, 130}};
        for (int i = 0; i < places.length; i++) {
            poster.stamp(GhostArt.of(Personality.ALL.get(i)).sheet(), i % 2, places[i][0], places[i][1], 2)
                    .stamp(eyes, 1, places[i][0], places[i][1], 2);
        }
        poster.stamp(MuncherArt.sheet(), MuncherArt.WIDE, 204, 100, 4);
        poster.disc(296, 138, 14, Color.YELLOW.withAlpha(60)).disc(296, 138, 10, Color.YELLOW);
        poster.disc(293, 135, 3, Color.WHITE);
        return poster.title("Muncher", 12, 6, Color.LIME).named(COVER);
    }

    private static Resource dawn() {
        Poster poster = new Poster()
                .gradient(0, 100, Color.INDIGO, Color.MAGENTA.mix(Color.PINK, 0.5))
                .gradient(100, GROUND - 100, Color.MAGENTA.mix(Color.PINK, 0.5), Color.YELLOW)
                .disc(236, 160, 60, Color.CREAM.withAlpha(70))
                .disc(236, 160, 44, Color.CREAM);
        house(poster, 70, Color.NAVY, Color.NIGHT);
        return poster.rect(0, GROUND, 320, 16, Color.FOREST)
                .rect(0, GROUND, 320, 2, Color.GREEN)
                .named(DAWN);
    }

    private static void house(Poster poster, int middle, Color wall, Color window) {
        wing(poster, middle - 50, 30, 128, wall, window);
        wing(poster, middle + 20, 34, 120, wall, window);
        wing(poster, middle - 22, 44, 136, wall, window);
        wing(poster, middle - 10, 20, 96, wall, window);
    }

    /** Paints a part of the house with a pointed roof, from its eaves down. */
    private static void wing(Poster poster, int left, int width, int eaves, Color wall, Color window) {
        poster.rect(left, eaves, width, GROUND - eaves, wall);
        for (int inset = -4; 2 * inset < width; inset++) {
            poster.rect(left + inset, eaves - 2 * (inset + 4), width - 2 * inset, 2, wall);
        }
        for (int y = eaves + 6; y < GROUND - 14; y += 20) {
            poster.rect(left + width / 2 - 4, y, 8, 11, window)
                    .rect(left + width / 2 - 4, y + 5, 8, 1, wall)
                    .rect(left + width / 2, y, 1, 11, wall);
        }
    }

    /** Draws the ending: the muncher hops in the sunrise, beside the ghosts that it has turned to jelly. */
    static void drawDawn(Canvas canvas, int now) {
        canvas.add(Sprite.of(DAWN, 0, 0).withScale(2));
        int middle = Header.DEFAULT_WIDTH / 2;
        canvas.add(Text.of("THE HOUSE IS BARE", middle, 48, Color.WHITE)
                .withScale(3)
                .withAlign(Align.CENTER));
        canvas.centeredText("BUT ANOTHER NIGHT IS COMING", middle, 112, Color.CREAM);
        for (int i = 0; i < Personality.ALL.size(); i++) {
            canvas.add(GhostArt.paintedJelly((now / 14 + i) % 2).at(424 + 48 * i, 2 * GROUND - 40));
        }
        int jaw = now / 10 % 2 == 0 ? MuncherArt.WIDE : MuncherArt.AJAR;
        canvas.add(MuncherArt.large(jaw).at(312, 2 * GROUND - 78 - 2 * Math.abs(now / 2 % 16 - 8)));
    }
}
