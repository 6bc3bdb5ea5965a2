package arcade.games.muncher;

import static arcade.kit.maze.MazeView.TILE;

import arcade.api.Area;
import arcade.api.Color;
import arcade.api.Glyph;
import arcade.api.Group;
import arcade.api.Header;
import arcade.api.Rect;
import arcade.api.Sprite;
import arcade.api.TileMap;
import arcade.kit.Canvas;
import arcade.kit.Game;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Maze;
import arcade.kit.maze.MazeView;
import arcade.kit.show.StatusBar;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws a board: the walls, the food and the fittings. */
final class RoomView {
    /** How far, in cells, the muncher can see in the dark. */
    private static final int SIGHT = 6;

    private static final List<Tile> FITTINGS = List.of(
            Tile.MIRROR, Tile.FIRST_GATE, Tile.SECOND_GATE, Tile.LEFT_BELT, Tile.RIGHT_BELT, Tile.KEY, Tile.LOCK);

    private final Board board;
    private final MazeView<Tile> cells;
    private final Area bounds;
    private final MazeArt art;
    private final TileMap walls;
    private final Group flash;
    private final Rect door;
    private final List<Cell> fittings = new ArrayList<>();
    private @Nullable Cell lamp;
    private TileMap lampLit;

    RoomView(Board board) {
        this.board = board;
        Maze<Tile> maze = board.maze();
        int width = maze.columns() * TILE;
        bounds = Area.of((Header.DEFAULT_WIDTH - width) / 2, StatusBar.HEIGHT, width, maze.rows() * TILE);
        cells = new MazeView<>(maze, bounds.x(), bounds.y())
                .show(Tile.DOT, FoodArt.DOT)
                .show(Tile.WEB, FittingArt.WEB);
        art = new MazeArt(maze, bounds.x(), bounds.y());
        walls = art.draw(List.of(board.level().room().color()), cell -> 0);
        flash = Group.of(art.draw(List.of(Color.WHITE), cell -> 0)).asFlash();
        lampLit = walls;
        Cell hinge = maze.find(Tile.DOOR);
        int span = maze.count(Tile.DOOR);
        door = Rect.of(cells.x(hinge) - 4, cells.centerY(hinge) - 1, span * TILE + 8, 2, Color.PINK)
                .withGlyph(Glyph.of("─".repeat(2 * span + 1), Color.PINK));
        for (Tile tile : FITTINGS) {
            fittings.addAll(maze.findAll(tile));
        }
    }

    /** Returns 0 for a cell in the full light of a lamp, 1 for one at its edge and 2 for one in the dark. */
    static int darkness(Cell cell, Cell lamp) {
        int dx = cell.column() - lamp.column();
        int dy = cell.row() - lamp.row();
        int squared = dx * dx + dy * dy;
        return squared > SIGHT * SIGHT ? 2 : squared > SIGHT * SIGHT / 2 ? 1 : 0;
    }

    TileMap walls() {
        return walls;
    }

    /** Returns the walls in white, to lay over the others. */
    Group flash() {
        return flash;
    }

    /** Returns the walls of a dark room, as a lamp in one cell lights them. */
    TileMap wallsAround(Cell at) {
        if (!at.equals(lamp)) {
            lamp = at;
            Color color = board.level().room().color();
            List<Color> shades = List.of(color, color.mix(Color.BLACK, 0.55), Color.NIGHT.mix(Color.NAVY, 0.4));
            lampLit = art.draw(shades, cell -> darkness(cell, at));
        }
        return lampLit;
    }

    void drawContents(Canvas canvas, int now) {
        canvas.add(door);
        canvas.add(cells.drawable());
        for (Cell cell : fittings) {
            Sprite sprite = fitting(board.maze().get(cell), now);
            if (sprite != null) {
                canvas.add(sprite.at(cells.x(cell), cells.y(cell)));
            }
        }
        Sprite pellet = FoodArt.pellet(now % 32 >= 20);
        for (Cell cell : board.pellets()) {
            canvas.add(pellet.at(cells.x(cell), cells.y(cell)));
        }
    }

    private @Nullable Sprite fitting(Tile tile, int now) {
        return switch (tile) {
            case MIRROR -> FittingArt.mirror(now);
            case LEFT_BELT, RIGHT_BELT -> FittingArt.belt(tile == Tile.LEFT_BELT, now);
            case FIRST_GATE, SECOND_GATE -> gate(tile);
            case KEY -> FittingArt.KEY;
            case LOCK -> FittingArt.LOCK;
            default -> null;
        };
    }

    /** A gate flickers for a second before it shuts. */
    private Sprite gate(Tile tile) {
        if (tile == board.shutGate()) {
            return FittingArt.SHUT_GATE;
        }
        boolean warns = board.gateSteps() < Game.SECOND && board.gateSteps() / 10 % 2 == 1;
        return warns
                ? FittingArt.SHUT_GATE.withTint(Color.MAROON).withGlyph(Glyph.of("! !", Color.RED))
                : FittingArt.OPEN_GATE;
    }

    MazeView<Tile> cells() {
        return cells;
    }

    Area bounds() {
        return bounds;
    }
}
