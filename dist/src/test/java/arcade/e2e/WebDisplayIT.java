package arcade.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import arcade.bench.web.chromium.Chromium;
import arcade.bench.web.chromium.Tab;
import arcade.core.fixtures.Await;
import arcade.core.fixtures.PluginJar;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WebDisplayIT extends BrowserTest {
    private static final String[] ENDLESS = {"LAST_STEP = 1200", "LAST_STEP = -1"};
    private static final String ADDRESS = "http://[\\w.]+:\\d+/\\w{16}/";

    /** A cabinet that was started with the web display. */
    private final class Started implements AutoCloseable {
        final Process process;
        final URI address;

        Started(Object... arguments) throws IOException {
            Path errors = folder.resolve("errors");
            process = user.command(Stream.concat(Stream.of("play", "--display", "web"), Stream.of(arguments))
                            .toArray())
                    .redirectError(errors.toFile())
                    .start();
            address = URI.create(Await.match(ADDRESS, () -> contentOf(errors.toFile(), UTF_8))
                    .group());
        }

        @Override
        public void close() {
            process.destroy();
            process.onExit().join();
        }
    }

    @Test
    void aRunMovesFromTheTerminalToTheBrowserAndBackAndThenVerifies() throws IOException {
        install(PluginJar.counter(ENDLESS));
        try (Tmux terminal = new Tmux(user)) {
            terminal.start("play counter --display terminal").await("POINTS 0");
            terminal.keys("Space").await("POINTS 1");
            terminal.keys("Escape").await("PAUSED");
            for (String item : List.of("Settings", "Display", "Browser")) {
                terminal.choose(item);
            }
            URI address = URI.create(terminal.await(ADDRESS).group());

            tab.open(address);
            Await.until("the terminal to be given back", () -> terminal.modes().startsWith("0 1 0"));
            awaitText("Games in the menu");
            tab.tap("Escape", "Escape");
            awaitText("POINTS 1");
            tab.tap("Space", "KeyZ");
            awaitText("POINTS 3");

            // Without a page the terminal takes over, until there is one again.
            tab.open("about:blank");
            terminal.await("WAITING FOR A BROWSER|" + ADDRESS);
            tab.open(address);
            awaitText("Resume");
            tab.tap("Escape");
            awaitText("POINTS 3");

            tab.tap("F2");
            terminal.await("(?s)POINTS 3 LUCK \\d+ VISIT 1.*PAUSED");
            awaitMessage("(?i)the cabinet has left");
            Await.until("the port to be closed", () -> !accepts(address));
            terminal.keys("F2").await("\"sdl\" cannot start");
            terminal.keys("Space").await("POINTS 4");
            terminal.keys("x").await("RANK 1");
            assertThat(user.awaitVerified("counter", 1).get(0).score()).isEqualTo(4);
        }
    }

    private static boolean accepts(URI address) {
        try (Socket socket = new Socket(address.getHost(), address.getPort())) {
            return socket.isConnected();
        } catch (IOException refused) {
            return false;
        }
    }

    @Test
    void theCanvasHasTheRasterisersPixelsAndEveryKindOfInputArrives() throws IOException {
        Path jar = install(PluginJar.of("Sampler", PluginJar.source("Sampler")));
        Path expected = folder.resolve("expected.png");
        user.json("run", jar, "--frames", 100, "--screenshot", expected);
        int[] argb = javax.imageio.ImageIO.read(expected.toFile()).getRGB(0, 0, 640, 384, null, 0, 640);

        try (Started cabinet = new Started("sampler")) {
            tab.resize(1000, 700, 1.25, false).open(cabinet.address);
            Await.until("the last picture", () -> Arrays.equals(canvas().argb(), argb));
            screenshot("sampler");

            tab.key("KeyW", "ц", true).key("KeyW", "ц", false);
            awaitText("RELEASE key W");
            tab.click(tab.within("canvas", 100.5 / 640, 300.5 / 384));
            awaitText("mouse RELEASE LEFT at 100,300");
            tab.evaluate("""
                    navigator.getGamepads = () => [{index: 0, id: 'pad', connected: true, buttons: [], axes: [-1, 0]}]""");
            awaitText("HELD LEFT");
            tab.evaluate(
                    "navigator.getGamepads = () => [{index: 0, id: 'pad', connected: true, buttons: [], axes: []}]");
            awaitText("RELEASE LEFT 1");

            tab.tap("KeyC");
            Await.until(
                    "the text field",
                    () -> tab.evaluate("document.activeElement.id").asText().equals("text"));
            tab.key("KeyQ", "a", true).key("KeyQ", "a", false).call("Input.insertText", Map.of("text", "<b>é"));
            awaitText("TYPED a<b>é.");

            tab.key("ArrowRight", "ArrowRight", true);
            awaitText("HELD RIGHT");
            tab.evaluate("dispatchEvent(new Event('blur'))");
            awaitText("Resume");
            tab.tap("Escape");
            awaitText("RELEASE key RIGHT");
        }
        awaitMessage("(?i)the cabinet has left");
    }

    @Test
    void aPhoneOnPlainHttpHasJustTheGamesButtonsAndUnbrokenSoundAndComesBackPaused() throws IOException {
        install(PluginJar.of("Sampler", PluginJar.source("Sampler")));
        Path hosts = Files.writeString(folder.resolve("hosts"), "127.0.0.1 localhost " + Chromium.LAN_NAME + "\n");
        user.environment.put("JAVA_TOOL_OPTIONS", "-Djdk.net.hosts.file=" + hosts);
        tab.beforeEachPage("""
                window.heard = [];
                const start = AudioBufferSourceNode.prototype.start;
                AudioBufferSourceNode.prototype.start = function (time) {
                  heard.push({frame: time * 48000, samples: this.buffer.getChannelData(0).slice()});
                  start.call(this, time);
                };""");
        try (Started cabinet = new Started("sampler", "--listen", Chromium.LAN_NAME)) {
            tab.resize(390, 844, 3, true).open(cabinet.address);
            awaitText("HELD .");
            assertThat(tab.evaluate("isSecureContext").asBoolean(true)).isFalse();
            assertThat(tab.evaluate("[...document.querySelectorAll('.key')].map(key => key.ariaLabel).join()")
                            .asText())
                    .isEqualTo("Move,Move,<i>Fire");
            tab.touch(tab.middleOf(".LEFT"), tab.middleOf(".A"));
            awaitText("HELD LEFT A.");
            tab.touch(tab.middleOf(".RIGHT"), tab.middleOf(".A"));
            awaitText("HELD RIGHT A.");
            tab.touch();
            awaitText("HELD .");
            assertThat(tab.evaluate("[scrollX, scrollY, visualViewport.scale].join()")
                            .asText())
                    .isEqualTo("0,0,1");

            // The hum is a sine, which a gap or a repeat between two buffers that adjoin would break.
            JsonNode jumps = Await.until("the hum", () -> tab.evaluate("""
                    heard.slice(1).map((next, i) => [heard[i], next])
                      .filter(([last, next]) => next.frame === last.frame + last.samples.length && last.samples.some(Boolean))
                      .map(([last, next]) => Math.abs(next.samples[0] - last.samples.at(-1)))"""), all -> all.size() > 20);
            assertThat(jumps).allMatch(jump -> jump.asDouble() < 0.05);

            tab.resize(844, 390, 3, true).touch(tab.middleOf(".LEFT"));
            awaitText("HELD LEFT.");
            tab.call("Page.reload", Map.of());
            awaitText("Resume");
            tab.touch().touch(tab.middleOf(".A")).touch();
            awaitText("HELD .");

            try (Tab second = browser.newTab().open(cabinet.address)) {
                awaitMessage("another page");
                Await.until(
                        "its picture",
                        () -> !second.evaluate("monitor.canvas.hidden").asBoolean(true));
            }
            tab.click(tab.middleOf("#message button"));
            Await.until(
                    "the picture", () -> tab.evaluate("$('#message').hidden").asBoolean());
            cabinet.process.destroyForcibly();
            awaitMessage("(?i)the link is lost");
        }
    }

    @Test
    void theMenuAndABundledGameShowOnADesktopAndAPhone() throws IOException {
        user.writeSettings("player = \"Ada\"\n");
        try (Started cabinet = new Started()) {
            tab.resize(1280, 812, 1, false).open(cabinet.address);
            awaitText("BEST SCORES");
            tab.tap("ArrowUp", "ArrowUp", "ArrowUp");
            awaitText("► Rocks");
            screenshot("menu");
            tab.tap("Enter");
            awaitText("Enter to start");
            tab.resize(390, 844, 2, true).touch(tab.middleOf("h1")).touch();
            awaitText("OK to start");
            screenshot("card");
            tab.touch(tab.middleOf(".A")).touch();
            Await.until(
                    "the game's buttons",
                    () -> tab.evaluate("$('#actions').textContent").asText().contains("Fire"));
            screenshot("upright");
            tab.resize(844, 390, 2, true).touch(tab.middleOf(".A")).touch();
            screenshot("sideways");
            tab.touch(tab.middleOf("#pause")).touch();
            awaitText("Back");
            screenshot("paused");
        }
    }

    @Test
    void aBrowserWithoutWhatThePageNeedsIsTold() throws IOException {
        try (Started cabinet = new Started()) {
            tab.beforeEachPage("WebAssembly.validate = () => false").open(cabinet.address);
            awaitMessage("(?is)too old.*Safari 18.2");
        }
    }
}
