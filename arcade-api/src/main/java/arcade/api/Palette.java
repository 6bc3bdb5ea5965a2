package arcade.api;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The colour of each character in a picture that is drawn as text. A dot or a space is transparent. */
public final class Palette {
    /** The colours that the cabinet and its games share. A capital is mostly the darker shade of its small letter. */
    public static final Palette STANDARD = new Palette(Map.of('.', Color.TRANSPARENT, ' ', Color.TRANSPARENT))
            .with('k', Color.BLACK)
            .with('n', Color.NIGHT)
            .with('N', Color.NAVY)
            .with('s', Color.SLATE)
            .with('e', Color.GRAY)
            .with('l', Color.SILVER)
            .with('w', Color.WHITE)
            .with('R', Color.MAROON)
            .with('r', Color.RED)
            .with('O', Color.BROWN)
            .with('o', Color.ORANGE)
            .with('Y', Color.GOLD)
            .with('y', Color.YELLOW)
            .with('t', Color.CREAM)
            .with('i', Color.LIME)
            .with('G', Color.FOREST)
            .with('g', Color.GREEN)
            .with('C', Color.TEAL)
            .with('c', Color.CYAN)
            .with('a', Color.SKY)
            .with('B', Color.INDIGO)
            .with('b', Color.BLUE)
            .with('V', Color.PURPLE)
            .with('v', Color.VIOLET)
            .with('m', Color.MAGENTA)
            .with('p', Color.PINK);

    private final Map<Character, Color> colors;

    private Palette(Map<Character, Color> colors) {
        this.colors = colors;
    }

    /** Returns this palette with one character added or recoloured. */
    public Palette with(char character, Color color) {
        Map<Character, Color> changed = new HashMap<>(colors);
        changed.put(character, color);
        return new Palette(changed);
    }

    /** Paints frames of equal height, each a row per line, one below the other. Short rows end in transparency. */
    Pixels paint(String name, String... frames) {
        List<String> rows = new ArrayList<>();
        for (int i = 0; i < frames.length; i++) {
            List<String> frame = frames[i].lines().toList();
            if (frame.size() * i != rows.size()) {
                throw new IllegalArgumentException("Picture " + name + ": frame " + i + " has " + frame.size()
                        + " rows, but frame 0 has " + rows.size() / i);
            }
            rows.addAll(frame);
        }
        int width = 0;
        for (String row : rows) {
            width = Math.max(width, row.length());
        }
        int[] argb = new int[width * rows.size()];
        for (int y = 0; y < rows.size(); y++) {
            String row = rows.get(y);
            for (int x = 0; x < row.length(); x++) {
                Color color = colors.get(row.charAt(x));
                if (color == null) {
                    throw new IllegalArgumentException("Picture " + name + ", row " + (y + 1) + ", column " + (x + 1)
                            + ": '" + row.charAt(x) + "' is not in the palette");
                }
                argb[y * width + x] = color.argb();
            }
        }
        return Pixels.of(width, rows.size(), argb);
    }
}
