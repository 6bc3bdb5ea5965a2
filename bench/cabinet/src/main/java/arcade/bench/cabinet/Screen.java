package arcade.bench.cabinet;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.bench.scenes.Beacon;
import arcade.bench.scenes.World;
import com.sun.jna.NativeLong;
import com.sun.jna.platform.unix.X11;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** An Xvfb as a player meets it: its pixels, read straight from the server's memory, and its keyboard. */
final class Screen implements AutoCloseable {
    final int width;
    final int height;

    private final String name;
    private final Process server;
    private final IntBuffer pixels;
    private final X11.Display connection;

    Screen(Path folder, int width, int height) throws IOException {
        this.width = width;
        this.height = height;
        Files.createDirectories(folder);
        String options = "-displayfd 1 -noreset -nocursor -nolisten tcp -fbdir . -screen 0 ";
        server = new ProcessBuilder(("Xvfb " + options + width + "x" + height + "x24").split(" "))
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        name = ":" + server.inputReader(UTF_8).readLine();
        connection = X11.INSTANCE.XOpenDisplay(name);
        try (FileChannel file = FileChannel.open(folder.resolve("Xvfb_screen0"))) {
            // The file is an X window dump, which ends with the pixels.
            long bytes = (long) width * height * Integer.BYTES;
            ByteBuffer mapped = file.map(FileChannel.MapMode.READ_ONLY, file.size() - bytes, bytes);
            pixels = mapped.order(ByteOrder.nativeOrder()).asIntBuffer();
        }
    }

    /** Returns a command that opens its windows here, and whose errors are shown. */
    ProcessBuilder prepare(List<String> command) {
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().keySet().removeAll(List.of("WAYLAND_DISPLAY", "SSH_CONNECTION", "SSH_TTY"));
        builder.environment().put("DISPLAY", name);
        return builder;
    }

    int rgb(int x, int y) {
        return pixels.get(y * width + x) & 0xFFFFFF;
    }

    boolean isBlank() {
        for (int y = 0; y < height; y += 7) {
            if (rgb(width / 2, y) != 0) {
                return false;
            }
        }
        return true;
    }

    /** Returns the colour of a square of the {@link Beacon}, for a scene that is centred and enlarged to fit. */
    int beacon(World scene, int square) {
        double scale = Math.min((double) width / scene.width, (double) height / scene.height);
        return rgb((int) ((width - scale * scene.width) / 2 + scale * Beacon.SIDE * (square + 0.5)), (int)
                ((height - scale * scene.height) / 2 + scale * Beacon.SIDE / 2));
    }

    double awaitScene(World scene) {
        return Clock.when("the scene", () -> Beacon.isFlag(beacon(scene, 0)));
    }

    double awaitPicture() {
        return Clock.when("a picture", () -> !isBlank());
    }

    void awaitBlank() {
        Clock.when("the window to go", this::isBlank);
    }

    /** Presses and releases a key, by X's name for it, and returns the time just before. */
    double tap(String key) {
        double pressed = key(key, true);
        key(key, false);
        return pressed;
    }

    double key(String key, boolean down) {
        int code = X11.INSTANCE.XKeysymToKeycode(connection, X11.INSTANCE.XStringToKeysym(key)) & 0xFF;
        X11.XTest.INSTANCE.XTestFakeKeyEvent(connection, code, down, new NativeLong(0));
        double sent = Clock.now();
        X11.INSTANCE.XFlush(connection);
        return sent;
    }

    @Override
    public void close() {
        X11.INSTANCE.XCloseDisplay(connection);
        server.destroy();
        server.onExit().join();
    }
}
