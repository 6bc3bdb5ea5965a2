package arcade.display.terminal.paint;

import static arcade.display.terminal.paint.View.floor;
import static arcade.display.terminal.paint.View.round;

import arcade.api.Drawable;
import arcade.api.Rect;
import arcade.api.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/**
 * Spaces lines of text evenly where a line is no whole number of rows high, by drawing each run of them together about
 * its middle. Only what is written straight onto a panel moves: other text may belong with a picture beside it.
 */
final class Paragraphs {
    /** In place of a row: the line stays where the picture has it. */
    static final int UNMOVED = -1;

    private static final int LINE = Text.CELL_HEIGHT;

    /** The runs of this frame, back to front. */
    private final List<Run> runs = new ArrayList<>();

    /** Lines that begin at a pixel of the screen, shown from a row on, on a panel between two columns. */
    private record Run(int y, int lines, int row, int pitch, int left, int right) {}

    void beginFrame() {
        runs.clear();
    }

    /** Says whether text on this drawable is to be spaced. */
    static boolean isPanel(View view, Drawable drawable) {
        return view.scale() > Layout.NATURAL
                && drawable instanceof Rect rect
                && rect.height() >= 3 * LINE
                && rect.outline() == 0
                && rect.color().alpha() == 255;
    }

    /** Says whether this is one line of plain characters. */
    static boolean isLine(Text text) {
        return text.scale() == 1
                && text.font().isEmpty()
                && text.fontSize() == LINE
                && text.glyph().isEmpty()
                && text.text().indexOf('\n') < 0;
    }

    /** Returns a row for the y of each line that moves, among those drawn next after the panel at an index. */
    Map<Integer, Integer> space(View view, List<Drawable> drawables, int index) {
        Rect panel = (Rect) drawables.get(index);
        TreeSet<Integer> tops = new TreeSet<>();
        for (int i = index + 1; i < drawables.size() && isOn(view, panel, drawables.get(i)); i++) {
            if (drawables.get(i) instanceof Text text && isInside(panel, text) && !Lettering.isAllArt(text.text())) {
                tops.add(text.y());
            }
        }
        Map<Integer, Integer> rows = new HashMap<>();
        int pitch = floor(LINE * view.scale() / 2);
        while (!tops.isEmpty()) {
            int first = tops.first();
            int lines = 0;
            while (tops.remove(first + lines * LINE)) {
                lines++;
            }
            if (lines > 1) {
                int row = floor((view.y(first + lines * LINE / 2.0) - (lines - 1) * pitch) / 2);
                for (int line = 0; line < lines; line++) {
                    rows.put(first + line * LINE, row + line * pitch);
                }
                int left = round(view.x(panel.x()));
                int right = round(view.x((double) panel.x() + panel.width()));
                runs.add(new Run(first + (int) view.offsetY(), lines, row, pitch, left, right));
            }
        }
        return rows;
    }

    /** Says whether a drawable is part of what is written on a panel: text or a bar that starts within it. */
    static boolean isOn(View view, Rect panel, Drawable drawable) {
        if (drawable instanceof Rect rect) {
            return !isPanel(view, rect) && holds(panel, rect.x(), rect.y());
        }
        return drawable instanceof Text text && holds(panel, text.x(), text.y());
    }

    private static boolean holds(Rect panel, long x, long y) {
        return x >= panel.x() && x - panel.x() <= panel.width() && y >= panel.y() && y - panel.y() < panel.height();
    }

    /** A panel's first and last lines are its frame's. */
    private static boolean isInside(Rect panel, Text text) {
        long down = (long) text.y() - panel.y();
        return isLine(text) && down >= LINE && down <= panel.height() - 2L * LINE;
    }

    /** Returns the pixel that a pointer on this cell means: in a run, the middle of the line that it is nearest to. */
    int pixelY(int column, int row, int unmoved) {
        for (int i = runs.size() - 1; i >= 0; i--) {
            Run run = runs.get(i);
            if (column >= run.left() && column < run.right() && unmoved >= run.y()) {
                int line = Math.max(0, Math.min(run.lines() - 1, (row - run.row()) / run.pitch()));
                if (unmoved < run.y() + run.lines() * LINE) {
                    return run.y() + line * LINE + LINE / 2;
                }
            }
        }
        return unmoved;
    }
}
