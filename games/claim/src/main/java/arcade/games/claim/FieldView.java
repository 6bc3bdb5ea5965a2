package arcade.games.claim;

import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Group;
import arcade.api.Line;
import arcade.api.Sprite;
import arcade.api.TileMap;
import arcade.games.claim.Field.Ground;
import arcade.games.claim.Round.Claimed;
import arcade.kit.Canvas;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Draws the field as stained glass: a pane for each claim, which floods in from where its line ended. */
final class FieldView {
    /** Where the field's first node is on the screen. */
    static final int LEFT = 8;

    static final int TOP = 24;

    /** The thinnest line that an 80×24 terminal shows as half blocks. */
    static final int LINE = 4;

    private static final int TILES = Field.TILES_ACROSS * Field.TILES_DOWN;
    private static final int GLEAM_STEPS = 3;
    private static final Color BORDER = Color.SILVER.mix(Color.GRAY, 0.5);

    private final Field field;
    private final List<Sprite> tiles = Art.tiles();
    private final int[] glass = new int[TILES];
    private final int[] floodsAt = new int[TILES];
    private int panes;
    private int now = GLEAM_STEPS;
    private int settlesAt;
    private Group lines;
    private Group picture;

    FieldView(Field field, int firstShade) {
        this.field = field;
        panes = firstShade;
        Arrays.fill(glass, Art.OPEN);
        lines = traceLines();
        picture = compose();
    }

    void add(Claimed claim) {
        int tile = (claim.pen() == Pen.FAST ? 0 : Art.SHADES) + panes++ % Art.SHADES;
        for (Cell cell : claim.tiles()) {
            int index = cell.row() / 2 * Field.TILES_ACROSS + cell.column() / 2;
            glass[index] = tile;
            floodsAt[index] = now + cell.distanceTo(claim.end()) / 2;
            settlesAt = Math.max(settlesAt, floodsAt[index] + GLEAM_STEPS);
        }
        lines = traceLines();
        picture = compose();
    }

    void step() {
        if (now++ < settlesAt) {
            picture = compose();
        }
    }

    void draw(Canvas canvas) {
        canvas.add(picture);
    }

    /** Returns a line between two cells of the field. */
    static Line stroke(Cell from, Cell to, Color color) {
        return Line.of(LEFT + Field.x(from), TOP + Field.y(from), LEFT + Field.x(to), TOP + Field.y(to), color)
                .withThickness(LINE);
    }

    private Group compose() {
        int[] shown = new int[TILES];
        for (int i = 0; i < TILES; i++) {
            shown[i] = now < floodsAt[i] ? Art.OPEN : now < floodsAt[i] + GLEAM_STEPS ? Art.GLEAM : glass[i];
        }
        return Group.of(TileMap.of(LEFT, TOP, Field.TILES_ACROSS, tiles, shown), lines);
    }

    private Group traceLines() {
        List<Drawable> all = new ArrayList<>(runs(Ground.SEAM, Color.SLATE));
        all.addAll(runs(Ground.BORDER, BORDER));
        return Group.of(all);
    }

    /** Returns one stroke for each straight stretch of a kind of line. */
    private List<Line> runs(Ground ground, Color color) {
        List<Line> runs = new ArrayList<>();
        for (int row = 0; row < Field.ROWS; row += 2) {
            for (int column = 0; column < Field.COLUMNS; column += 2) {
                Cell from = new Cell(column, row);
                for (Direction way : List.of(Direction.RIGHT, Direction.DOWN)) {
                    if (field.at(from.next(way)) == ground && field.at(from.next(way, -1)) != ground) {
                        Cell to = from;
                        while (field.at(to.next(way)) == ground) {
                            to = to.next(way, 2);
                        }
                        runs.add(stroke(from, to, color));
                    }
                }
            }
        }
        return runs;
    }
}
