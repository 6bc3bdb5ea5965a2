package arcade.kit;

import arcade.api.Align;
import arcade.api.Circle;
import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Group;
import arcade.api.Rect;
import arcade.api.Sprite;
import arcade.api.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Collects one picture, back to front. Its shorthands take fractions, and place things at the nearest pixel. */
public final class Canvas implements Consumer<Drawable> {
    private final List<Drawable> drawables = new ArrayList<>();

    /** Draws anything, over what is there. */
    public void add(Drawable drawable) {
        drawables.add(drawable);
    }

    /** Draws each in turn. */
    public void addAll(List<? extends Drawable> more) {
        drawables.addAll(more);
    }

    /** The same as {@link #add}, so that a canvas can be passed to code that knows nothing of it. */
    @Override
    public void accept(Drawable drawable) {
        add(drawable);
    }

    /** Draws a copy of the sprite with its top-left corner here. */
    public void sprite(Sprite sprite, double x, double y) {
        add(sprite.at(pixel(x), pixel(y)));
    }

    /** Draws a picture as it is. */
    public void sprite(String path, double x, double y) {
        add(Sprite.of(path, pixel(x), pixel(y)));
    }

    /** Draws a filled rectangle. */
    public void rect(double x, double y, int width, int height, Color color) {
        add(Rect.of(pixel(x), pixel(y), width, height, color));
    }

    /** Draws a filled circle, placed by the top-left corner of the square around it. */
    public void circle(double x, double y, int diameter, Color color) {
        add(Circle.of(pixel(x), pixel(y), diameter, color));
    }

    /** Draws text that starts at x. */
    public void text(String text, double x, double y, Color color) {
        add(Text.of(text, pixel(x), pixel(y), color));
    }

    /** Draws text whose middle is at x. */
    public void centeredText(String text, double x, double y, Color color) {
        add(Text.of(text, pixel(x), pixel(y), color).withAlign(Align.CENTER));
    }

    /** Moves all that has been drawn so far, but not what is drawn after it. See also {@link Camera}. */
    public void shift(int dx, int dy) {
        if (dx != 0 || dy != 0) {
            replaceAll(Group.of(drawables).withOffset(dx, dy));
        }
    }

    void replaceAll(Drawable drawable) {
        drawables.clear();
        drawables.add(drawable);
    }

    /** Returns the canvas's own list of what has been drawn. */
    public List<Drawable> drawables() {
        return drawables;
    }

    /** Returns the pixel nearest to a coordinate. */
    public static int pixel(double coordinate) {
        return (int) Math.floor(coordinate + 0.5);
    }
}
