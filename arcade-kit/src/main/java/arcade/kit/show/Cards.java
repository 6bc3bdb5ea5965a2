package arcade.kit.show;

import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Glyph;
import arcade.api.Rect;
import java.util.function.Consumer;

/** The background on which the ready screen and banners are written. */
final class Cards {
    private Cards() {}

    /** Draws a dark band across the screen, with a bright line along each edge. */
    static void band(Consumer<Drawable> canvas, int width, int top, int height, Color accent) {
        canvas.accept(Rect.of(0, top - 4, width, height + 8, Color.BLACK.withAlpha(110))
                .withGlyph(Glyph.NONE));
        canvas.accept(Rect.of(0, top, width, height, Color.NIGHT));
        canvas.accept(Rect.of(0, top, width, 2, accent));
        canvas.accept(Rect.of(0, top + height - 2, width, 2, accent));
    }
}
