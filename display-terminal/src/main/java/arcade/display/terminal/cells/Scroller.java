package arcade.display.terminal.cells;

import static arcade.display.terminal.cells.Cells.STRIDE;

/**
 * Notices a moving camera, or a row of things that move together, so that the terminal can move what it has instead of
 * being sent it again. It judges by samples; a wrong guess costs bytes, never correctness.
 */
final class Scroller {
    private static final int MAX_CELLS = 4;
    private static final int MAX_ROWS = 2;
    private static final int ROW_SAMPLES = 8;
    private static final int SCREEN_SAMPLES = 96;

    /** Shifting a row takes about as many bytes as writing this many cells. */
    private static final int SHIFT_COST = 2;

    private final Shown shown;
    private final int columns;
    private final int rows;
    private final int screenStep;
    private final int[] changed;

    Scroller(Shown shown, int columns, int rows) {
        this.shown = shown;
        this.columns = columns;
        this.rows = rows;
        screenStep = stepAcrossTiles(columns * rows / SCREEN_SAMPLES);
        changed = new int[columns];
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
        int from = MAX_ROWS * columns + MAX_CELLS;
        int to = rows * columns - from;
        int still = misses(next, from, to, screenStep, 0, Integer.MAX_VALUE);
        if (still < SCREEN_SAMPLES / 24) {
            return 0;
        }
        int best = still * 2 / 3;
        for (int shift = -MAX_CELLS; shift <= MAX_CELLS; shift++) {
            best = shift == 0 ? best : misses(next, from, to, screenStep, shift, best);
        }
        int lines = 0;
        for (int shift = -MAX_ROWS; shift <= MAX_ROWS; shift++) {
            int count = shift == 0 ? best : misses(next, from, to, screenStep, shift * columns, best);
            if (count < best) {
                best = count;
                lines = shift;
            }
        }
        return lines;
    }

    /** Returns how many cells to the left a row should move, or to the right if negative. */
    int horizontal(int[] next, int row) {
        int from = row * columns + MAX_CELLS;
        int to = (row + 1) * columns - MAX_CELLS;
        int count = 0;
        for (int cell = from; cell < to; cell++) {
            if (!shown.holds(cell * STRIDE, next, cell * STRIDE)) {
                changed[count++] = cell;
            }
        }
        int shift = count <= SHIFT_COST + 1 || shown.hasWide(row) ? 0 : likeliestShift(next, count);
        int limit = count - Math.abs(shift) - SHIFT_COST;
        return shift != 0 && misses(next, from, to, 1, shift, limit) < limit ? shift : 0;
    }

    /** Returns the least shift that supplies the most of a sample of the changed cells, or 0 if none supplies half. */
    private int likeliestShift(int[] next, int count) {
        int best = 0;
        int most = ROW_SAMPLES / 2 - 1;
        for (int shift = 1; shift <= MAX_CELLS; shift = shift > 0 ? -shift : 1 - shift) {
            int supplied = 0;
            for (int sample = 0; sample < ROW_SAMPLES; sample++) {
                int cell = changed[sample * count / ROW_SAMPLES];
                supplied += shown.holds((cell + shift) * STRIDE, next, cell * STRIDE) ? 1 : 0;
            }
            if (supplied > most) {
                most = supplied;
                best = shift;
            }
        }
        return best;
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
