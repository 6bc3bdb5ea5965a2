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
    private final Window window;
    private final WindowPainter painter;
    private final EventPump input;
    private @Nullable AudioOutput speaker;
    private boolean presented;
    private boolean complete;

    private OpenWindow(DisplayContext context) {
        this.context = context;
        WindowOptions settings = WindowOptions.read(context);
        window = new Window(context, settings);
        try {
            painter = new WindowPainter(window, settings);
        } catch (RuntimeException e) {
            window.close();
            throw e;
        }
        input = new EventPump(window, painter);
        window.setFullscreen(settings.fullscreen());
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
        return input.pull();
    }

    /** Starts what the first frame need not wait for. Sound comes last: SDL starts only one part at a time. */
    private void startTheRest() {
        window.surviveLoss();
        Icon.putOn(window.handle());
        Pads.start();
        if (!context.isMuted()) {
            speaker = new AudioOutput(context);
        }
    }

    void present(Frame frame) {
        if (window.isLost()) {
            return;
        }
        WindowOptions settings = WindowOptions.read(context);
        window.setFullscreen(settings.fullscreen());
        window.setTextEntry(frame.isTextEntry());
        if (window.isMinimized()) {
            painter.invalidate();
        } else {
            painter.paint(frame, settings);
        }
        // Not in pullEvents, where a delay pauses the game.
        if (presented && !complete) {
            complete = true;
            startTheRest();
        }
        presented = true;
    }

    @Override
    public void close() {
        try {
            if (speaker != null) {
                speaker.close();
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
