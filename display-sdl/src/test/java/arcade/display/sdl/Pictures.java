package arcade.display.sdl;

import arcade.api.Area;
import arcade.api.Circle;
import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Pixels;
import arcade.api.Rect;
import arcade.api.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Scenes to show, and a slow, plain statement of how a window should show them. */
final class Pictures {
    private Pictures() {}

    /** Returns a still, lopsided background with a few small things at random places. */
    static List<Drawable> scene(Size screen, Random random) {
        List<Drawable> scene = new ArrayList<>(List.of(
                Rect.of(0, 0, screen.width(), screen.height(), Color.NAVY),
                Rect.of(0, 0, screen.width(), screen.height(), Color.WHITE).withOutline(1),
                Text.of("Arcade", 3, 3, Color.YELLOW)));
        for (int i = 0; i < 4; i++) {
            int x = random.nextInt(screen.width());
            int y = random.nextInt(screen.height());
            scene.add(Circle.around(x, y, 1 + random.nextInt(6), Color.rgb(random.nextInt())));
        }
        return scene;
    }

    /** Returns the window that shows the screen turned, then scaled to fill {@code place}, on black. */
    static Pixels shown(Pixels screen, int quarterTurns, Area place, Size window) {
        Pixels source = screen;
        for (int i = 0; i < quarterTurns; i++) {
            source = turnedRight(source);
        }
        double width = (double) source.width() / place.width();
        double height = (double) source.height() / place.height();
        int[] argb = new int[window.width() * window.height()];
        for (int i = 0; i < argb.length; i++) {
            int x = i % window.width();
            int y = i / window.width();
            argb[i] = place.contains(x, y)
                    ? mean(source, (x - place.x()) * width, (y - place.y()) * height, width, height)
                    : 0xFF000000;
        }
        return Pixels.of(window.width(), window.height(), argb);
    }

    private static Pixels turnedRight(Pixels source) {
        int width = source.height();
        int height = source.width();
        int[] argb = new int[width * height];
        for (int i = 0; i < argb.length; i++) {
            argb[i] = source.argb(i / width, width - 1 - i % width);
        }
        return Pixels.of(width, height, argb);
    }

    private static int mean(Pixels source, double left, double top, double width, double height) {
        int mean = 0xFF000000;
        for (int shift = 0; shift < 24; shift += 8) {
            double sum = 0;
            for (int y = (int) top; y < Math.min(top + height, source.height()); y++) {
                for (int x = (int) left; x < Math.min(left + width, source.width()); x++) {
                    double covered = (Math.min(x + 1, left + width) - Math.max(x, left))
                            * (Math.min(y + 1, top + height) - Math.max(y, top));
                    sum += covered * ((source.argb(x, y) >> shift) & 0xFF);
                }
            }
            mean |= (int) Math.round(sum / width / height) << shift;
        }
        return mean;
    }

    /** Returns the greatest difference in any colour channel of any pixel. */
    static int difference(Pixels a, Pixels b) {
        if (a.width() != b.width() || a.height() != b.height()) {
            return Integer.MAX_VALUE;
        }
        int worst = 0;
        for (int i = 0; i < a.argb().length; i++) {
            for (int shift = 0; shift < 24; shift += 8) {
                worst = Math.max(worst, Math.abs(((a.argb()[i] >> shift) & 0xFF) - ((b.argb()[i] >> shift) & 0xFF)));
            }
        }
        return worst;
    }
}
