package arcade.display.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Action;
import arcade.api.Color;
import arcade.api.Event;
import arcade.api.Key;
import arcade.api.KeyEvent;
import arcade.api.Text;
import arcade.display.terminal.tty.StreamDevice;
import arcade.runtime.assets.Assets;
import arcade.runtime.render.Frames;
import arcade.runtime.render.Scene;
import arcade.testing.StandInContext;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The display on sockets, with no tty of its own. */
class StreamsTest {
    @TempDir
    Path folder;

    /** The far end of a display's connection. */
    private final class Client implements AutoCloseable {
        final Socket socket;
        final StreamDevice device;
        final TerminalDisplay display;
        final Frames frames = new Frames();
        final StringBuilder received = new StringBuilder();
        final List<Event> events = new ArrayList<>();

        Client(Map<String, String> environment, int columns, int rows) throws IOException {
            try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
                socket = new Socket(server.getInetAddress(), server.getLocalPort());
                Socket near = server.accept();
                device = new StreamDevice(near.getInputStream(), near.getOutputStream(), environment, columns, rows);
            }
            display = new TerminalDisplay(device);
            display.init(new StandInContext(new TerminalPlugin().getHeader(), folder));
        }

        private String frame() throws IOException {
            events.addAll(display.pullEvents());
            Scene scene = new Scene(640, 384, List.of(Text.of("HELLO", 0, 0, Color.rgb(0x123456))), new Assets());
            display.present(frames.next(scene, List.of(), false));
            InputStream in = socket.getInputStream();
            return received.append(new String(in.readNBytes(in.available()), UTF_8))
                    .toString();
        }

        void awaitText(String text) {
            Tools.await(this::frame, all -> all.contains(text));
        }

        void awaitEvent(Event event) {
            Tools.await(this::frame, all -> events.contains(event));
        }

        @Override
        public void close() throws IOException {
            display.close();
            socket.close();
        }
    }

    @Test
    void twoDisplaysEachHaveTheirOwnSizeEnvironmentAndKeys() throws IOException {
        try (Client colourful = new Client(Map.of("TERM", "xterm", "COLORTERM", "truecolor"), 80, 24);
                Client small = new Client(Map.of("TERM", "xterm", "NO_COLOR", "1"), 40, 12)) {
            colourful.awaitText("HELLO");
            small.awaitText("Has 40x12");
            small.device.resize(80, 24);
            small.awaitText("HELLO");
            assertThat(colourful.received).startsWith("\033[?1049h").contains("38;2;");
            assertThat(small.received).doesNotContain("38;2;");

            // Ctrl-Z must not stop the process that serves them all.
            colourful.socket.getOutputStream().write("\032\033[A".getBytes(UTF_8));

            colourful.awaitEvent(Event.key(Key.UP, Action.PRESS));
            small.frame();
            assertThat(small.events).noneMatch(KeyEvent.class::isInstance);
        }
    }

    @Test
    void closingGivesTheTerminalBackAndEndsTheStreams() throws IOException {
        try (Client client = new Client(Map.of("TERM", "xterm"), 80, 24)) {
            client.awaitText("HELLO");

            client.display.close();

            assertThat(new String(client.socket.getInputStream().readAllBytes(), UTF_8))
                    .contains("\033[?1003l")
                    .endsWith("\033[?25h\033[?1049l");
        }
    }

    @Test
    void aClientThatHangsUpClosesItsDisplay() throws IOException {
        try (Client client = new Client(Map.of("TERM", "xterm"), 80, 24)) {
            client.socket.shutdownOutput();

            client.awaitEvent(Event.close());
        }
    }
}
