package arcade.display.terminal.paint;

import static arcade.display.terminal.paint.Paragraphs.UNMOVED;
import static arcade.display.terminal.paint.View.floor;
import static arcade.display.terminal.paint.View.round;

import arcade.api.Area;
import arcade.api.Circle;
import arcade.api.Drawable;
import arcade.api.Frame;
import arcade.api.Glyph;
import arcade.api.Group;
import arcade.api.Line;
import arcade.api.Pixels;
import arcade.api.Polygon;
import arcade.api.Rect;
import arcade.api.Sprite;
import arcade.api.Text;
import arcade.api.TileMap;
import arcade.display.terminal.cells.Cells;
import arcade.display.terminal.cells.Depth;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Turns frames into cells. It works from the drawables, because shrinking the finished picture loses text and shots. */
public final class CellPainter {
    /** Characters and tiles in a frame, far beyond what a terminal can show. The rest is left out, not waited for. */
    private static final int MAX_WORK = 4_000_000;

    /** How many rectangles may lie between a line of text and the bar that it is written on. */
    private static final int BAR_LAYERS = 3;

    /** The largest side of a figure, in pixels. Anything larger is scenery. */
    private static final int FIGURE = 48;

    private final Layout layout;
    private final CellCanvas canvas;
    private final Shapes shapes;
    private final Lettering lettering;
    private final Colouring colouring;
    private final Cells cells;
    /** By their enlargement, and then by their pixels. */
    private final Map<Integer, Map<Pixels, SpriteCells>> shrunk = new HashMap<>();

    private final Paragraphs paragraphs = new Paragraphs();
    private int work;
    private int omittedRow;

    /** Makes a painter for a terminal of this size. */
    public CellPainter(Layout layout, int columns, int rows, Depth depth) {
        this.layout = layout;
        canvas = new CellCanvas(layout.columns(), layout.rows());
        shapes = new Shapes(canvas);
        lettering = new Lettering(canvas);
        cells = new Cells(columns, rows);
        colouring = new Colouring(depth, cells);
        omittedRow = layout.rows();
    }

    /** Returns the whole terminal's cells, which the next call overwrites. */
    public Cells paint(Frame frame) {
        work = 0;
        canvas.clear();
        lettering.beginFrame();
        paragraphs.beginFrame();
        View whole = new View(layout.scale(), 0, 0, 0, 0, layout.columns(), 2 * layout.rows());
        paint(frame, whole, frame.drawables());
        if (layout.rows() > cells.rows()) {
            omittedRow = RowMerger.apply(canvas, whole);
        }
        colouring.copy(canvas, layout.left(), layout.top(), omittedRow);
        return cells;
    }

    /** Returns the y of the game pixel that a cell of the terminal showed in the last frame. */
    public int pixelY(int column, int row) {
        int unmerged = row - layout.top() >= omittedRow && omittedRow < layout.rows() ? row + 1 : row;
        return paragraphs.pixelY(column - layout.left(), unmerged - layout.top(), layout.pixelY(unmerged));
    }

    private void paint(Frame frame, View view, List<Drawable> drawables) {
        Rect panel = null;
        Map<Integer, Integer> rows = Map.of();
        for (int i = 0; i < drawables.size() && work <= MAX_WORK; i++) {
            Drawable drawable = drawables.get(i);
            if (Paragraphs.isPanel(view, drawable)) {
                panel = (Rect) drawable;
                rows = paragraphs.space(view, drawables, i);
            } else if (panel != null && !Paragraphs.isOn(view, panel, drawable)) {
                panel = null;
                rows = Map.of();
            }
            Glyph glyph = glyphOf(drawable);
            if (glyph == null && drawable instanceof Group group) {
                Area clip = group.clip().orElse(null);
                View inner = (clip == null ? view : view.clipped(clip)).moved(group.x(), group.y());
                if (!inner.isEmpty()) {
                    paint(frame, inner, group.children());
                }
            } else if (glyph == null && drawable instanceof TileMap map) {
                tiles(frame, view, map);
            } else if (glyph == null || !glyph.text().isEmpty()) {
                Area bounds = frame.bounds(drawable);
                if (view.touches(bounds) && !bar(frame, view, drawables, i, rows)) {
                    single(frame, view, drawable, bounds, rows);
                }
            }
        }
    }

    /**
     * Paints the drawable at an index if it is a bar that a line of text is about to be written on. A strip right across
     * the screen is none: it must go on hiding all that it hides in the picture.
     */
    private boolean bar(Frame frame, View view, List<Drawable> drawables, int index, Map<Integer, Integer> rows) {
        if (view.scale() <= Layout.NATURAL
                || !(drawables.get(index) instanceof Rect bar)
                || bar.outline() != 0
                || round(bar.width() * view.scale()) >= layout.columns()
                || bar.height() >= 2 * Text.CELL_HEIGHT) {
            return false;
        }
        int next = index + 1;
        while (next < Math.min(drawables.size(), index + BAR_LAYERS) && drawables.get(next) instanceof Rect) {
            next++;
        }
        if (next == drawables.size() || !(drawables.get(next) instanceof Text line) || !Paragraphs.isLine(line)) {
            return false;
        }
        Area bounds = frame.bounds(line);
        if (bar.height() < Text.CELL_HEIGHT
                || 2L * bar.y() + bar.height() != 2L * line.y() + Text.CELL_HEIGHT
                || bounds.x() < bar.x()
                || (long) bounds.x() + bounds.width() > (long) bar.x() + bar.width()) {
            return false;
        }
        lettering.bar(view, bar, line, bounds, rows.getOrDefault(line.y(), Lettering.rowOf(view, line)));
        return true;
    }

    private void figure(Frame frame, View view, Drawable drawable, Area bounds) {
        paintPrepared(view, prepare(frame, drawable, bounds), 0, 0);
        if (layout.rows() > cells.rows() && Math.max(bounds.width(), bounds.height()) <= FIGURE) {
            int left = round(view.x(bounds.x()));
            int top = round(view.y(bounds.y()) / 2);
            int right = left + round(bounds.width() * view.scale());
            int bottom = top + round(bounds.height() * view.scale() / 2);
            canvas.markFigure(view, left, top, Math.max(left + 1, right), Math.max(top + 1, bottom));
        }
    }

    private @Nullable Glyph glyphOf(Drawable drawable) {
        return layout.glyphs() || drawable instanceof Text ? drawable.glyph().orElse(null) : null;
    }

    private void single(Frame frame, View view, Drawable drawable, Area bounds, Map<Integer, Integer> rows) {
        if (glyphOf(drawable) != null) {
            figure(frame, view, drawable, bounds);
        } else if (drawable instanceof Text text) {
            if (text.color().alpha() > 0) {
                work += text.text().length();
                boolean moves = !rows.isEmpty() && Paragraphs.isLine(text) && !Lettering.isAllArt(text.text());
                lettering.text(view, text, bounds, moves ? rows.getOrDefault(text.y(), UNMOVED) : UNMOVED);
            }
        } else if (drawable instanceof Rect rect) {
            shapes.rect(view, rect);
        } else if (drawable instanceof Circle circle) {
            shapes.circle(view, circle);
        } else if (drawable instanceof Line line) {
            shapes.line(view, line);
        } else if (drawable instanceof Polygon polygon) {
            shapes.polygon(view, polygon);
        } else {
            figure(frame, view, drawable, bounds);
        }
    }

    private void tiles(Frame frame, View view, TileMap map) {
        List<Sprite> tiles = map.tiles();
        @Nullable Prepared[] preparedTiles = new Prepared[tiles.size()];
        // Tiles may stick out of their cells, so a cell just outside the view can still show.
        double reach = 0;
        for (Sprite tile : tiles) {
            Area bounds = frame.bounds(tile);
            reach = Math.max(reach, Math.abs((double) bounds.x()) + bounds.width());
            reach = Math.max(reach, Math.abs((double) bounds.y()) + bounds.height());
        }
        double left = view.left() / view.scale() - view.offsetX() - map.x();
        double top = view.top() / view.scale() - view.offsetY() - map.y();
        double right = left + (view.right() - view.left()) / view.scale();
        double bottom = top + (view.bottom() - view.top()) / view.scale();
        int firstColumn = Math.max(0, floor((left - reach) / map.tileWidth()));
        int endColumn = Math.min(map.columns(), floor((right + reach) / map.tileWidth()) + 1);
        int endRow = Math.min(map.rows(), floor((bottom + reach) / map.tileHeight()) + 1);
        for (int row = Math.max(0, floor((top - reach) / map.tileHeight())); row < endRow; row++) {
            for (int column = firstColumn; column < endColumn && work++ < MAX_WORK; column++) {
                int index = map.cell(column, row);
                if (index != TileMap.EMPTY) {
                    Prepared prepared = preparedTiles[index];
                    if (prepared == null) {
                        prepared = prepare(frame, tiles.get(index), frame.bounds(tiles.get(index)));
                        preparedTiles[index] = prepared;
                    }
                    double x = map.x() + (double) column * map.tileWidth();
                    paintPrepared(view, prepared, x, map.y() + (double) row * map.tileHeight());
                }
            }
        }
    }

    private Prepared prepare(Frame frame, Drawable drawable, Area bounds) {
        Glyph glyph = glyphOf(drawable);
        if (glyph != null) {
            return new PreparedGlyph(bounds, glyph, Lettering.rowsOf(glyph));
        }
        int factor = drawable instanceof Sprite source ? enlargement(frame, source, bounds) : 1;
        Pixels pixels = frame.pixels(factor == 1 ? drawable : ((Sprite) drawable).withScale(1));
        Map<Pixels, SpriteCells> known = shrunk.computeIfAbsent(factor, first -> new WeakHashMap<>());
        SpriteCells sprite = known.get(pixels);
        if (sprite == null) {
            sprite = SpriteCells.of(pixels, layout.scale() * factor).withInkTimes(factor);
            known.put(pixels, sprite);
        }
        return new PreparedPicture(bounds, sprite, drawable instanceof Sprite source && source.isAdditive());
    }

    /** Returns the whole factor by which a large sprite is enlarged, or else 1. It need not be enlarged only to be shrunk. */
    private static int enlargement(Frame frame, Sprite sprite, Area bounds) {
        int factor = (int) sprite.scaleX();
        if (factor < 2 || sprite.rotation() != 0 || Math.min(bounds.width(), bounds.height()) <= 2 * FIGURE) {
            return 1;
        }
        // The bounds differ if the factor is not whole, or if they have been cut to the screen.
        Area plain = frame.bounds(sprite.withScale(1));
        return plain.width() * factor == bounds.width() && plain.height() * factor == bounds.height() ? factor : 1;
    }

    /** Paints a prepared drawable, moved by some pixels. */
    private void paintPrepared(View view, Prepared prepared, double x, double y) {
        Area bounds = prepared.bounds();
        if (prepared instanceof PreparedGlyph letters) {
            double centreX = view.x(x + bounds.x() + bounds.width() / 2.0);
            double centreY = view.y(y + bounds.y() + bounds.height() / 2.0);
            work += letters.glyph().text().length();
            lettering.glyph(view, letters.glyph(), letters.rows(), centreX, centreY);
        } else if (prepared instanceof PreparedPicture picture) {
            Area ink = picture.sprite().ink();
            picture(view, picture, view.x(x + bounds.x() + ink.x()), view.y(y + bounds.y() + ink.y()));
        }
    }

    private void picture(View view, PreparedPicture picture, double x, double y) {
        SpriteCells sprite = picture.sprite();
        if (sprite.ink().isEmpty()) {
            return;
        }
        double width = sprite.ink().width() * view.scale();
        double height = sprite.ink().height() * view.scale();
        if (Math.max(width, height) < 1 || Math.min(width, height) < Shapes.THIN) {
            int colour = sprite.colour();
            if (picture.additive() && view.hasBlock(floor(x), floor(y))) {
                colour = Rgb.OPAQUE | Rgb.add(colour, canvas.colour(floor(x), floor(y)));
            }
            shapes.box(view, x, y, width, height, colour);
            return;
        }
        int left = round(x + (width - sprite.width()) / 2);
        int top = round(y + (height - sprite.height()) / 2);
        int right = Math.min(view.right(), left + sprite.width());
        int bottom = Math.min(view.bottom(), top + sprite.height());
        for (int row = Math.max(view.top(), top); row < bottom; row++) {
            for (int column = Math.max(view.left(), left); column < right; column++) {
                int argb = sprite.blocks()[(row - top) * sprite.width() + column - left];
                if (picture.additive()) {
                    canvas.add(column, row, argb);
                } else if (argb != 0) {
                    canvas.block(column, row, argb);
                }
            }
        }
    }

    /** A drawable made ready for painting, as often as a tile map repeats it. */
    private sealed interface Prepared {
        Area bounds();
    }

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record PreparedGlyph(Area bounds, Glyph glyph, int[][] rows) implements Prepared {}

    private record PreparedPicture(Area bounds, SpriteCells sprite, boolean additive) implements Prepared {}
}
