package arcade.kit;

import arcade.api.Area;
import arcade.api.Group;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Shows a part of a world in an area of the screen, its viewport. {@link World#newCamera} makes one, and moves it after
 * the actors in each step. It stays within its bounds, which at first are the world's.
 */
public final class Camera {
    private final Area viewport;
    private final Shake shake = new Shake();
    private Area bounds;
    private @Nullable Actor target;
    private int deadZoneWidth;
    private int deadZoneHeight;
    private double smoothing;
    private double left;
    private double top;

    Camera(Area viewport, Area bounds) {
        this.viewport = viewport;
        this.bounds = bounds;
        moveTo(0, 0);
    }

    /** Centres the view on an actor now, and follows it for as long as it is alive. */
    public void follow(Actor actor) {
        centerOn(actor.centerX(), actor.centerY());
        target = actor;
    }

    /** Stops following, and centres the view on a point of the world. */
    public void centerOn(double x, double y) {
        target = null;
        moveTo(x - viewport.width() / 2.0, y - viewport.height() / 2.0);
    }

    /** Keeps the view within this part of the world. On an axis where that is the smaller, it is centred. */
    public void setBounds(Area bounds) {
        this.bounds = bounds;
        moveTo(left, top);
    }

    /** Lets the actor's centre move in a box of this size, in the middle of the view, without the camera moving. */
    public void setDeadZone(int width, int height) {
        deadZoneWidth = Fixed.size(width, 0);
        deadZoneHeight = Fixed.size(height, 0);
    }

    /** Sets the share of its way to the actor that is left after each step: 0, the default, is none, and 0.9 is slow. */
    public void setSmoothing(double smoothing) {
        if (!(smoothing >= 0 && smoothing < 1)) {
            throw new IllegalArgumentException("Smoothing is at least 0 and less than 1, not " + smoothing);
        }
        this.smoothing = smoothing;
    }

    /** Jolts the picture by up to this many pixels, dying down. Nothing else that the camera tells changes. */
    public void shake(int pixels) {
        shake.start(pixels);
    }

    /** Returns the part of the world that is shown. */
    public Area view() {
        return view(1, 1);
    }

    /** Returns the part that is shown of a layer with these parallax factors. */
    public Area view(double parallaxX, double parallaxY) {
        return Area.of(
                Canvas.pixel(left * parallaxX), Canvas.pixel(top * parallaxY), viewport.width(), viewport.height());
    }

    /** Returns where an x of the world is on the screen. */
    public double toScreenX(double worldX) {
        return worldX - Canvas.pixel(left) + viewport.x();
    }

    /** Returns where a y of the world is on the screen. */
    public double toScreenY(double worldY) {
        return worldY - Canvas.pixel(top) + viewport.y();
    }

    /** Returns what is at an x of the screen, such as the pointer's. */
    public double toWorldX(double screenX) {
        return screenX - toScreenX(0);
    }

    /** Returns what is at a y of the screen. */
    public double toWorldY(double screenY) {
        return screenY - toScreenY(0);
    }

    /** Shows in the viewport what a scene draws in the world's coordinates: {@code draw(canvas, world()::draw)}. */
    public void draw(Canvas canvas, Consumer<Canvas> scene) {
        draw(canvas, 1, 1, scene);
    }

    /** Shows a layer that scrolls at a share of the world's speed: 0 stands still, and 0.5 seems twice as far away. */
    public void draw(Canvas canvas, double parallaxX, double parallaxY, Consumer<Canvas> scene) {
        Canvas layer = new Canvas();
        scene.accept(layer);
        shake.apply(layer);
        Area view = view(parallaxX, parallaxY);
        canvas.add(Group.of(layer.drawables())
                .withOffset(viewport.x() - view.x(), viewport.y() - view.y())
                .withClip(viewport));
    }

    void step() {
        shake.step();
        if (target != null && target.isAlive()) {
            moveTo(
                    approach(left, target.x(), (target.width() - viewport.width()) / 2.0, deadZoneWidth),
                    approach(top, target.y(), (target.height() - viewport.height()) / 2.0, deadZoneHeight));
        }
    }

    /** Aims a whole number of pixels from the actor, so that the two round alike and the actor does not flicker. */
    private double approach(double edge, double actor, double centered, int deadZone) {
        double wanted = Math.max(
                actor + Math.floor(centered - deadZone / 2.0),
                Math.min(actor + Math.floor(centered + deadZone / 2.0), edge));
        return wanted + (edge - wanted) * smoothing;
    }

    private void moveTo(double x, double y) {
        left = within(Fixed.pixels(Fixed.position(x)), bounds.x(), bounds.width() - viewport.width());
        top = within(Fixed.pixels(Fixed.position(y)), bounds.y(), bounds.height() - viewport.height());
    }

    private static double within(double edge, int least, int room) {
        return room < 0 ? least + room / 2.0 : Math.max(least, Math.min((double) least + room, edge));
    }
}
