package arcade.display.sdl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.lwjgl.sdl.SDLProperties.SDL_GetNumberProperty;
import static org.lwjgl.sdl.SDLVideo.SDL_GetWindowPosition;
import static org.lwjgl.sdl.SDLVideo.SDL_GetWindowProperties;
import static org.lwjgl.sdl.SDLVideo.SDL_GetWindowSizeInPixels;
import static org.lwjgl.sdl.SDLVideo.SDL_PROP_WINDOW_X11_WINDOW_NUMBER;
import static org.lwjgl.system.MemoryStack.stackPush;

import arcade.api.Area;
import arcade.api.Pixels;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.lwjgl.system.MemoryStack;

/** An X server of its own, which tests type on and look at. */
final class Desktop implements AutoCloseable {
    static final boolean IN_CI = "true".equals(System.getenv("CI"));
    static final Size SIZE = new Size(1024, 768);

    private final List<Process> processes = new ArrayList<>();
    private final Path memory;
    private final String name;

    Desktop(Path folder, int depth) throws IOException {
        require("Xvfb", "xdotool");
        memory = folder.resolve("Xvfb_screen0");
        Process server = new ProcessBuilder(
                        "Xvfb",
                        "-displayfd",
                        "1",
                        "-noreset",
                        "-nocursor",
                        "-fbdir",
                        folder.toString(),
                        "-screen",
                        "0",
                        SIZE + "x" + depth)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        processes.add(server);
        name = ":" + server.inputReader(StandardCharsets.UTF_8).readLine();
    }

    /** Skips the test where a program is missing, but fails in CI. */
    static void require(String... programs) {
        for (String program : programs) {
            boolean found = Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
                    .anyMatch(folder -> Files.isExecutable(Path.of(folder, program)));
            if (!found && IN_CI) {
                fail(program + " is not installed");
            }
            assumeTrue(found, program + " is not installed");
        }
    }

    String name() {
        return name;
    }

    /** Starts a window manager, with Alt-F4 among its stock keys. */
    void manageWindows() throws IOException {
        require("openbox");
        Path ready = memory.resolveSibling("managed");
        ProcessBuilder manager = command("openbox", "--sm-disable", "--startup", "touch '" + ready + "'");
        manager.environment().put("XDG_CONFIG_HOME", memory.getParent().toString());
        manager.environment().put("XDG_CACHE_HOME", memory.getParent().toString());
        processes.add(manager.redirectOutput(ProcessBuilder.Redirect.DISCARD).start());
        Wait.until(() -> "the window manager", () -> Files.exists(ready));
    }

    /** Runs a command whose words are set apart by spaces, and returns its output. */
    String run(String line) {
        try {
            Process process = command(line.split(" ", -1)).start();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertThat(process.onExit().join().exitValue())
                    .as(line + ": " + output)
                    .isZero();
            return output;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private ProcessBuilder command(String... words) {
        ProcessBuilder command = new ProcessBuilder(words).redirectErrorStream(true);
        command.environment().put("DISPLAY", name);
        return command;
    }

    static long id(Rig rig) {
        return SDL_GetNumberProperty(SDL_GetWindowProperties(rig.window()), SDL_PROP_WINDOW_X11_WINDOW_NUMBER, 0);
    }

    /** Returns the window's place, as far as SDL has heard. */
    static Area bounds(Rig rig) {
        try (MemoryStack stack = stackPush()) {
            IntBuffer x = stack.ints(0);
            IntBuffer y = stack.ints(0);
            IntBuffer width = stack.ints(0);
            IntBuffer height = stack.ints(0);
            SDL_GetWindowPosition(rig.window(), x, y);
            SDL_GetWindowSizeInPixels(rig.window(), width, height);
            return Area.of(x.get(0), y.get(0), width.get(0), height.get(0));
        }
    }

    /** Returns what the server shows in an area. Its memory is an XWD file: a header, a palette, then the rows. */
    Pixels look(Area area) {
        try {
            ByteBuffer file = ByteBuffer.wrap(Files.readAllBytes(memory));
            int bytes = file.getInt(44) / 8;
            int pitch = file.getInt(48);
            int start = file.getInt(0) + 12 * file.getInt(76);
            file.order(ByteOrder.nativeOrder());
            int[] argb = new int[area.width() * area.height()];
            for (int i = 0; i < argb.length; i++) {
                int at = start + (area.y() + i / area.width()) * pitch + (area.x() + i % area.width()) * bytes;
                argb[i] = 0xFF000000 | (bytes == 4 ? file.getInt(at) : from565(file.getShort(at)));
            }
            return Pixels.of(area.width(), area.height(), argb);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static int from565(int pixel) {
        return ((pixel & 0xF800) << 8) | ((pixel & 0x7E0) << 5) | ((pixel & 0x1F) << 3);
    }

    @Override
    public void close() {
        for (Process process : processes) {
            process.destroy();
            process.onExit().join();
        }
    }
}
