package arcade.games.blocks;

import static arcade.api.Header.DEFAULT_WIDTH;
import static arcade.games.blocks.Art.BLOCK;

import arcade.api.Color;
import arcade.api.Glyph;
import arcade.api.Rect;
import arcade.api.Sprite;
import arcade.kit.Canvas;
import java.util.IntSummaryStatistics;
import java.util.List;

/** Draws one player's well, with the panels beside it. All lies on the grid of an 80×24 terminal. */
final class WellView {
    private static final int WIDTH = Well.WIDTH * BLOCK;
    private static final int FLOOR = 368;
    private static final int RIM = FLOOR - Well.HEIGHT * BLOCK;
    private static final int WALL = 8;

    /** New pieces appear in two rows above the rim. */
    private static final int ROWS_SHOWN = Well.HEIGHT + 2;

    private static final int DANGEROUS_HEIGHT = 16;

    private final Canvas canvas;
    private final Mode mode;
    private final int side;
    private final Field field;
    private final int left;
    private final int panelWidth;
    private final int previewBlock;

    WellView(Canvas canvas, Mode mode, int side) {
        this.canvas = canvas;
        this.mode = mode;
        this.side = side;
        field = mode.fields().get(side);
        left = left(side, mode.fields().size());
        panelWidth = mode.fields().size() == 1 ? 96 : 64;
        previewBlock = mode.fields().size() == 1 ? BLOCK : BLOCK / 2;
    }

    static int left(int side, int wells) {
        return DEFAULT_WIDTH * (2 * side + 1) / (2 * wells) - WIDTH / 2;
    }

    static int top(int row) {
        return FLOOR - (row + 1) * BLOCK;
    }

    void draw() {
        canvas.centeredText(mode.heading(side), left + WIDTH / 2.0, 0, Color.WHITE);
        drawWalls();
        drawStack();
        if (field.state() == Field.State.FALLING) {
            field.ghost()
                    .cells()
                    .forEach(cell -> drawBlock(Art.ghost(field.piece().shape()), cell));
            // It darkens as the lock delay runs out.
            Color tint = Color.WHITE.mix(Color.GRAY, field.waited() / (double) Field.LOCK_DELAY);
            field.piece()
                    .cells()
                    .forEach(cell -> drawBlock(Art.block(field.piece().shape()).withTint(tint), cell));
        }
        drawHoldAndFigures(left - WALL - panelWidth);
        drawPreview(left + WIDTH + WALL);
    }

    private void drawWalls() {
        Color wall = field.well().height() + field.garbageDue() >= DANGEROUS_HEIGHT ? Color.MAROON : Color.SLATE;
        canvas.rect(left - WALL, RIM, WIDTH + 2 * WALL, FLOOR - RIM + WALL, wall);
        canvas.rect(left, RIM, WIDTH, FLOOR - RIM, Color.NIGHT);
        for (int column = 1; column < Well.WIDTH; column += 2) {
            canvas.rect(left + column * BLOCK, RIM, BLOCK, FLOOR - RIM, Color.NIGHT.mix(Color.NAVY, 0.25));
        }
        int due = Math.min(Well.HEIGHT, field.garbageDue()) * BLOCK;
        if (due > 0) {
            canvas.rect(left - WALL, FLOOR - due, WALL, due, Color.ORANGE);
        }
    }

    private void drawStack() {
        Well well = field.well();
        boolean lost = field.state() == Field.State.TOPPED_OUT;
        for (int y = 0; y < well.height(); y++) {
            if (well.row(y) == Well.FULL_ROW) {
                int gone = WIDTH / 2 * field.waited() / Field.CLEAR_DELAY;
                canvas.rect(left + gone, top(y) + 1, WIDTH - 2 * gone, BLOCK - 2, Color.CREAM);
                continue;
            }
            for (int x = 0; x < Well.WIDTH; x++) {
                if (well.isFilled(x, y)) {
                    drawBlock(
                            well.shapeAt(x, y)
                                    .filter(shape -> !lost)
                                    .map(Art::block)
                                    .orElse(Art.GARBAGE),
                            new Cell(x, y));
                }
            }
        }
    }

    private void drawBlock(Sprite block, Cell cell) {
        if (cell.y() < ROWS_SHOWN) {
            canvas.sprite(block, left + cell.x() * BLOCK, top(cell.y()));
        }
    }

    private void drawHoldAndFigures(int x) {
        drawPanel(x, RIM, 5, "HOLD");
        field.held().ifPresent(shape -> drawShape(shape, x, RIM + 2 * BLOCK, field.canHold()));
        int y = RIM + 6 * BLOCK;
        for (Mode.Figure figure : mode.figures(side)) {
            drawPanel(x, y, 2, figure.label());
            canvas.centeredText(figure.value(), x + panelWidth / 2.0, y + BLOCK, Color.WHITE);
            y += 3 * BLOCK;
        }
    }

    private void drawPreview(int x) {
        List<Shape> coming = field.preview();
        drawPanel(x, RIM, 2 + 3 * coming.size() * previewBlock / BLOCK + (previewBlock < BLOCK ? 1 : 0), "NEXT");
        for (int i = 0; i < coming.size(); i++) {
            drawShape(coming.get(i), x, RIM + 2 * BLOCK + 3 * i * previewBlock, true);
        }
    }

    private void drawPanel(int x, int y, int rows, String label) {
        canvas.rect(x, y, panelWidth, rows * BLOCK, Color.NIGHT);
        canvas.centeredText(label, x + panelWidth / 2.0, y, Color.SKY);
    }

    private void drawShape(Shape shape, int panel, int y, boolean usable) {
        IntSummaryStatistics columns = shape.cells(0).stream().mapToInt(Cell::x).summaryStatistics();
        int pivot = (panelWidth - (columns.getMin() + columns.getMax() + 1) * previewBlock) / 2 / WALL * WALL;
        for (Cell cell : shape.cells(0)) {
            int cellX = panel + pivot + cell.x() * previewBlock;
            int cellY = y + (1 - cell.y()) * previewBlock;
            if (previewBlock == BLOCK) {
                canvas.sprite(usable ? Art.block(shape) : Art.GARBAGE, cellX, cellY);
            } else {
                Color color = usable ? Art.color(shape) : Color.GRAY;
                canvas.rect(cellX, cellY, previewBlock, previewBlock, color);
                canvas.add(Rect.of(cellX, cellY, previewBlock, previewBlock, color.mix(Color.NIGHT, 0.4))
                        .withOutline(1)
                        .withGlyph(Glyph.NONE));
            }
        }
    }
}
