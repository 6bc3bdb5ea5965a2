package arcade.e2e;

import arcade.api.Pixels;
import java.util.PrimitiveIterator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Paints a terminal's text as far as it is made of quadrant blocks, in 256 colours or true colour. Other characters show their ground. */
final class AnsiPicture {
    private static final String QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
    private static final Pattern TOKEN = Pattern.compile("\033\\[([0-9;]*)m|[^\033]");
    private static final int WIDTH = 8;
    private static final int HEIGHT = 16;

    private int ink = 0xFFFFFF;
    private int ground;

    private AnsiPicture() {}

    static Pixels of(String text, int columns, int rows) {
        AnsiPicture pen = new AnsiPicture();
        int[] argb = new int[columns * WIDTH * rows * HEIGHT];
        int column = 0;
        int row = 0;
        for (MatchResult token : TOKEN.matcher(text).results().toList()) {
            if (token.group(1) != null) {
                pen.follow(token.group(1));
            } else if (token.group().equals("\n")) {
                row++;
                column = 0;
            } else {
                int shape = Math.max(0, QUADRANTS.indexOf(token.group()));
                for (int i = 0; i < WIDTH * HEIGHT; i++) {
                    int quadrant = 2 * (i % WIDTH) / WIDTH + 2 * (2 * (i / WIDTH) / HEIGHT);
                    argb[((row * HEIGHT + i / WIDTH) * columns + column) * WIDTH + i % WIDTH] =
                            0xFF000000 | (((shape >> quadrant) & 1) == 1 ? pen.ink : pen.ground);
                }
                column++;
            }
        }
        return Pixels.of(columns * WIDTH, rows * HEIGHT, argb);
    }

    private void follow(String parameters) {
        PrimitiveIterator.OfInt codes = Pattern.compile(";")
                .splitAsStream(parameters)
                .mapToInt(code -> code.isEmpty() ? 0 : Integer.parseInt(code))
                .iterator();
        while (codes.hasNext()) {
            switch (codes.nextInt()) {
                case 38 -> ink = colour(codes);
                case 48 -> ground = colour(codes);
                case 0, 49 -> ground = 0;
                default -> {}
            }
        }
    }

    private static int colour(PrimitiveIterator.OfInt codes) {
        if (codes.nextInt() == 2) {
            return codes.nextInt() << 16 | codes.nextInt() << 8 | codes.nextInt();
        }
        int index = codes.nextInt() - 16;
        return index >= 216
                ? (8 + 10 * (index - 216)) * 0x010101
                : 51 * ((index / 36) << 16 | (index / 6 % 6) << 8 | index % 6);
    }
}
