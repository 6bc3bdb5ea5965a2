package arcade.kit;

/**
 * One bit for each square of 8 pixels on which an actor has stood. For a kind that stands still, as walls, bricks and
 * coins do, it ends most searches in a few instructions. The squares repeat beyond the world's edges.
 *
 * <p>A word holds a patch of 8 by 8 squares. Patches overlap by half, so that a box of up to 32 pixels lies within one.
 */
final class Footprint {
    private static final int BITS = Fixed.BITS + 3;
    private static final int PATCH = 8;
    private static final int STRIDE_BITS = 2;
    private static final int STRIDE = 1 << STRIDE_BITS;
    private static final long FIRST_COLUMN = 0x0101_0101_0101_0101L;

    /** Room for walls around the world, which would otherwise repeat within its opposite edges. */
    private static final int MARGIN = 128;

    private final int columns;
    private final long[] patches;

    Footprint(int worldWidth, int worldHeight) {
        columns = Cells.countFor(worldWidth + MARGIN, BITS + STRIDE_BITS);
        patches = new long[columns * Cells.countFor(worldHeight + MARGIN, BITS + STRIDE_BITS)];
    }

    void mark(Actor actor) {
        long left = actor.left() >> BITS;
        long top = actor.top() >> BITS;
        long right = Math.min((actor.right() - 1) >> BITS, left + STRIDE * (long) columns);
        long bottom = Math.min((actor.bottom() - 1) >> BITS, top + STRIDE * (long) (patches.length / columns));
        for (long y = (top & -STRIDE) - STRIDE; y <= bottom; y += STRIDE) {
            for (long x = (left & -STRIDE) - STRIDE; x <= right; x += STRIDE) {
                patches[index(x, y)] |= squares(
                        Math.max(left - x, 0),
                        Math.max(top - y, 0),
                        Math.min(right - x, PATCH - 1),
                        Math.min(bottom - y, PATCH - 1));
            }
        }
    }

    /** Returns true only if no marked actor overlaps the box. It gives up on a box that is too large for a patch. */
    boolean isClear(long left, long top, long right, long bottom) {
        long x = (left >> BITS) & -STRIDE;
        long y = (top >> BITS) & -STRIDE;
        long lastColumn = ((right - 1) >> BITS) - x;
        long lastRow = ((bottom - 1) >> BITS) - y;
        return (lastColumn | lastRow) < PATCH
                && (patches[index(x, y)] & squares((left >> BITS) - x, (top >> BITS) - y, lastColumn, lastRow)) == 0;
    }

    private int index(long x, long y) {
        return (((int) (y >> STRIDE_BITS) * columns) + ((int) (x >> STRIDE_BITS) & (columns - 1)))
                & (patches.length - 1);
    }

    /** Returns the bits of a patch from one square to another, both included. */
    private static long squares(long left, long top, long right, long bottom) {
        long rows = (256L << (PATCH * bottom)) - (1L << (PATCH * top));
        return ((2L << right) - (1L << left)) * (rows & FIRST_COLUMN);
    }
}
