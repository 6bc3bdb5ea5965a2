package arcade.display.sdl;

import static org.lwjgl.sdl.SDLInit.SDL_Quit;

import arcade.api.DisplayContext;
import arcade.api.Event;
import arcade.api.Frame;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One opening of the window, from {@code SDL_Init} to {@code SDL_Quit}. */
final class OpenWindow implements AutoCloseable {
    private final DisplayContext context;
    private final Pads pads = new Pads();
    private Window window;
    private WindowPainter painter;
    private EventPump pump;
    private @Nullable AudioOutput audio;
    private boolean presented;
    private boolean complete;

    private OpenWindow(DisplayContext context) {
        this.context = context;
        createWindow(WindowOptions.read(context));
    }

    /** Changes nothing if it fails. */
    private void createWindow(WindowOptions options) {
        Window created = new Window(context, options);
        try {
            painter = new WindowPainter(created, options);
        } catch (RuntimeException e) {
            created.close();
            throw e;
        }
        window = created;
        pump = new EventPump(window, painter, pads, () -> {
            if (audio != null) {
                audio.deviceRemoved();
            }
        });
        window.setFullscreen(options.fullscreen());
        window.show();
    }

    static OpenWindow open(DisplayContext context) {
        try {
            Sdl.start();
            return new OpenWindow(context);
        } catch (RuntimeException e) {
            SDL_Quit();
            throw e;
        }
    }

    List<Event> pullEvents() {
        if (window.isLost()) {
            return List.of(Event.close());
        }
        return pump.pull();
    }

    /**
     * Another renderer needs another window. Once Direct3D has presented in one, GDI can never draw there again:
     * https://learn.microsoft.com/windows/win32/api/dxgi/ne-dxgi-dxgi_swap_effect
     */
    private void replaceWindow(WindowOptions options) {
        Window oldWindow = window;
        WindowPainter oldPainter = painter;
        createWindow(options);
        oldPainter.close();
        oldWindow.close();
        if (complete) {
            completeWindow();
        }
    }

    private void completeWindow() {
        window.surviveLoss();
        Icon.putOn(window.handle());
    }

    /** Starts what the first frame need not wait for. Sound comes last: SDL starts only one part at a time. */
    private void startDeferredParts() {
        completeWindow();
        Pads.start();
        if (!context.isMuted()) {
            audio = new AudioOutput(context);
        }
    }

    void present(Frame frame) {
        if (window.isLost()) {
            return;
        }
        WindowOptions options = WindowOptions.read(context);
        if (options.renderer() != painter.renderer()) {
            replaceWindow(options);
        }
        window.setFullscreen(options.fullscreen());
        window.setTextEntry(frame.isTextEntry());
        if (window.isMinimized()) {
            painter.invalidate();
        } else {
            painter.paint(frame, options);
        }
        // Not in pullEvents, where a delay pauses the game.
        if (presented && !complete) {
            complete = true;
            startDeferredParts();
        }
        if (audio != null) {
            audio.recover();
        }
        presented = true;
    }

    @Override
    public void close() {
        try {
            if (audio != null) {
                audio.close();
            }
        } finally {
            if (!window.isLost()) {
                painter.close();
                window.close();
                SDL_Quit();
            }
        }
    }
}
