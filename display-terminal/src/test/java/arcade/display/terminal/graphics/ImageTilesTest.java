package arcade.display.terminal.graphics;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Pixels;
import arcade.display.terminal.cells.Output;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.InflaterInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Decodes what the mosaics send, as a terminal with cells of 8 by 16 pixels would. */
class ImageTilesTest {
    private static final int WIDTH = 320;
    private static final int HEIGHT = 192;
    private static final Pattern KITTY_CHUNK = Pattern.compile("\033_G([^;]*);([^\033]*)");
    private static final Pattern SIXEL =
            Pattern.compile("#(\\d+)(?:;2;(\\d+);(\\d+);(\\d+))?|(?:!(\\d+))?([?-~])|[$-]");

    private final Random random = new Random(7);
    private final int[] picture = new int[WIDTH * HEIGHT];
    private final int[] screen = new int[4 * WIDTH * HEIGHT];

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void kittyShowsTheFramesPixels(int zoom) throws IOException {
        ImageTiles mosaic = new KittyTiles(Placement.stretched(WIDTH, HEIGHT, 40 * zoom, 12 * zoom, 8, 16));
        playAndCompare(mosaic, zoom, random.ints(5000, 0, 1 << 24).toArray());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void sixelShowsTheFramesPixels(int zoom) throws IOException {
        // Sixel gives colours in per cent, which holds these exactly.
        int[] colours = random.ints(100, 0, 216)
                .map(i -> 51 * (i / 36 * 65_536 + i / 6 % 6 * 256 + i % 6))
                .toArray();
        playAndCompare(
                new SixelTiles(Placement.scaled(WIDTH, HEIGHT, 40 * zoom, 12 * zoom + 1, 8, 16), 256), zoom, colours);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 16, 256})
    void sixelUsesNoMoreRegistersThanThereAre(int registers) {
        int[] pixels = random.ints(4000).toArray();
        SixelPalette palette = new SixelPalette(registers);
        palette.index(pixels, pixels.length, new byte[pixels.length]);
        assertThat(palette.size()).isBetween(2, registers);
    }

    @Test
    void sixelStaysOffTheLastRow() {
        for (int rows = 24; rows < 70; rows++) {
            Placement place = Placement.scaled(640, 384, 300, rows, 8, 16);
            assertThat(place.top() + place.rows()).isLessThan(rows);
        }
    }

    private void playAndCompare(ImageTiles mosaic, int zoom, int[] colours) throws IOException {
        for (int i = 0; i < picture.length; i++) {
            picture[i] = i > 0 && random.nextInt(3) > 0 ? picture[i - 1] : colours[random.nextInt(colours.length)];
        }
        int whole = show(mosaic);
        for (int frame = 0; frame < 5; frame++) {
            picture[random.nextInt(picture.length)] = colours[frame];
            assertThat(show(mosaic)).isLessThan(whole / 4);
        }
        assertThat(show(mosaic)).isZero();
        int[] expected = new int[screen.length];
        for (int y = 0; y < HEIGHT * zoom; y++) {
            for (int x = 0; x < WIDTH * zoom; x++) {
                expected[y * 2 * WIDTH + x] = picture[y / zoom * WIDTH + x / zoom];
            }
        }
        assertThat(screen).isEqualTo(expected);
    }

    private int show(ImageTiles mosaic) throws IOException {
        Output out = new Output();
        mosaic.draw(Pixels.of(WIDTH, HEIGHT, picture), out);
        String[] images = new String(out.array(), 0, out.length(), US_ASCII).split("\033\\[", -1);
        for (int i = 1; i < images.length; i++) {
            String[] parts = images[i].split("[;H]", 3);
            int origin = (Integer.parseInt(parts[0]) - 1) * 16 * 2 * WIDTH + (Integer.parseInt(parts[1]) - 1) * 8;
            assertThat(parts[2]).endsWith("\033\\");
            if (mosaic instanceof KittyTiles) {
                kitty(parts[2], origin);
            } else {
                sixel(parts[2].substring(parts[2].indexOf('#'), parts[2].length() - 2), origin);
            }
        }
        return out.length();
    }

    private void kitty(String image, int origin) throws IOException {
        Map<String, String> keys = new HashMap<>();
        StringBuilder payload = new StringBuilder();
        for (Matcher chunk = KITTY_CHUNK.matcher(image); chunk.find(); ) {
            assertThat(keys.getOrDefault("m", "1")).isEqualTo("1");
            for (String key : chunk.group(1).split(",", -1)) {
                keys.put(key.substring(0, 1), key.substring(2));
            }
            assertThat(chunk.group(2).length()).isLessThanOrEqualTo(4096);
            payload.append(chunk.group(2));
        }
        int width = Integer.parseInt(keys.get("s"));
        int height = Integer.parseInt(keys.get("v"));
        assertThat(keys)
                .containsEntry("m", "0")
                .containsEntry("c", "" + width / 8)
                .containsEntry("r", "" + height / 16);
        byte[] packed = Base64.getDecoder().decode(payload.toString());
        byte[] rgb = new InflaterInputStream(new ByteArrayInputStream(packed)).readAllBytes();
        for (int i = 0; i < width * height; i++) {
            screen[origin + i / width * 2 * WIDTH + i % width] =
                    (rgb[3 * i] & 0xFF) << 16 | (rgb[3 * i + 1] & 0xFF) << 8 | (rgb[3 * i + 2] & 0xFF);
        }
    }

    private void sixel(String data, int origin) {
        int[] registers = new int[256];
        int register = 0;
        int x = 0;
        int y = 0;
        for (Matcher token = SIXEL.matcher(data); token.find(); ) {
            if (token.group(1) != null) {
                register = Integer.parseInt(token.group(1));
                for (int channel = 2; channel <= 4 && token.group(2) != null; channel++) {
                    registers[register] = registers[register] << 8 | Integer.parseInt(token.group(channel)) * 255 / 100;
                }
            } else if (token.group(6) != null) {
                int bits = token.group(6).charAt(0) - '?';
                for (int end = x + (token.group(5) == null ? 1 : Integer.parseInt(token.group(5))); x < end; x++) {
                    for (int bit = 0; bit < 6; bit++) {
                        if ((bits >> bit & 1) != 0) {
                            screen[origin + (y + bit) * 2 * WIDTH + x] = registers[register];
                        }
                    }
                }
            } else {
                x = 0;
                y += token.group().equals("-") ? 6 : 0;
            }
        }
    }
}
