package arcade.runtime.render;

import arcade.api.Area;
import arcade.api.Drawable;
import arcade.api.Pixels;
import java.util.List;

/** Draws single pictures. For a sequence, {@link Frames} gives the same pixels with less work. */
public final class Rasteriser {
    private Rasteriser() {}

    /** Returns the scene as new, opaque pixels. */
    public static Pixels draw(Scene scene) {
        Area screen = Area.of(0, 0, scene.width(), scene.height());
        DisplayList list = new DisplayList();
        list.fill(scene.drawables(), screen, new Figures(scene.assets()));
        Canvas canvas = new Canvas(scene.width(), scene.height());
        new Painter().paint(list, canvas, screen, Argb.BLACK);
        return Pixels.of(scene.width(), scene.height(), canvas.pixels);
    }

    /** Returns an area of one drawable on a transparent background. */
    static Pixels drawAlone(Drawable drawable, Area area, Figures figures) {
        DisplayList list = new DisplayList();
        list.fill(List.of(drawable), area, figures);
        Canvas canvas = new Canvas(area.width(), area.height());
        new Painter().paint(list, canvas, Area.of(0, 0, area.width(), area.height()), 0);
        int[] pixels = canvas.pixels;
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = Argb.straighten(pixels[i]);
        }
        return Pixels.of(area.width(), area.height(), pixels);
    }
}
