package arcade.games.blocks;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The blocks that have landed, between two walls and a floor. It is open at the top. */
final class Well {
    static final int WIDTH = 10;
    static final int HEIGHT = 20;
    static final int FULL_ROW = (1 << WIDTH) - 1;

    private static final class Row {
        /** A bit for each block. One without a shape is garbage. */
        int filled;

        final @Nullable Shape[] shapes = new Shape[WIDTH];
    }

    private final List<Row> rows = new ArrayList<>();

    /** Returns the number of rows up to the highest block. */
    int height() {
        return rows.size();
    }

    /** Returns a bit for each block in a row, the leftmost lowest. */
    int row(int y) {
        return y < rows.size() ? rows.get(y).filled : 0;
    }

    /** The walls and the floor count as filled. */
    boolean isFilled(int x, int y) {
        return x < 0 || x >= WIDTH || y < 0 || (row(y) >> x & 1) != 0;
    }

    /** Returns the piece that a block came from, or nothing for garbage. */
    Optional<Shape> shapeAt(int x, int y) {
        return Optional.ofNullable(rows.get(y).shapes[x]);
    }

    boolean fits(Piece piece) {
        for (Cell cell : piece.shape().cells(piece.turns())) {
            if (isFilled(piece.x() + cell.x(), piece.y() + cell.y())) {
                return false;
            }
        }
        return true;
    }

    /** Turns a piece right, by 1, or left, by -1, with the first kick that fits. */
    Optional<Piece> turned(Piece piece, int by) {
        int turns = (piece.turns() + by) & 3;
        return piece.shape().kicks(piece.turns(), turns).stream()
                .map(kick -> new Piece(piece.shape(), turns, piece.x() + kick.x(), piece.y() + kick.y()))
                .filter(this::fits)
                .findFirst();
    }

    Piece dropped(Piece piece) {
        Piece lowest = piece;
        while (fits(lowest.moved(0, -1))) {
            lowest = lowest.moved(0, -1);
        }
        return lowest;
    }

    void add(Piece piece) {
        for (Cell cell : piece.cells()) {
            while (rows.size() <= cell.y()) {
                rows.add(new Row());
            }
            rows.get(cell.y()).filled |= 1 << cell.x();
            rows.get(cell.y()).shapes[cell.x()] = piece.shape();
        }
    }

    List<Integer> fullRows() {
        return IntStream.range(0, height())
                .filter(y -> row(y) == FULL_ROW)
                .boxed()
                .toList();
    }

    void removeFullRows() {
        rows.removeIf(row -> row.filled == FULL_ROW);
    }

    /** Pushes a row of garbage in from below, with a bit for each block. */
    void raise(int filled) {
        Row garbage = new Row();
        garbage.filled = filled;
        rows.add(0, garbage);
    }

    void empty() {
        rows.clear();
    }
}
