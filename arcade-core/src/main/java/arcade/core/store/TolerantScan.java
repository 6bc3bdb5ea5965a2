package arcade.core.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * Reads the rows of a table around its damaged pages. A range of row ids is read from each end until that fails, and
 * what remains between is halved and tried again.
 */
final class TolerantScan {
    /** A damaged range fails however small it gets, so the halving needs a limit. */
    private static final int MAX_RANGES = 2000;

    /** Takes a row, whose last column is its row id. */
    interface Visitor {
        void visit(ResultSet row) throws SQLException;
    }

    private static final class Range {
        long low;
        long high;

        Range(long low, long high) {
            this.low = low;
            this.high = high;
        }
    }

    private TolerantScan() {}

    /** Visits every row of a {@code SELECT … FROM table} that can be reached, and says whether all could. */
    static boolean run(Database source, String select, Visitor visitor) throws SQLException {
        Deque<Range> ranges = new ArrayDeque<>(List.of(new Range(0, Long.MAX_VALUE - 1)));
        if (read(source, select, ranges.element(), true, visitor)) {
            return true;
        }
        for (int tried = 0; tried < MAX_RANGES && !ranges.isEmpty(); tried++) {
            Range range = ranges.remove();
            if (!read(source, select, range, true, visitor)
                    && !read(source, select, range, false, visitor)
                    && range.low < range.high) {
                long middle = (range.low + range.high) >>> 1;
                ranges.add(new Range(range.low, middle));
                ranges.add(new Range(middle + 1, range.high));
            }
        }
        return false;
    }

    /** Narrows the range by each row that it reads, and says whether it came to the other end. */
    private static boolean read(Database source, String select, Range range, boolean upward, Visitor visitor)
            throws SQLException {
        String sql = select + " NOT INDEXED WHERE rowid BETWEEN ? AND ? ORDER BY rowid" + (upward ? "" : " DESC");
        Database.Row<Boolean> narrow = row -> {
            long id = row.getLong(row.getMetaData().getColumnCount());
            if (id < range.low || id > range.high) {
                throw Database.damage("rows are out of order");
            }
            range.low = upward ? id + 1 : range.low;
            range.high = upward ? range.high : id - 1;
            visitor.visit(row);
            return true;
        };
        try {
            source.query(sql, narrow, range.low, range.high);
            // A damaged id can end a scan early with no error, but then the other direction finds more.
            return !upward || range.low > range.high || read(source, select, range, false, visitor);
        } catch (SQLException e) {
            if (!Database.isDamage(e)) {
                throw e;
            }
            return false;
        }
    }
}
