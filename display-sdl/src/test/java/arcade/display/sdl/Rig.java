package arcade.display.sdl;

import static org.lwjgl.sdl.SDLInit.SDL_Quit;
import static org.lwjgl.sdl.SDLStdinc.SDL_free;
import static org.lwjgl.sdl.SDLStdinc.SDL_setenv_unsafe;
import static org.lwjgl.sdl.SDLStdinc.SDL_unsetenv_unsafe;
import static org.lwjgl.sdl.SDLVideo.SDL_GetWindows;

import arcade.api.DisplayModule;
import arcade.api.Drawable;
import arcade.api.Event;
import arcade.api.Pixels;
import arcade.runtime.assets.Assets;
import arcade.runtime.render.Frames;
import arcade.runtime.render.Scene;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.lwjgl.PointerBuffer;

/** Runs the real display in this process as the cabinet would, on frames from the real rasteriser. */
final class Rig implements AutoCloseable {
    static final Path CACHE = Path.of("target", "test-cache");

    final TestContext context = new TestContext(CACHE);
    final List<Event> events = new ArrayList<>();
    Size screen = new Size(160, 96);
    List<Drawable> drawables = List.of();
    boolean textEntry;

    private final Assets assets = new Assets();
    private final List<String> variables = new ArrayList<>();
    private Frames frames;
    private DisplayModule display;

    Rig() {
        loadNatives();
    }

    static void loadNatives() {
        CACHE.toFile().mkdirs();
        Natives.load(CACHE);
    }

    static Rig offscreen() {
        return new Rig().with("SDL_VIDEO_DRIVER", "offscreen");
    }

    static Rig on(Desktop desktop) {
        return new Rig().with("SDL_VIDEO_DRIVER", "x11").with("DISPLAY", desktop.name());
    }

    /** Sets an environment variable for native code, until the rig is closed. */
    Rig with(String variable, String value) {
        SDL_setenv_unsafe(variable, value, 1);
        variables.add(variable);
        return this;
    }

    Rig open(String size) {
        context.remember("size", size);
        return open();
    }

    Rig open() {
        // SDL keeps a copy of the environment until it quits.
        SDL_Quit();
        return openOverRunningSdl();
    }

    Rig openOverRunningSdl() {
        frames = new Frames();
        display = (DisplayModule) new SdlPlugin().getModule();
        display.init(context);
        step();
        step();
        return this;
    }

    void step() {
        events.addAll(display.pullEvents());
        display.present(frames.next(scene(), List.of(), textEntry));
    }

    /** Returns what the rasteriser makes of the drawables, apart from the display's frames. */
    Pixels expected() {
        return new Frames().next(scene(), List.of(), false).pixels();
    }

    private Scene scene() {
        return new Scene(screen.width(), screen.height(), drawables, assets);
    }

    void stepUntil(String what, BooleanSupplier condition) {
        Wait.until(() -> what + "; events: " + events, () -> {
            step();
            return condition.getAsBoolean();
        });
    }

    void stepUntil(Event event) {
        stepUntil(event.toString(), () -> events.contains(event));
    }

    /** Removes and returns the events of one kind. */
    <T extends Event> List<T> take(Class<T> kind) {
        List<T> taken = events.stream().filter(kind::isInstance).map(kind::cast).toList();
        events.removeIf(kind::isInstance);
        return taken;
    }

    long window() {
        PointerBuffer windows = SDL_GetWindows();
        long window = windows.get(0);
        SDL_free(windows);
        return window;
    }

    void closeDisplay() {
        if (display != null) {
            display.close();
            display = null;
        }
    }

    @Override
    public void close() {
        closeDisplay();
        variables.forEach(variable -> SDL_unsetenv_unsafe(variable));
    }
}
