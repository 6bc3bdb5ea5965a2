package arcade.games.claim;

import arcade.api.Align;
import arcade.api.Color;
import arcade.api.Glyph;
import arcade.api.Header;
import arcade.api.Rect;
import arcade.api.Resource;
import arcade.api.SeededRandom;
import arcade.api.Sprite;
import arcade.api.Text;
import arcade.kit.Canvas;
import arcade.kit.geometry.Angles;
import arcade.kit.show.Poster;
import arcade.kit.show.StatusBar;
import java.util.ArrayList;
import java.util.List;

/** The pictures on show: one half uncovered for the cover, and all ten on a wall for the ending. */
final class GalleryArt {
    static final String COVER = "cover";

    private static final int IN_A_ROW = 5;

    private GalleryArt() {}

    static List<Resource> resources() {
        List<Resource> all = new ArrayList<>();
        Picture.ALL.forEach(picture -> all.add(Landscapes.of(picture)));
        all.add(cover(all.get(Picture.ALL.indexOf(Picture.LIGHTHOUSE))));
        return all;
    }

    private static Resource cover(Resource landscape) {
        Poster poster = new Poster().stamp(landscape, 0, 112, 80, 1);
        poster.rect(0, 0, 320, 80, Color.SILVER)
                .rect(0, 0, 195, 131, Color.SILVER)
                .rect(0, 0, 115, 192, Color.SILVER);
        poster.rect(0, 0, 320, 77, Color.NIGHT)
                .rect(0, 0, 192, 128, Color.NIGHT)
                .rect(0, 0, 112, 192, Color.NIGHT);
        Brush brush = new Brush(poster, SeededRandom.of(1));
        for (int echo = 0; echo < 14; echo++) {
            int angle = 40 + 9 * echo;
            Color color = echo == 13 ? Color.WHITE : Art.rainbow(echo);
            brush.ray(
                    32 + 3 * echo - 36 * Angles.cos(angle),
                    136 - 36 * Angles.sin(angle),
                    angle,
                    72,
                    echo == 13 ? 3 : 2,
                    color);
        }
        poster.rect(140, 98, 52, 3, Color.CYAN);
        poster.stamp(Art.markerSheet(), 0, 120, 83, 2).stamp(Art.sparkSheet(), 0, 98, 152, 2);
        // On a wider poster the letters fall on the grid of a small terminal's blocks.
        Resource title = new Poster(328, 72).title("Claim", 8, 8, Color.CYAN).named(COVER);
        return poster.stamp(title, 0, 0, 0, 1).named(COVER);
    }

    static void drawEnding(Canvas canvas, int now) {
        int width = Header.DEFAULT_WIDTH;
        canvas.rect(0, StatusBar.HEIGHT, width, 304, Color.MAROON.mix(Color.NIGHT, 0.45));
        canvas.rect(0, 320, width, 64, Color.BROWN.mix(Color.NIGHT, 0.4));
        canvas.rect(0, 312, width, 8, Color.BROWN);
        canvas.add(Text.of("THE GALLERY IS FULL", width / 2, 40, Color.CREAM)
                .withScale(3)
                .withAlign(Align.CENTER));
        for (int i = 0; i < Picture.ALL.size(); i++) {
            Picture picture = Picture.ALL.get(i);
            int left = 12 + 128 * (i % IN_A_ROW);
            int top = 120 + 96 * (i / IN_A_ROW);
            boolean lit = now / 20 % Picture.ALL.size() == i;
            canvas.add(Rect.of(
                            left - 4,
                            top - 4,
                            Brush.WIDTH / 2 + 8,
                            Brush.HEIGHT / 2 + 8,
                            lit ? Color.CREAM : Color.GOLD)
                    .withGlyph(Glyph.NONE));
            canvas.add(Sprite.of(picture.path(), left, top).withScale(0.5));
            canvas.centeredText(picture.name(), left + Brush.WIDTH / 4.0, top + 64, Color.CREAM);
        }
        canvas.centeredText("BUT THE TANGLE IS BACK, AND FASTER", width / 2.0, 336, Color.YELLOW);
    }
}
