package arcade.games.blast;

import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Glyph;
import arcade.api.Group;
import arcade.api.Header;
import arcade.api.Sprite;
import arcade.api.Text;
import arcade.api.TileMap;
import arcade.kit.Canvas;
import arcade.kit.maze.Cell;
import arcade.kit.maze.MazeView;
import arcade.kit.show.StatusBar;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws a board. A cell is four characters by two in an 80×24 terminal. */
final class BoardView {
    static final int TILE = 32;
    static final int LEFT = (Header.DEFAULT_WIDTH - Grid.COLUMNS * TILE) / 2;
    static final int TOP = Header.DEFAULT_HEIGHT - Grid.ROWS * TILE;
    private static final int BORDER = 16;

    /** What does not move in a round. */
    private record Backdrop(Board board, Drawable floor, MazeView<Block> blocks, List<Cell> specials) {}

    private @Nullable Backdrop backdrop;

    static int centerX(Cell cell) {
        return x(cell.column()) + TILE / 2;
    }

    static int centerY(Cell cell) {
        return y(cell.row()) + TILE / 2;
    }

    static int x(double column) {
        return LEFT + (int) Math.round(column * TILE);
    }

    static int y(double row) {
        return TOP + (int) Math.round(row * TILE);
    }

    void draw(Canvas canvas, Mode mode, int steps) {
        Board board = mode.board();
        if (backdrop == null || backdrop.board() != board) {
            backdrop = backdrop(board);
        }
        canvas.add(backdrop.floor());
        for (Cell cell : backdrop.specials()) {
            Ground ground = board.blasts.ground(cell);
            int frame = ground == Ground.ICE ? 0 : ground.belt != null ? steps * 2 / 3 % 8 : steps / 8 % 4;
            put(canvas, Scenery.ground(ground).withFrame(frame), cell);
        }
        Cell vent = board.stirringVent();
        if (vent != null) {
            put(canvas, Flames.glow(), vent);
        }
        drawFloorMarks(canvas, board);
        canvas.add(backdrop.blocks().drawable());
        for (Bomb bomb : board.blasts.bombs()) {
            drawBomb(canvas, bomb, board.now());
        }
        drawFlames(canvas, board);
        new FigureView(canvas, mode, steps).draw();
    }

    private static Backdrop backdrop(Board board) {
        Theme theme = board.arena.theme;
        int[] chequer = new int[Grid.SIZE];
        Arrays.setAll(chequer, i -> i % 2);
        List<Sprite> floors = List.of(Scenery.floor(theme, false), Scenery.floor(theme, true));
        int columns = Header.DEFAULT_WIDTH / BORDER;
        int[] walls = new int[columns * (Header.DEFAULT_HEIGHT / BORDER - 1)];
        Arrays.setAll(walls, i -> wall(i % columns * BORDER, i / columns));
        Sprite border = Scenery.border(theme);
        List<Sprite> bricks = List.of(border, border.withTint(Color.SLATE).withGlyph(Glyph.NONE));
        Drawable floor = Group.of(
                TileMap.of(0, StatusBar.HEIGHT, columns, bricks, walls),
                TileMap.of(LEFT, TOP, Grid.COLUMNS, floors, chequer).withTileSize(TILE, TILE));
        MazeView<Block> blocks = new MazeView<>(board.blasts.blocks, LEFT, TOP, TILE, TILE)
                .show(Block.BRICK, Scenery.brick(theme))
                .show(Block.BOX, Scenery.box())
                .show(Block.BURNING, Scenery.box().withTint(Color.RED))
                .show(Block.KEG, Scenery.keg())
                .show(Block.SLAB, Scenery.slab());
        List<Cell> specials = new ArrayList<>(Grid.CELLS);
        specials.removeIf(cell -> board.blasts.ground(cell) == Ground.PLAIN);
        return new Backdrop(board, floor, blocks, specials);
    }

    /** Returns 0 for the wall round the board, and 1 for the dark one behind the cards. */
    private static int wall(int x, int row) {
        int fromEdge = Math.min(x, Header.DEFAULT_WIDTH - BORDER - x);
        return fromEdge < LEFT - BORDER ? 1 : fromEdge < LEFT || row == 0 ? 0 : TileMap.EMPTY;
    }

    private static void drawFloorMarks(Canvas canvas, Board board) {
        Forecast forecast = board.forecast();
        for (Cell cell : Grid.CELLS) {
            if (forecast.threatens(cell) && board.blasts.flameAt(cell) == null) {
                int wait = forecast.from(cell) - board.now();
                put(canvas, wait <= Bomb.FUSE / 3 ? Props.DANGER : Props.WARNING, cell);
            }
            Power power = board.powerAt(cell);
            if (power != null) {
                put(canvas, Props.power(power), cell);
            }
            int untilSlab = board.wall.dueAt(cell) - board.now();
            if (untilSlab > 0 && untilSlab <= ClosingWall.WARNING) {
                put(canvas, Props.SLAB_SHADOW, cell);
            }
        }
    }

    /** Its fuse counts down from 3, and it throbs faster at the end. One that is thrown flies in an arc. */
    private static void drawBomb(Canvas canvas, Bomb bomb, int now) {
        double behind = Math.max(0, bomb.arrival - now) / (double) Math.max(1, bomb.arrival - bomb.departure);
        double arc = bomb.origin.distanceTo(bomb.cell) > 1 ? 6 * behind * (1 - behind) : 0;
        int x = x(bomb.cell.column() + (bomb.origin.column() - bomb.cell.column()) * behind);
        int y = y(bomb.cell.row() + (bomb.origin.row() - bomb.cell.row()) * behind - arc);
        int left = bomb.due - now;
        int count = Math.max(1, Math.min(3, 1 + 3 * (left - 1) / Bomb.FUSE));
        int swell = left / (count == 1 ? 5 : 12) % 2;
        canvas.sprite(Props.bomb(count).withScale(2 + swell / 8.0), x - swell, y - swell);
        Color color = count == 1 || bomb.owner == null ? Color.WHITE : Avatar.of(bomb.owner).color;
        Glyph glyph = Glyph.of(count + "*", Color.BLACK).withBackground(Props.bombColor(count));
        canvas.add(Text.of(Integer.toString(count), x + 12, y + 10, color).withGlyph(glyph));
    }

    private static void drawFlames(Canvas canvas, Board board) {
        for (Cell cell : Grid.CELLS) {
            Blasts.Flame flame = board.blasts.flameAt(cell);
            if (flame != null && board.blasts.block(cell) != Block.SLAB) {
                put(canvas, Flames.sprite(flame.sides(), board.now() - flame.until() + Blasts.FLAME_STEPS), cell);
            }
        }
    }

    private static void put(Canvas canvas, Sprite sprite, Cell cell) {
        canvas.sprite(sprite, x(cell.column()), y(cell.row()));
    }
}
