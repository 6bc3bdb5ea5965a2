package arcade.display.sdl;

import static org.lwjgl.sdl.SDLProperties.SDL_GetPointerProperty;
import static org.lwjgl.sdl.SDLVideo.SDL_GetWindowProperties;
import static org.lwjgl.sdl.SDLVideo.SDL_PROP_WINDOW_X11_DISPLAY_POINTER;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memGetAddress;

import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDL_CleanupPropertyCallback;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.SharedLibrary;

/** What SDL does not tell about the X server that a window is on. */
final class X11 implements AutoCloseable {
    private static final int TEXT_PROPERTY_BYTES = 32;

    private final long display;
    private final SharedLibrary xlib = APIUtil.apiCreateLibrary("libX11.so.6");
    private @Nullable SDL_CleanupPropertyCallback onLoss;
    private volatile boolean lost;

    private X11(long display) {
        this.display = display;
    }

    /** Returns nothing under another video driver. */
    static @Nullable X11 of(long window) {
        long display =
                SDL_GetPointerProperty(SDL_GetWindowProperties(window), SDL_PROP_WINDOW_X11_DISPLAY_POINTER, NULL);
        return display == NULL ? null : new X11(display);
    }

    /** Says whether programs can draw through a GPU: only then does a server offer one of these extensions. */
    boolean hasGpu() {
        return hasExtension("DRI3") || hasExtension("NV-GLX");
    }

    private boolean hasExtension(String name) {
        try (MemoryStack stack = stackPush()) {
            long unused = stack.nmalloc(Integer.BYTES);
            long query = function("XQueryExtension");
            return JNI.invokePPPPPI(display, memAddress(stack.ASCII(name)), unused, unused, unused, query) != 0;
        }
    }

    /** Says whether a window manager would grant a request for the full screen. A bare {@code xinit} has none. */
    boolean hasWindowManager() {
        try (MemoryStack stack = stackPush()) {
            long name = memAddress(stack.ASCII("_NET_SUPPORTING_WM_CHECK"));
            long atom = JNI.invokePPP(display, name, 0, function("XInternAtom"));
            long root = JNI.invokePP(display, function("XDefaultRootWindow"));
            long property = stack.nmalloc(TEXT_PROPERTY_BYTES);
            boolean found = JNI.invokePPPPI(display, root, property, atom, function("XGetTextProperty")) != 0;
            if (found) {
                JNI.invokePI(memGetAddress(property), function("XFree"));
            }
            return found;
        }
    }

    /** Keeps Xlib from ending the process, with nothing saved, when the server goes. It needs Xlib 1.7. */
    void surviveLoss() {
        if (function("XSetIOErrorExitHandler") != NULL) {
            // LWJGL has no type for Xlib's two handlers. This one serves, as no argument or result is used.
            onLoss = SDL_CleanupPropertyCallback.create((unused, alsoUnused) -> lose());
            install(onLoss.address());
        }
    }

    private void lose() {
        lost = true;
        // Xlib locks the display for good at this point, and OpenGL's clean-up at exit would wait for it.
        JNI.invokePV(display, function("XUnlockDisplay"));
    }

    /** Says whether the server has gone, after which SDL's video must be left alone. */
    boolean isLost() {
        return lost;
    }

    private void install(long handler) {
        JNI.invokePP(handler, function("XSetIOErrorHandler"));
        JNI.invokePPPV(display, handler, NULL, function("XSetIOErrorExitHandler"));
    }

    private long function(String name) {
        return xlib.getFunctionAddress(name);
    }

    /** Comes before SDL closes the connection. */
    @Override
    public void close() {
        if (onLoss != null) {
            install(NULL);
            onLoss.free();
        }
        xlib.free();
    }
}
