package arcade.core.local;

import java.io.IOException;
import java.net.URI;
import java.util.List;
import org.slf4j.LoggerFactory;

/** The desktop of the machine that the cabinet runs on. */
final class Desktop {
    private Desktop() {}

    static boolean isOverSsh() {
        return System.getenv("SSH_CONNECTION") != null || System.getenv("SSH_TTY") != null;
    }

    /** Opens the browser, unless there is no desktop. AWT's way would take the main thread from SDL on macOS. */
    static void browse(URI address) {
        String system = System.getProperty("os.name");
        List<String> command = system.startsWith("Windows")
                ? List.of("rundll32", "url.dll,FileProtocolHandler", address.toString())
                : List.of(system.startsWith("Mac") ? "open" : "xdg-open", address.toString());
        boolean headless = command.contains("xdg-open")
                && System.getenv("DISPLAY") == null
                && System.getenv("WAYLAND_DISPLAY") == null;
        if (headless || isOverSsh()) {
            return;
        }
        try {
            new ProcessBuilder(command)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start()
                    .getOutputStream()
                    .close();
        } catch (IOException e) {
            LoggerFactory.getLogger(Desktop.class).info("No browser was opened: {}", e.getMessage());
        }
    }
}
