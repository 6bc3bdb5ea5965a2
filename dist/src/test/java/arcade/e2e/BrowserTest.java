package arcade.e2e;

import arcade.api.Color;
import arcade.api.Pixels;
import arcade.api.Text;
import arcade.bench.web.chromium.Chromium;
import arcade.bench.web.chromium.Tab;
import arcade.core.base.Disk;
import arcade.core.base.StaleFiles;
import arcade.core.fixtures.Await;
import arcade.runtime.assets.Assets;
import arcade.runtime.render.Rasteriser;
import arcade.runtime.render.Scene;
import com.fasterxml.jackson.databind.JsonNode;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInstance;

/** Gives a class one Chromium, and each of its tests a tab. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class BrowserTest extends UserTest {
    Chromium browser;
    Tab tab;

    @BeforeAll
    void startBrowser() throws IOException {
        Tool.require("chromium");
        Path profile = Arcade.STAGED.resolveSibling("chromium-" + getClass().getSimpleName());
        StaleFiles.delete(profile);
        browser = new Chromium(profile);
    }

    @BeforeEach
    void openTab() {
        tab = browser.newTab().resize(900, 600, 1, false);
    }

    @AfterEach
    void closeTab() {
        tab.close();
    }

    @AfterAll
    void stopBrowser() {
        if (browser != null) {
            browser.close();
        }
    }

    /** Returns what the canvas shows, with one pixel for each of the game's. It is empty until there is a picture. */
    Pixels canvas() {
        JsonNode shown = tab.evaluate(
                "monitor.canvas.hidden ? null : [monitor.multiple, monitor.canvas.toDataURL().split(',')[1]]");
        if (!shown.isArray()) {
            return Pixels.of(0, 0, new int[0]);
        }
        try {
            BufferedImage image = ImageIO.read(new ByteArrayInputStream(
                    Base64.getDecoder().decode(shown.get(1).asText())));
            int multiple = shown.get(0).asInt();
            int width = image.getWidth() / multiple;
            int[] argb = new int[width * (image.getHeight() / multiple)];
            Arrays.setAll(argb, i -> image.getRGB(i % width * multiple, i / width * multiple));
            return Pixels.of(width, argb.length / width, argb);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Waits for text in the built-in font, in one colour, anywhere on the canvas's grid of cells. */
    void awaitText(String text) {
        Pixels letters = Rasteriser.draw(new Scene(
                text.length() * Text.CELL_WIDTH,
                Text.CELL_HEIGHT,
                List.of(Text.of(text, 0, 0, Color.WHITE)),
                new Assets()));
        Await.until(
                "\"" + text + "\" on the canvas", this::canvas, shown -> shows(shown, letters), Duration.ofMillis(100));
    }

    private static boolean shows(Pixels shown, Pixels letters) {
        for (int y = 0; y + letters.height() <= shown.height(); y += Text.CELL_HEIGHT) {
            for (int x = 0; x + letters.width() <= shown.width(); x += Text.CELL_WIDTH) {
                if (showsAt(shown, letters, x, y)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean showsAt(Pixels shown, Pixels letters, int left, int top) {
        Map<Integer, Integer> colours = new HashMap<>();
        for (int i = 0; i < letters.argb().length; i++) {
            int colour = shown.argb(left + i % letters.width(), top + i / letters.width());
            if (colours.computeIfAbsent(letters.argb()[i], ink -> colour) != colour) {
                return false;
            }
        }
        return Set.copyOf(colours.values()).size() == 2;
    }

    void awaitMessage(String regex) {
        Await.match(
                regex,
                () -> tab.evaluate("$('#message').hidden ? '' : $('#message').innerText")
                        .asText());
    }

    /** Keeps a picture of the window in dist/target/screenshots, for people to look at. */
    void screenshot(String name) throws IOException {
        Files.write(Disk.folder(Arcade.STAGED.resolveSibling("screenshots")).resolve(name + ".png"), tab.screenshot());
    }

    /** Fills in the form of an invitation. */
    void join(String name, String role) {
        Await.until("the form", () -> !tab.evaluate("$('#join').hidden").asBoolean(true));
        tab.click(tab.middleOf("#join input")).call("Input.insertText", Map.of("text", name));
        tab.click(tab.middleOf("#join button[value=" + role + "]"));
    }
}
