package arcade.runtime.render;

import arcade.api.Text;

/** Makes the box-drawing and block characters from rules, so that neighbours always join. */
final class BoxDrawing {
    static final int FIRST = '─';
    static final int LAST = '▟';

    /** Each character with its arms up, right, down and left: 0 none, 1 light, 2 heavy, 3 double. */
    private static final String ARMS = """
            ─0101 ━0202 │1010 ┃2020 ┄0101 ┅0202 ┆1010 ┇2020 ┈0101 ┉0202 ┊1010 ┋2020 ┌0110 ┍0210 ┎0120 ┏0220
            ┐0011 ┑0012 ┒0021 ┓0022 └1100 ┕1200 ┖2100 ┗2200 ┘1001 ┙1002 ┚2001 ┛2002 ├1110 ┝1210 ┞2110 ┟1120
            ┠2120 ┡2210 ┢1220 ┣2220 ┤1011 ┥1012 ┦2011 ┧1021 ┨2021 ┩2012 ┪1022 ┫2022 ┬0111 ┭0112 ┮0211 ┯0212
            ┰0121 ┱0122 ┲0221 ┳0222 ┴1101 ┵1102 ┶1201 ┷1202 ┸2101 ┹2102 ┺2201 ┻2202 ┼1111 ┽1112 ┾1211 ┿1212
            ╀2111 ╁1121 ╂2121 ╃2112 ╄2211 ╅1122 ╆1221 ╇2212 ╈1222 ╉2122 ╊2221 ╋2222 ╌0101 ╍0202 ╎1010 ╏2020
            ═0303 ║3030 ╒0310 ╓0130 ╔0330 ╕0013 ╖0031 ╗0033 ╘1300 ╙3100 ╚3300 ╛1003 ╜3001 ╝3003 ╞1310 ╟3130
            ╠3330 ╡1013 ╢3031 ╣3033 ╤0313 ╥0131 ╦0333 ╧1303 ╨3101 ╩3303 ╪1313 ╫3131 ╬3333 ╭0110 ╮0011 ╯1001
            ╰1100 ╱0000 ╲0000 ╳0000 ╴0001 ╵1000 ╶0100 ╷0010 ╸0002 ╹2000 ╺0200 ╻0020 ╼0201 ╽1020 ╾0102 ╿2010
            """;

    /** The quarters of ▖ to ▟, as bits: upper left, upper right, lower left, lower right. */
    private static final int[] QUARTERS = {4, 8, 1, 13, 9, 7, 11, 2, 6, 14};

    private static final int WIDTH = Text.CELL_WIDTH;
    private static final int HEIGHT = Text.CELL_HEIGHT;
    private static final int DOUBLE = 3;

    private final char[] rows = new char[HEIGHT];

    private BoxDrawing() {}

    static char[] rows(int c) {
        BoxDrawing drawing = new BoxDrawing();
        if (c >= '▀') {
            drawing.block(c);
        } else if (c >= '╱' && c <= '╳') {
            drawing.diagonals(c != '╲', c != '╱');
        } else if (c >= '╭' && c <= '╰') {
            drawing.arc(c == '╭' || c == '╰', c <= '╮');
        } else {
            drawing.arms(c);
            drawing.dash(c);
        }
        return drawing.rows;
    }

    private static int weight(int c, int direction) {
        return ARMS.charAt(6 * (c - FIRST) + 1 + direction % 4) - '0';
    }

    /** An arm's weight is also half its width. Double arms are drawn solid and hollowed out before the others. */
    private void arms(int c) {
        for (int direction = 0; direction < 4; direction++) {
            if (weight(c, direction) == DOUBLE) {
                arm(direction, DOUBLE, Math.max(weight(c, direction + 1), weight(c, direction + 3)), true);
            }
        }
        for (int direction = 0; direction < 4; direction++) {
            if (weight(c, direction) == DOUBLE) {
                arm(direction, 1, 1, false);
            }
        }
        for (int direction = 0; direction < 4; direction++) {
            int one = weight(c, direction + 1);
            int other = weight(c, direction + 3);
            boolean endsAtRail = one == DOUBLE && other == DOUBLE && weight(c, direction + 2) == 0;
            if (weight(c, direction) != DOUBLE) {
                arm(direction, weight(c, direction), endsAtRail ? -1 : Math.max(one, other), true);
            }
        }
    }

    /** Draws or erases from an edge to some pixels past the centre. */
    private void arm(int direction, int half, int past, boolean ink) {
        int x = WIDTH / 2;
        int y = HEIGHT / 2;
        switch (direction) {
            case 0 -> fill(x - half, 0, x + half, y + past, ink);
            case 1 -> fill(x - past, y - half, WIDTH, y + half, ink);
            case 2 -> fill(x - half, y - past, x + half, HEIGHT, ink);
            default -> fill(0, y - half, x + past, y + half, ink);
        }
    }

    private void dash(int c) {
        int dashes = c >= '┄' && c <= '┇' ? 3 : c >= '┈' && c <= '┋' ? 4 : c >= '╌' && c <= '╏' ? 2 : 0;
        for (int i = 1; i <= dashes; i++) {
            if (weight(c, 0) > 0) {
                fill(0, HEIGHT * i / dashes - 2, WIDTH, HEIGHT * i / dashes, false);
            } else {
                fill(WIDTH * i / dashes - 1, 0, WIDTH * i / dashes, HEIGHT, false);
            }
        }
    }

    /** Draws a quarter of a ring whose radius is half a cell's width, and the straight stem beyond it. */
    private void arc(boolean right, boolean down) {
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                int across = 2 * (right ? WIDTH - 1 - x : x) + 1;
                int along = Math.max(0, 2 * (down ? HEIGHT - 1 - y : y) + 1 - WIDTH);
                int squared = across * across + along * along;
                fill(x, y, x + 1, y + 1, squared > 30 && squared < 100);
            }
        }
    }

    private void diagonals(boolean rising, boolean falling) {
        for (int y = 0; y < HEIGHT; y++) {
            int x = (y + 1) / 2;
            if (falling) {
                fill(x - 1, y, x + 1, y + 1, true);
            }
            if (rising) {
                fill(WIDTH - x - 1, y, WIDTH - x + 1, y + 1, true);
            }
        }
    }

    private void block(int c) {
        if (c == '▀' || c == '▔') {
            fill(0, 0, WIDTH, c == '▀' ? HEIGHT / 2 : HEIGHT / 8, true);
        } else if (c <= '█') {
            fill(0, HEIGHT * ('█' - c) / 8, WIDTH, HEIGHT, true);
        } else if (c <= '▏') {
            fill(0, 0, '▏' - c + 1, HEIGHT, true);
        } else if (c == '▐' || c == '▕') {
            fill(c == '▐' ? WIDTH / 2 : WIDTH - 1, 0, WIDTH, HEIGHT, true);
        } else if (c <= '▓') {
            int even = c == '░' ? 0x11 : c == '▒' ? 0x55 : 0xEE;
            int odd = c == '░' ? 0x44 : c == '▒' ? 0xAA : 0xBB;
            for (int y = 0; y < HEIGHT; y++) {
                rows[y] = (char) (y % 2 == 0 ? even : odd);
            }
        } else {
            for (int quarter = 0; quarter < 4; quarter++) {
                int x = quarter % 2 * WIDTH / 2;
                int y = quarter / 2 * HEIGHT / 2;
                fill(x, y, x + WIDTH / 2, y + HEIGHT / 2, ((QUARTERS[c - '▖'] >> quarter) & 1) != 0);
            }
        }
    }

    private void fill(int left, int top, int right, int bottom, boolean ink) {
        int bits = (1 << Math.min(WIDTH, right)) - (1 << Math.max(0, left));
        for (int y = top; y < bottom; y++) {
            rows[y] = (char) (ink ? rows[y] | bits : rows[y] & ~bits);
        }
    }
}
