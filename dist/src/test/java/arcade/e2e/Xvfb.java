package arcade.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.core.fixtures.Await;
import java.io.IOException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A screen of its own for a user, with real key presses. */
final class Xvfb implements AutoCloseable {
    private final Arcade user;
    private final Process server;

    Xvfb(Arcade user) throws IOException {
        Stream.of("Xvfb", "xdotool", "xwininfo").forEach(Tool::require);
        this.user = user;
        server = new ProcessBuilder(
                        "Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "800x600x24")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        user.environment.put("DISPLAY", ":" + server.inputReader(UTF_8).readLine());
    }

    Optional<String> window() {
        Matcher window = Pattern.compile("(0x\\w+) \"Arcade")
                .matcher(Tool.output(user.prepare("xwininfo", "-root", "-children")));
        return window.find() ? Optional.of(window.group(1)) : Optional.empty();
    }

    /** Waits for the cabinet's window and gives it the keyboard. */
    void focusWindow() {
        String window =
                Await.until("the window", this::window, Optional::isPresent).orElseThrow();
        Await.until(
                "the focus",
                () -> Tool.run(user.prepare("xdotool", "windowfocus", "--sync", window))
                                .status()
                        == 0);
    }

    void key(String name) {
        Tool.output(user.prepare("xdotool", "key", name));
    }

    @Override
    public void close() {
        server.destroy();
        server.onExit().join();
    }
}
