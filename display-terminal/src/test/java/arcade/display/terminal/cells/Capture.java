package arcade.display.terminal.cells;

import java.util.Arrays;
import java.util.PrimitiveIterator;

/** Reads what tmux's capture-pane -e prints. A colour that is not of the expected depth reads as no real one. */
final class Capture {
    private static final int WRONG = -1;

    private final Depth depth;
    private final int unset;
    private final int[] colours = new int[2];
    private int style;

    Capture(Depth depth) {
        this.depth = depth;
        unset = depth == Depth.NONE ? 0 : WRONG;
        Arrays.fill(colours, unset);
    }

    Cells read(String capture, int columns, int rows) {
        Cells cells = new Cells(columns, rows);
        int column = 0;
        int row = 0;
        for (int i = 0; i < capture.length(); ) {
            int c = capture.codePointAt(i);
            i += Character.charCount(c);
            if (c == 0x1B) {
                int end = capture.indexOf('m', i);
                select(Arrays.stream(capture.substring(i + 1, end).split(";"))
                        .mapToInt(Integer::parseInt)
                        .iterator());
                i = end + 1;
            } else if (c == '\n') {
                column = 0;
                row++;
            } else if (c == Cells.LOWER_HALF) {
                cells.setHalves(column++, row, colours[1], colours[0]);
            } else {
                cells.set(column++, row, c | style, colours[0], colours[1]);
                if (Widths.of(c) == 2) {
                    cells.set(column++, row, Cells.WIDE_TAIL, colours[0], colours[1]);
                }
            }
        }
        return cells;
    }

    private void select(PrimitiveIterator.OfInt codes) {
        while (codes.hasNext()) {
            int code = codes.nextInt();
            switch (code) {
                case 0 -> {
                    style = 0;
                    Arrays.fill(colours, unset);
                }
                case 1 -> style |= Cells.BOLD;
                case 2 -> style |= Cells.FAINT;
                case 7 -> style |= Cells.REVERSE;
                case 39, 49 -> colours[code / 10 - 3] = unset;
                case 38, 48 ->
                    colours[code / 10 - 3] = codes.nextInt() == 5
                            ? only(Depth.INDEXED, codes.nextInt())
                            : only(Depth.TRUE, codes.nextInt() << 16 | codes.nextInt() << 8 | codes.nextInt());
                default -> colours[code / 10 % 3] = only(Depth.BASIC, code % 10 + (code >= 90 ? 8 : 0));
            }
        }
    }

    private int only(Depth kind, int colour) {
        return depth == kind ? colour : WRONG;
    }
}
