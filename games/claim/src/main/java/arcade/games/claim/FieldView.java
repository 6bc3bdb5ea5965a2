package arcade.games.claim;

import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Group;
import arcade.api.Line;
import arcade.api.Sprite;
import arcade.api.TileMap;
import arcade.games.claim.Field.Ground;
import arcade.games.claim.GameEvent.Claimed;
import arcade.kit.Canvas;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import java.util.ArrayList;
import java.util.List;

/** Draws the picture, the dark tiles that still cover it, and the border. A claim clears from where its line ended. */
final class FieldView {
    /** Where the field's first node is on the screen. */
    static final int LEFT = 8;

    static final int TOP = 24;

    /** The thinnest line that an 80×24 terminal shows as half blocks. */
    static final int LINE = 4;

    private static final int GLEAM_STEPS = 3;
    private static final Color BORDER = Color.SILVER.mix(Color.GRAY, 0.5);

    private final Field field;
    private final Sprite picture;
    private final boolean showsOwners;
    private final List<Sprite> tiles = Art.tiles();
    private final int[] before = new int[Field.TILES];
    private final int[] after = new int[Field.TILES];
    private final int[] changesAt = new int[Field.TILES];
    private Cell lastEnd = Field.tile(Field.TILES / 2);
    private int now = GLEAM_STEPS;
    private int settlesAt;
    private boolean uncovered;
    private Group border;
    private TileMap cover;

    /** If it shows owners, a claim is tinted with its player's colour. */
    FieldView(Field field, Picture picture, boolean showsOwners) {
        this.field = field;
        this.picture = Sprite.of(picture.path(), LEFT, TOP).withScale(Brush.SCALE);
        this.showsOwners = showsOwners;
        for (int i = 0; i < Field.TILES; i++) {
            Cell tile = Field.tile(i);
            after[i] = field.at(tile) != Ground.OPEN ? TileMap.EMPTY : field.isAsh(tile) ? Art.ASH : Art.OPEN;
        }
        border = traceBorder();
        cover = compose();
    }

    void add(Claimed claim) {
        lastEnd = claim.end();
        for (Cell tile : claim.tiles()) {
            change(Field.numberOf(tile), showsOwners ? Art.OWNED + claim.player() - 1 : TileMap.EMPTY);
        }
        border = traceBorder();
    }

    void uncoverAll() {
        uncovered = true;
        for (int i = 0; i < Field.TILES; i++) {
            if (after[i] != TileMap.EMPTY) {
                change(i, TileMap.EMPTY);
            }
        }
    }

    boolean isUncovered() {
        return uncovered;
    }

    private void change(int number, int look) {
        before[number] = now < changesAt[number] ? before[number] : after[number];
        after[number] = look;
        changesAt[number] = now + Field.tile(number).distanceTo(lastEnd) / 2;
        settlesAt = Math.max(settlesAt, changesAt[number] + GLEAM_STEPS);
    }

    void step() {
        if (now++ < settlesAt) {
            cover = compose();
        }
    }

    void draw(Canvas canvas) {
        canvas.add(picture);
        canvas.add(cover);
        if (!uncovered) {
            canvas.add(border);
        }
    }

    /** Returns a line between two cells of the field. */
    static Line stroke(Cell from, Cell to, Color color) {
        return Line.of(LEFT + Field.x(from), TOP + Field.y(from), LEFT + Field.x(to), TOP + Field.y(to), color)
                .withThickness(LINE);
    }

    private TileMap compose() {
        int[] shown = new int[Field.TILES];
        for (int i = 0; i < Field.TILES; i++) {
            shown[i] = now < changesAt[i] ? before[i] : now < changesAt[i] + GLEAM_STEPS ? Art.GLEAM : after[i];
        }
        return TileMap.of(LEFT, TOP, Field.TILES_ACROSS, tiles, shown);
    }

    /** Returns one stroke for each straight stretch. */
    private Group traceBorder() {
        List<Drawable> runs = new ArrayList<>();
        for (int row = 0; row < Field.ROWS; row += 2) {
            for (int column = 0; column < Field.COLUMNS; column += 2) {
                Cell from = new Cell(column, row);
                for (Direction way : List.of(Direction.RIGHT, Direction.DOWN)) {
                    if (field.at(from.next(way)) == Ground.BORDER && field.at(from.next(way, -1)) != Ground.BORDER) {
                        Cell to = from;
                        while (field.at(to.next(way)) == Ground.BORDER) {
                            to = to.next(way, 2);
                        }
                        runs.add(stroke(from, to, BORDER));
                    }
                }
            }
        }
        return Group.of(runs);
    }
}
