package arcade.display.sdl;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memPutAddress;

import java.nio.file.Path;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.Platform;
import org.lwjgl.system.linux.DynamicLinkLoader;

/**
 * Keeps what ALSA, Mesa, Xlib and their like print off the terminal, where another display may be showing. It replaces
 * the C library's {@code stderr} stream and leaves the descriptor alone, so Java's own output is not affected.
 */
final class NativeMessages {
    private NativeMessages() {}

    /** Lasts as long as the process, because a library's threads may hold the stream. Only Linux needs it. */
    static void divertTo(Path file) {
        if (Platform.get() != Platform.LINUX) {
            return;
        }
        long stream = open(file.toString());
        if (stream == NULL) {
            stream = open("/dev/null");
        }
        if (stream != NULL) {
            JNI.invokePPV(stream, NULL, symbol("setbuf"));
            memPutAddress(symbol("stderr"), stream);
        }
    }

    private static long open(String file) {
        try (MemoryStack stack = stackPush()) {
            return JNI.invokePPP(memAddress(stack.UTF8(file)), memAddress(stack.ASCII("we")), symbol("fopen"));
        }
    }

    private static long symbol(String name) {
        return DynamicLinkLoader.dlsym(DynamicLinkLoader.ndlopen(NULL, DynamicLinkLoader.RTLD_LAZY), name);
    }
}
