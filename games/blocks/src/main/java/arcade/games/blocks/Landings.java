package arcade.games.blocks;

import java.util.stream.IntStream;

/** Rates where a piece lands, by the features of Pierre Dellacherie's player: height, rough edges, holes and shafts. */
final class Landings {
    /** Below this height the computer keeps the last column free, to clear four rows at once. */
    private static final int SAFE_HEIGHT = 9;

    private static final int LAST_COLUMN = 1 << (Well.WIDTH - 1);

    private Landings() {}

    static double value(Well well, Piece landed) {
        int[] all = new int[Math.max(well.height(), landed.y() + 3)];
        for (int y = 0; y < well.height(); y++) {
            all[y] = well.row(y);
        }
        boolean saving = well.height() < SAFE_HEIGHT && holes(all) == 0;
        double height = 0;
        for (Cell cell : landed.cells()) {
            all[cell.y()] |= 1 << cell.x();
            height += cell.y() / 4.0;
        }
        int[] rows = IntStream.of(all)
                .filter(row -> row != Well.FULL_ROW && row != 0)
                .toArray();
        int cleared =
                (int) IntStream.of(all).filter(row -> row == Well.FULL_ROW).count();
        double value = cleared * cleared - height - 6 * holes(rows);
        if (saving && cleared < 4 && landed.cells().stream().anyMatch(cell -> cell.x() == Well.WIDTH - 1)) {
            value -= 12;
        }
        return value - roughness(rows, saving ? LAST_COLUMN : 0);
    }

    private static int holes(int[] rows) {
        int holes = 0;
        int covered = 0;
        for (int y = rows.length - 1; y >= 0; y--) {
            holes += Integer.bitCount(covered & ~rows[y]);
            covered |= rows[y];
        }
        return holes;
    }

    /** Counts the changes between filled and empty along rows and columns, and the depths of shafts one block wide. */
    private static int roughness(int[] rows, int ignored) {
        int roughness = 0;
        int above = ignored;
        int[] depths = new int[Well.WIDTH];
        for (int y = rows.length - 1; y >= 0; y--) {
            int row = rows[y] | ignored;
            int walled = row << 1 | 1 | 2 << Well.WIDTH;
            roughness += Integer.bitCount((walled ^ walled >> 1) & (2 * Well.FULL_ROW + 1)) - 2;
            roughness += 2 * Integer.bitCount(row ^ above);
            for (int x = 0; x < Well.WIDTH; x++) {
                depths[x] = (walled >> x & 0b111) == 0b101 ? depths[x] + 1 : 0;
                roughness += depths[x];
            }
            above = row;
        }
        return roughness + 2 * Integer.bitCount(above ^ Well.FULL_ROW);
    }
}
