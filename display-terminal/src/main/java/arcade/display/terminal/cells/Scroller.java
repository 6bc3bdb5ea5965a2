package arcade.display.terminal.cells;

import static arcade.display.terminal.cells.Cells.STRIDE;

/**
 * Notices a moving camera, so that the terminal can move what it has instead of being sent it again. It judges by
 * samples; a wrong guess costs bytes, never correctness.
 */
final class Scroller {
    private static final int MAX_CELLS = 4;
    private static final int MAX_ROWS = 2;
    private static final int ROW_SAMPLES = 16;
    private static final int SCREEN_SAMPLES = 96;

    private final Shown shown;
    private final int columns;
    private final int rows;
    private final int rowStep;
    private final int screenStep;
    private int sideways;

    Scroller(Shown shown, int columns, int rows) {
        this.shown = shown;
        this.columns = columns;
        this.rows = rows;
        rowStep = stepAcrossTiles(columns / ROW_SAMPLES);
        screenStep = stepAcrossTiles(columns * rows / SCREEN_SAMPLES);
    }

    /** Returns a step that does not land on the same part of every tile, as one with a small factor would. */
    private static int stepAcrossTiles(int least) {
        int step = Math.max(1, least);
        while (step % 2 == 0 || step % 3 == 0 || step % 5 == 0) {
            step++;
        }
        return step;
    }

    /** Examines a whole frame, and returns how many rows up the screen should move, or down if negative. */
    int vertical(int[] next) {
        sideways = 0;
        int from = MAX_ROWS * columns + MAX_CELLS;
        int to = rows * columns - from;
        int still = misses(next, from, to, screenStep, 0, Integer.MAX_VALUE);
        if (still < SCREEN_SAMPLES / 24) {
            return 0;
        }
        int best = still * 2 / 3;
        int lines = 0;
        for (int shift = -MAX_CELLS; shift <= MAX_CELLS; shift++) {
            int count = shift == 0 ? best : misses(next, from, to, screenStep, shift, best);
            if (count < best) {
                best = count;
                sideways = shift;
            }
        }
        for (int shift = -MAX_ROWS; shift <= MAX_ROWS; shift++) {
            int count = shift == 0 ? best : misses(next, from, to, screenStep, shift * columns, best);
            if (count < best) {
                best = count;
                lines = shift;
                sideways = 0;
            }
        }
        return lines;
    }

    /** Returns how many cells to the left a row of that frame should move, or to the right if negative. */
    int horizontal(int[] next, int row) {
        if (sideways == 0 || shown.hasWide(row)) {
            return 0;
        }
        int from = row * columns + MAX_CELLS;
        int to = (row + 1) * columns - MAX_CELLS;
        int moved = misses(next, from, to, rowStep, sideways, Integer.MAX_VALUE);
        // Where the samples agree with both, only a look at every cell can tell.
        boolean better = misses(next, from, to, rowStep, 0, moved + 2) >= moved + 2;
        if (!better) {
            int all = misses(next, from, to, 1, sideways, Integer.MAX_VALUE) + Math.abs(sideways);
            better = misses(next, from, to, 1, 0, all + 1) > all;
        }
        return better ? sideways : 0;
    }

    /** Counts, up to a limit, the sampled cells that differ from the shown cell this far ahead. */
    private int misses(int[] next, int from, int to, int step, int ahead, int limit) {
        int count = 0;
        for (int cell = from; cell < to && count < limit; cell += step) {
            count += shown.holds((cell + ahead) * STRIDE, next, cell * STRIDE) ? 0 : 1;
        }
        return count;
    }
}
