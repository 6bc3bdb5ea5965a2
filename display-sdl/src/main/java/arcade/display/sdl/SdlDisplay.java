package arcade.display.sdl;

import arcade.api.DisplayContext;
import arcade.api.DisplayModule;
import arcade.api.Event;
import arcade.api.Frame;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Loads the native code, which nothing before {@link #init} may touch, and then leaves all to an {@link OpenWindow}. */
final class SdlDisplay implements DisplayModule {
    private @Nullable OpenWindow open;

    @Override
    public void init(DisplayContext context) {
        Natives.load(context.cacheFolder());
        open = OpenWindow.open(context);
    }

    @Override
    public List<Event> pullEvents() {
        return Objects.requireNonNull(open).pullEvents();
    }

    @Override
    public void present(Frame frame) {
        Objects.requireNonNull(open).present(frame);
    }

    @Override
    public void close() {
        if (open != null) {
            open.close();
            open = null;
        }
    }
}
