package arcade.kit;

/**
 * One bit for each square of 16 pixels on which an actor has stood. For a kind that stands still, as walls, bricks and
 * coins do, it ends most searches in a few instructions. The squares repeat every 64 columns and 256 rows.
 */
final class Footprint {
    private static final int BITS = Fixed.BITS + 4;
    private static final int ROWS = 256;

    private final long[] rows = new long[ROWS];

    void mark(Actor actor) {
        long columns = columns(actor.left, actor.right());
        long first = actor.top >> BITS;
        for (long row = first; row <= actor.bottom() >> BITS && row < first + ROWS; row++) {
            rows[(int) row & (ROWS - 1)] |= columns;
        }
    }

    /** Returns true only if no marked actor overlaps the box. It gives up on a box that spans more than three rows. */
    boolean isClear(long left, long top, long right, long bottom) {
        long first = top >> BITS;
        long last = bottom >> BITS;
        long marks = row(first) | row((first + last) >> 1) | row(last);
        return last - first < 3 && (marks & columns(left, right)) == 0;
    }

    private long row(long row) {
        return rows[(int) row & (ROWS - 1)];
    }

    private static long columns(long left, long right) {
        long more = (right >> BITS) - (left >> BITS);
        return more >= Long.SIZE ? -1 : Long.rotateLeft((2L << more) - 1, (int) (left >> BITS));
    }
}
