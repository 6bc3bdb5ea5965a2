package arcade.kit.pool;

import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Rect;
import arcade.kit.geometry.Angles;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Sparks, stars and debris in bulk: points that fly until their time is up or they leave a padded viewport. They live
 * in arrays of primitives, so a step allocates nothing.
 *
 * <p>Particles are numbered from 0 to {@code count() - 1}. When one ends, the last takes its number.
 */
public final class Particles {
    /** The lifetime of a particle that ends only by leaving the viewport. */
    public static final int FOREVER = Integer.MAX_VALUE;

    private final float centerX;
    private final float centerY;
    private final float reachX;
    private final float reachY;
    private float gravity;
    private float drag;
    private int now;
    private int count;
    private float[] xs = {};
    private float[] ys = {};
    private float[] dxs = {};
    private float[] dys = {};
    private int[] ends = {};
    private int[] lifetimes = {};
    private int[] sizes = {};
    private Color[] colors = {};

    /** Makes an empty pool whose particles end when they are more than {@code pad} pixels outside the viewport. */
    public Particles(int width, int height, int pad) {
        centerX = width / 2f;
        centerY = height / 2f;
        reachX = centerX + pad;
        reachY = centerY + pad;
    }

    /** Sets what each step adds to every particle's downward speed. */
    public void setGravity(double gravity) {
        this.gravity = finite(gravity);
    }

    /** Sets the share of its speed, from 0 to 1, that every particle loses in a step. */
    public void setDrag(double drag) {
        if (!(drag >= 0 && drag <= 1)) {
            throw new IllegalArgumentException("Drag is from 0 to 1, not " + drag);
        }
        this.drag = (float) drag;
    }

    /**
     * Adds a particle centred on x and y.
     *
     * @param angle its direction, as in {@link Angles}
     * @param speed in pixels a step
     * @param lifetime in steps, or {@link #FOREVER}
     * @param size its width and height in pixels
     */
    public void emit(double x, double y, double angle, double speed, int lifetime, int size, Color color) {
        add(x, y, Angles.cos(angle) * speed, Angles.sin(angle) * speed, lifetime, size, color);
    }

    /** Like {@link #emit}, with a velocity in pixels a step. */
    public void add(double x, double y, double dx, double dy, int lifetime, int size, Color color) {
        if (lifetime < 1) {
            throw new IllegalArgumentException("A particle lives 1 step or more, not " + lifetime);
        }
        if (count == xs.length) {
            grow();
        }
        xs[count] = finite(x);
        ys[count] = finite(y);
        dxs[count] = finite(dx);
        dys[count] = finite(dy);
        ends[count] = now + lifetime;
        lifetimes[count] = lifetime;
        sizes[count] = size;
        colors[count] = color;
        count++;
    }

    /** Moves every particle, and removes those that have ended. */
    public void step() {
        now++;
        if (gravity != 0 || drag != 0) {
            for (int i = 0; i < count; i++) {
                dxs[i] *= 1 - drag;
                dys[i] = dys[i] * (1 - drag) + gravity;
            }
        }
        advance(xs, dxs, count);
        advance(ys, dys, count);
        for (int i = nextEnded(0); i < count; i = nextEnded(i)) {
            remove(i);
        }
    }

    /** A loop of its own, so that the compiler turns it into vector instructions. */
    private static void advance(float[] positions, float[] speeds, int count) {
        for (int i = 0; i < count; i++) {
            positions[i] += speeds[i];
        }
    }

    private int nextEnded(int from) {
        for (int i = from; i < count; i++) {
            if (Math.abs(xs[i] - centerX) > reachX || Math.abs(ys[i] - centerY) > reachY || ends[i] == now) {
                return i;
            }
        }
        return count;
    }

    /** Draws each particle as a square. Pass a {@code Canvas}. */
    public void draw(Consumer<? super Drawable> canvas) {
        for (int i = 0; i < count; i++) {
            float half = sizes[i] / 2f;
            canvas.accept(Rect.of(Math.round(xs[i] - half), Math.round(ys[i] - half), sizes[i], sizes[i], colors[i]));
        }
    }

    /** Returns how many particles there are. */
    public int count() {
        return count;
    }

    public double x(int particle) {
        return xs[check(particle)];
    }

    public double y(int particle) {
        return ys[check(particle)];
    }

    public int size(int particle) {
        return sizes[check(particle)];
    }

    public Color color(int particle) {
        return colors[check(particle)];
    }

    /** Returns the share of its lifetime that a particle has left, from 1 down towards 0: for fading or shrinking. */
    public double life(int particle) {
        return (double) (ends[check(particle)] - now) / lifetimes[particle];
    }

    /** Ends a particle now. To do so in a loop, count down from the last. */
    public void remove(int particle) {
        check(particle);
        count--;
        xs[particle] = xs[count];
        ys[particle] = ys[count];
        dxs[particle] = dxs[count];
        dys[particle] = dys[count];
        ends[particle] = ends[count];
        lifetimes[particle] = lifetimes[count];
        sizes[particle] = sizes[count];
        colors[particle] = colors[count];
    }

    /** Ends every particle. */
    public void clear() {
        count = 0;
    }

    private int check(int particle) {
        return Objects.checkIndex(particle, count);
    }

    private void grow() {
        int capacity = Math.max(64, 2 * count);
        xs = Arrays.copyOf(xs, capacity);
        ys = Arrays.copyOf(ys, capacity);
        dxs = Arrays.copyOf(dxs, capacity);
        dys = Arrays.copyOf(dys, capacity);
        ends = Arrays.copyOf(ends, capacity);
        lifetimes = Arrays.copyOf(lifetimes, capacity);
        sizes = Arrays.copyOf(sizes, capacity);
        colors = Arrays.copyOf(colors, capacity);
    }

    private static float finite(double value) {
        if (!Float.isFinite((float) value)) {
            throw new IllegalArgumentException(
                    "A particle needs finite numbers, not " + value + ": look for a division by 0");
        }
        return (float) value;
    }
}
