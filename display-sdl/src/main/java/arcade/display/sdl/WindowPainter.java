package arcade.display.sdl;

import arcade.api.Area;
import arcade.api.Frame;
import arcade.api.Pixels;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Brings frames into the window, doing only the work that each one needs. */
final class WindowPainter implements AutoCloseable {
    private final WindowOptions.Renderer renderer;
    private final Screen screen;
    private Layout layout;
    private @Nullable RotatedBuffer rotated;
    private boolean stale = true;

    WindowPainter(Window window, WindowOptions options) {
        renderer = options.renderer();
        screen = openScreen(window, renderer);
        layout = new Layout(Size.DEFAULT_SCREEN, screen.size(), options);
    }

    private static Screen openScreen(Window window, WindowOptions.Renderer renderer) {
        boolean gpu = switch (renderer) {
            case AUTO -> window.hasGpu();
            case SURFACE -> false;
            case GPU -> true;
        };
        Screen screen = gpu ? TextureScreen.open(window.handle()) : null;
        return screen != null ? screen : new SurfaceScreen(window.handle());
    }

    /** Returns the option that it was made for. */
    WindowOptions.Renderer renderer() {
        return renderer;
    }

    /** Returns the layout of what was painted last. */
    Layout layout() {
        return layout;
    }

    /** Says that the window has lost its picture. */
    void invalidate() {
        stale = true;
    }

    void paint(Frame frame, WindowOptions options) {
        Size game = new Size(frame.width(), frame.height());
        Size size = screen.size();
        if (stale || !layout.suits(game, size, options)) {
            layout = new Layout(game, size, options);
            paintAll(frame.pixels(), game, options.quarterTurns());
        } else if (frame.changed()) {
            paintDamage(frame.pixels(), frame.damage());
        }
    }

    private void paintAll(Pixels pixels, Size game, int quarterTurns) {
        rotated = quarterTurns == 0 ? null : new RotatedBuffer(layout.source(), quarterTurns);
        if (rotated == null) {
            screen.reset(layout, pixels);
        } else {
            rotated.turn(pixels, List.of(game.area()));
            screen.reset(layout, rotated.pixels());
        }
        stale = false;
    }

    private void paintDamage(Pixels pixels, List<Area> damage) {
        if (damage.isEmpty()) {
            return;
        }
        if (rotated == null) {
            screen.update(pixels, damage);
        } else {
            screen.update(rotated.pixels(), rotated.turn(pixels, damage));
        }
    }

    @Override
    public void close() {
        screen.close();
    }
}
