package arcade.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import arcade.api.Pixels;
import arcade.bench.web.chromium.Chromium;
import arcade.core.base.Disk;
import arcade.core.fixtures.Await;
import arcade.core.fixtures.PluginJar;
import arcade.core.replay.ReplayFile;
import arcade.runtime.plugin.PluginLoader;
import arcade.runtime.step.ModeChoice;
import arcade.runtime.step.RunStart;
import arcade.runtime.step.Stepper;
import arcade.runtime.wire.In;
import arcade.runtime.wire.RunCodec;
import com.sun.net.httpserver.HttpServer;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/** One export with every kind of file. `bench/run web export` tries every bundled game and example, in two browsers. */
@Order(1)
class ExportIT extends BrowserTest {
    private static final Path MUSIC =
            Arcade.CHECKOUT.resolve("arcade-runtime/src/test/resources/arcade/runtime/assets/music.ogg");

    private Path jar;
    private Path page;

    @BeforeEach
    void exportOnce() throws IOException {
        if (page != null) {
            return;
        }
        BufferedImage art = new BufferedImage(64, 64, BufferedImage.TYPE_INT_ARGB);
        art.setRGB(0, 0, 64, 64, new Random(1).ints(64 * 64).toArray(), 0, 64);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(art, "png", png);
        Path kept = Disk.folder(Arcade.STAGED.resolveSibling("exported"));
        jar = PluginJar.of("Portable", PluginJar.source("Portable") + PluginJar.source("Probes"))
                .with("art.png", png.toByteArray())
                .with("music.ogg", Files.readAllBytes(MUSIC))
                .with(
                        "digits.ttf",
                        Files.readAllBytes(
                                Arcade.CHECKOUT.resolve("examples/testcard/src/main/resources/segments.ttf")))
                .writeTo(kept.resolve("portable.jar"));
        assertThat(Tool.output(user.command("export", jar, "--out", kept.resolve("portable.html"))))
                .contains("Exported");
        page = kept.resolve("portable.html");
    }

    @AfterEach
    void forgetProgress() {
        tab.open("about:blank")
                .call("Storage.clearDataForOrigin", Map.of("origin", "file://", "storageTypes", "local_storage"));
    }

    private void awaitCheck(String verdict) {
        assertThat(Await.until(
                        "the self-check",
                        () -> tab.evaluate("document.body.dataset.check").asText(),
                        text -> !text.isEmpty()))
                .isEqualTo(verdict);
    }

    @Test
    void itPlaysFromDiskKeepsScoreAndProgressAndItsReplayVerifies() throws IOException {
        browser.downloadTo(folder);
        tab.beforeEachPage("""
                window.loudest = 0;
                const start = AudioBufferSourceNode.prototype.start;
                AudioBufferSourceNode.prototype.start = function (time) {
                  loudest = Math.max(...this.buffer.getChannelData(0));
                  start.call(this, time);
                };""");
        tab.call("Network.enable", Map.of());
        tab.open(page.toUri());
        awaitCheck("passed");
        assertThat(tab.evaluate("[document.title, $('h1').textContent, $('#replay').textContent].join()")
                        .asText())
                .isEqualTo("</title><script>Portable,</title><script>Portable,Save replay");
        tab.tap("ArrowDown", "ArrowRight");
        awaitText("2 PLAYERS");
        screenshot("export");
        tab.tap("Enter");
        awaitText("hard POINTS 0 VISIT 1 BEST -1");

        Path expected = folder.resolve("expected.png");
        user.json("run", jar, "--frames", 1, "--screenshot", expected);
        Pixels shown = canvas();
        int[] art = new int[64 * 64];
        Arrays.setAll(art, i -> shown.argb(100 + i % 64, 100 + i / 64));
        assertThat(art).isEqualTo(ImageIO.read(expected.toFile()).getRGB(100, 100, 64, 64, null, 0, 64));
        int[] letters = ImageIO.read(expected.toFile()).getRGB(0, 200, 640, 84, null, 0, 640);
        assertThat(letters).contains(-1);
        for (int i = 0; i < letters.length; i++) {
            assertThat(shown.argb()[200 * 640 + i] & 255).as("a letter's edge").isCloseTo(letters[i] & 255, within(64));
        }

        tab.tap("Space", "Space", "Escape");
        awaitText("Resume");
        tab.tap("Escape");
        awaitText("POINTS 2");
        Await.until(
                "the music, after the cabinet's own sounds",
                () -> tab.evaluate("sound.next > 96000 && loudest > 0.02").asBoolean());
        tab.tap("KeyX");
        awaitText("NEW BEST");
        tab.click(tab.middleOf("#replay"));
        Path replay = folder.resolve("portable-2.replay");
        Await.until("the download", () -> Files.exists(replay));
        assertThat(Tool.output(user.command("replay", replay, "--verify", "--lib", jar.getParent())))
                .contains("score 2, game over");
        assertThat(ReplayFile.read(replay).start().choice()).isEqualTo(new ModeChoice("hard", 2));

        tab.call("Page.reload", Map.of());
        awaitText("2 PLAYERS");
        tab.tap("Enter");
        awaitText("hard POINTS 0 VISIT 2 BEST 2");
        tab.tap("F5");
        awaitText("VISIT 3");
        assertThat(tab.events("Network.requestWillBeSent"))
                .extracting(request -> request.at("/request/url").asText().replaceFirst(":.*", ""))
                .isNotEmpty()
                .isSubsetOf("file", "blob", "data");
    }

    @Test
    void accessibilitySettingsApplyAndAreKeptAndASlowedRunHasItsOwnBest() throws IOException {
        tab.call(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-reduced-motion", "value", "reduce"))));
        tab.open(page.toUri());
        awaitText("to start");
        int ground = canvas().argb(0, 370);
        tab.tap("Escape", "ArrowDown");
        awaitText("◄ off ►");
        tab.tap("ArrowDown", "ArrowDown", "ArrowRight");
        awaitText("◄ 50% ►");
        tab.tap("ArrowDown", "ArrowDown", "ArrowRight", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowRight");
        awaitText("◄ toggle ►");
        screenshot("export-settings");

        tab.call("Page.reload", Map.of());
        awaitText("to start");
        assertThat(canvas().argb(0, 370)).as("in high contrast").isNotEqualTo(ground);
        tab.tap("Enter");
        awaitText("POINTS 0");
        tab.tap("Space");
        awaitText("A held");
        tab.tap("KeyX");
        Await.until(
                "a best score at that speed",
                () -> tab.evaluate("Object.keys(localStorage).filter(key => key.includes('best')).join()")
                        .asText(),
                keys -> keys.matches("[^,]*easy at 50"));
    }

    @Test
    void theJdkAnswersAsOnAJvm() throws Exception {
        tab.open(page.toUri());
        awaitText("to start");
        tab.tap("Enter");
        String saved = Await.until(
                "the answers",
                () -> tab.evaluate("localStorage['arcade:portable:progress']").asText(),
                text -> !text.isEmpty());
        Map<String, String> inBrowser =
                In.read(ByteBuffer.wrap(Base64.getDecoder().decode(saved)), RunCodec::readStorage);

        try (PluginLoader loader = PluginLoader.forGame(jar)) {
            Stepper game = new Stepper(loader.plugin("Portable"), problem -> {});
            game.restart(RunStart.fresh(0));
            assertThat(game.storage()).hasSizeGreaterThan(20);
            SoftAssertions.assertSoftly(all -> game.storage()
                    .forEach((probe, answer) ->
                            all.assertThat(inBrowser.get(probe)).as(probe).isEqualTo(answer)));
        }
        assertThat(tab.evaluate("$('#notice').textContent").asText()).isEmpty();
    }

    @Test
    void onAPhoneFromAPlainHostAnExceptionAndAHangEachGiveAMessage() throws IOException {
        HttpServer host = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        host.createContext("/", exchange -> {
            exchange.sendResponseHeaders(200, 0);
            try (OutputStream body = exchange.getResponseBody()) {
                Files.copy(page, body);
            }
        });
        host.start();
        try {
            tab.resize(390, 844, 2, true)
                    .open("http://" + Chromium.LAN_NAME + ":"
                            + host.getAddress().getPort() + "/");
            awaitText("1 PLAYER");
            assertThat(tab.evaluate("isSecureContext").asBoolean(true)).isFalse();
            tab.touch(tab.middleOf(".A")).touch();
            awaitText("easy POINTS 0");
            tab.touch(tab.middleOf(".A")).touch();
            awaitText("easy POINTS 1");
            tab.evaluate("$('#pause').focus()");
            tab.tap("F5");
            awaitText("VISIT 2 BEST 1");
            tab.tap("KeyC");
            awaitMessage("It threw java.lang.IllegalStateException: <b>oops");

            tab.click(tab.middleOf("#message button"));
            awaitText("Your best: 1");
            tab.evaluate("page.HUNG_MILLIS = 1000");
            tab.tap("Enter");
            awaitText("easy POINTS 0");
            tab.tap("KeyV");
            awaitMessage("It hung for over 1 s");
        } finally {
            host.stop(0);
        }
    }

    @Test
    void aWebServerMayReadThePageAsItMayAnyNewFile() throws IOException {
        assertThat(Files.getPosixFilePermissions(page))
                .isEqualTo(Files.getPosixFilePermissions(Files.createFile(folder.resolve("new"))));
    }

    @Test
    void aFileThatIsCutShortSaysSo() throws IOException {
        byte[] whole = Files.readAllBytes(page);
        tab.open(Files.write(folder.resolve("cut.html"), Arrays.copyOf(whole, whole.length / 2))
                .toUri());
        awaitMessage("It may not have been downloaded whole");
    }

    @Test
    void aBrowserThatPlaysOtherwiseThanTheJvmIsFoundOut() {
        // The last hash of the last test run is the last thing before the lists of sounds and fonts.
        tab.beforeEachPage("""
                const post = Worker.prototype.postMessage;
                Worker.prototype.postMessage = function (request, transferred) {
                  if (request[0] === "check") {
                    const data = request[1].get("game");
                    data[String.fromCharCode(...data.subarray(0, 60000).map(Math.abs)).lastIndexOf("\\x02\\x12") - 1] ^= 1;
                  }
                  post.call(this, request, transferred);
                };""");
        tab.open(page.toUri());
        awaitCheck("failed");
        assertThat(tab.evaluate("$('#notice').textContent").asText())
                .contains("replays may not verify", "differs by frame");
    }

    @Test
    void theConfinedCompilerRefusesEachCallThatABrowserLacksOrWouldAnswerOtherwiseAndTakesNoCodeFromAGame()
            throws IOException {
        requireConfinedSystem();
        List<Path> compiler = Stream.of("teavm-jso.jar", "teavm-core.jar", "arcade-web-0.1.0.jar")
                .map(Arcade.STAGED.resolve("host/exporter")::resolve)
                .toList();
        PluginJar game = PluginJar.of("Unportable", PluginJar.source("Unportable"), compiler)
                .with("META-INF/services/org.teavm.vm.spi.TeaVMPlugin", "Unportable$Compiler");
        game.entries.keySet().removeIf(name -> name.matches("arcade/.*|org/teavm/(?!jso).*"));
        Path jar = install(game);
        Process export = user.command("export", jar, "--out", folder.resolve("counter.html"))
                .start();
        int ownFilters = seccompFilters(ProcessHandle.current());
        Await.until(
                "a confined compiler",
                () -> export.descendants()
                        .filter(process -> read(process, "cmdline").contains("compiler.Exporter"))
                        .anyMatch(process -> seccompFilters(process) > ownFilters));
        Tool.Result result = Tool.finish(export);

        assertThat(result.status()).isOne();
        assertThat(result.err())
                .contains(
                        "Unportable cannot be exported",
                        "Unportable.never (Unportable.java:12): java.awt.Polygon is not available in a browser",
                        "(Unportable.java:13): java.lang.Math.random is not available in a browser. Use the run's random()",
                        "(Unportable.java:14): java.lang.Thread.new is not available in a browser. Spread",
                        "(Unportable.java:15): java.util.Properties.keySet is not available",
                        "(Unportable.java:16): arcade.web.client.Glue is not available",
                        "(Unportable.java:17): ")
                .doesNotContain("unreachable", "PLUGIN RAN");
        assertThat(folder.resolve("counter.html")).doesNotExist();
    }

    private static int seccompFilters(ProcessHandle process) {
        Matcher count = Pattern.compile("Seccomp_filters:\\s*(\\d+)").matcher(read(process, "status"));
        return count.find() ? Integer.parseInt(count.group(1)) : 0;
    }

    private static String read(ProcessHandle process, String file) {
        try {
            return Files.readString(Path.of("/proc/" + process.pid(), file));
        } catch (IOException ended) {
            return "";
        }
    }
}
