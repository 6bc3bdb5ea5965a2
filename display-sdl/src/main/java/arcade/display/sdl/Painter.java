package arcade.display.sdl;

import arcade.api.Area;
import arcade.api.Frame;
import arcade.api.Pixels;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Brings frames into the window, doing only the work that each one needs. */
final class Painter implements AutoCloseable {
    private final Window window;
    private Settings.Renderer renderer;
    private Screen screen;
    private Layout layout;
    private @Nullable Turntable turntable;
    private boolean stale = true;

    Painter(Window window, Settings settings) {
        this.window = window;
        renderer = settings.renderer();
        screen = openScreen(window, renderer);
        layout = new Layout(Size.DEFAULT_SCREEN, screen.size(), settings);
    }

    private static Screen openScreen(Window window, Settings.Renderer renderer) {
        boolean gpu = switch (renderer) {
            case AUTO -> window.hasGpu();
            case SURFACE -> false;
            case GPU -> true;
        };
        Screen screen = gpu ? TextureScreen.open(window.handle()) : null;
        return screen != null ? screen : new SurfaceScreen(window.handle());
    }

    /** Returns the layout of what was painted last. */
    Layout layout() {
        return layout;
    }

    /** Says that the window has lost its picture. */
    void invalidate() {
        stale = true;
    }

    void paint(Frame frame, Settings settings) {
        if (settings.renderer() != renderer) {
            renderer = settings.renderer();
            screen.close();
            screen = openScreen(window, renderer);
            stale = true;
        }
        Size game = new Size(frame.width(), frame.height());
        Size size = screen.size();
        if (stale || !layout.suits(game, size, settings)) {
            layout = new Layout(game, size, settings);
            paintAll(frame.pixels(), game, settings.quarterTurns());
        } else if (frame.changed()) {
            paintDamage(frame.pixels(), frame.damage());
        }
    }

    private void paintAll(Pixels pixels, Size game, int quarterTurns) {
        turntable = quarterTurns == 0 ? null : new Turntable(layout.source(), quarterTurns);
        if (turntable == null) {
            screen.reset(layout, pixels);
        } else {
            turntable.turn(pixels, List.of(game.area()));
            screen.reset(layout, turntable.pixels());
        }
        stale = false;
    }

    private void paintDamage(Pixels pixels, List<Area> damage) {
        if (damage.isEmpty()) {
            return;
        }
        if (turntable == null) {
            screen.update(pixels, damage);
        } else {
            screen.update(turntable.pixels(), turntable.turn(pixels, damage));
        }
    }

    @Override
    public void close() {
        screen.close();
    }
}
