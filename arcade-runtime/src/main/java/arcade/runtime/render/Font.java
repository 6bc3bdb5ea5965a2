package arcade.runtime.render;

import arcade.api.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** The built-in 8×16 font. A character is 16 rows of bits, the lowest bit leftmost. */
final class Font {
    private static final int HEIGHT = Text.CELL_HEIGHT;
    private static final Map<Integer, char[]> DRAWN = read();

    private Font() {}

    static char[] rows(int codePoint) {
        return DRAWN.getOrDefault(codePoint, new char[HEIGHT]);
    }

    private static Map<Integer, char[]> read() {
        String[] lines;
        try (InputStream in = Objects.requireNonNull(Font.class.getResourceAsStream("font.txt"))) {
            lines = new String(in.readAllBytes(), StandardCharsets.UTF_8).split("\n", -1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Map<Integer, char[]> drawn = new HashMap<>();
        for (int i = 0; i < lines.length; i++) {
            for (int x = 0; lines[i].startsWith(":") && x < lines[i].length(); x += 9) {
                char[] rows = new char[HEIGHT];
                for (int bit = 0; bit < 128; bit++) {
                    rows[bit / 8] |= (char) (lines[i + 1 + bit / 8].charAt(x + bit % 8) == '#' ? 1 << (bit % 8) : 0);
                }
                drawn.put((int) lines[i].charAt(x + 1), rows);
            }
        }
        return drawn;
    }
}
