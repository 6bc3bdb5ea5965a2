package arcade.games.muncher;

import static arcade.kit.maze.MazeView.TILE;

import arcade.api.Area;
import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Glyph;
import arcade.api.Group;
import arcade.api.Header;
import arcade.api.Rect;
import arcade.api.Sprite;
import arcade.api.TileMap;
import arcade.kit.Canvas;
import arcade.kit.Game;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import arcade.kit.maze.Maze;
import arcade.kit.maze.MazeView;
import arcade.kit.maze.Walker;
import arcade.kit.show.StatusBar;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws a hunt, and changes nothing in it. */
final class HuntView {
    /** The steps for which the ghosts gloat over a catch. */
    static final int GLOAT = 36;

    /** The steps from a catch until the muncher has spun away. */
    static final int GONE = 90;

    /** The last steps of a fright or a fruit, in which it blinks. */
    static final int WARNING = 2 * Game.SECOND;

    /** How far a creature sticks out of its cell on each side. */
    private static final int OVERHANG = 2;

    private static final int[] CHEW = {MuncherArt.SHUT, MuncherArt.AJAR, MuncherArt.WIDE, MuncherArt.AJAR};

    private final Hunt hunt;
    private final MazeView<Tile> cells;
    private final Area bounds;
    private final TileMap walls;
    private final Rect door;
    private final Sprite fruit;
    private final Group margins;
    private @Nullable TileMap litWalls;

    HuntView(Hunt hunt, Room room) {
        this.hunt = hunt;
        Maze<Tile> maze = hunt.maze();
        int width = maze.columns() * TILE;
        bounds = Area.of((Header.DEFAULT_WIDTH - width) / 2, StatusBar.HEIGHT, width, maze.rows() * TILE);
        cells = new MazeView<>(maze, bounds.x(), bounds.y()).show(Tile.DOT, FoodArt.DOT);
        walls = MazeArt.draw(maze, bounds.x(), bounds.y(), room.color());
        Cell hinge = maze.find(Tile.DOOR);
        int span = maze.count(Tile.DOOR);
        door = Rect.of(cells.x(hinge) - 4, cells.centerY(hinge) - 1, span * TILE + 8, 2, Color.PINK)
                .withGlyph(Glyph.of("─".repeat(2 * span + 1), Color.PINK));
        fruit = FoodArt.fruit(hunt.fruit());
        margins = Margins.of(hunt.fruit());
    }

    MazeView<Tile> cells() {
        return cells;
    }

    /** Draws it all. {@code ended} is the number of steps since the hunt finished, if it has. */
    void draw(Canvas canvas, int now, int ended) {
        boolean lit = hunt.isCleared() && ended < Game.SECOND && ended / 12 % 2 == 0;
        canvas.add(margins);
        canvas.add(lit ? litWalls() : walls);
        canvas.add(door);
        canvas.add(cells.drawable());
        Sprite pellet = FoodArt.pellet(now % 32 >= 20);
        for (Cell cell : hunt.pellets()) {
            canvas.add(pellet.at(cells.x(cell), cells.y(cell)));
        }
        if (hunt.fruitSteps() > 0 && !blinks(hunt.fruitSteps())) {
            canvas.add(fruit.at(cells.x(hunt.plate()), cells.y(hunt.plate()) - now / 15 % 2));
        }

        List<Drawable> cast = new ArrayList<>();
        if (!hunt.isFinished() || (hunt.isCaught() && ended < GLOAT)) {
            for (Ghost ghost : hunt.ghosts()) {
                addGhost(cast, ghost, now);
            }
        }
        addMuncher(cast, now, ended);
        canvas.add(Group.of(cast).withClip(bounds));
    }

    void drawGetSet(Canvas canvas) {
        canvas.centeredText("GET SET!", Header.DEFAULT_WIDTH / 2.0, cells.y(hunt.plate()), Color.YELLOW);
    }

    private TileMap litWalls() {
        if (litWalls == null) {
            litWalls = MazeArt.draw(hunt.maze(), bounds.x(), bounds.y(), Color.WHITE);
        }
        return litWalls;
    }

    private static boolean blinks(int stepsLeft) {
        return stepsLeft < WARNING && stepsLeft / 12 % 2 == 1;
    }

    private void addGhost(List<Drawable> cast, Ghost ghost, int now) {
        GhostArt art = GhostArt.of(ghost.temper());
        Walker walker = ghost.walker();
        boolean penned = ghost.state() == Ghost.State.PENNED;
        int sway = now / (ghost.isFurious() ? 4 : 10) % 2;
        int x = cells.x(walker) - OVERHANG;
        int y = cells.y(walker) - OVERHANG + (penned ? Math.abs(now / 6 % 8 - 4) - 2 : 0);
        Direction facing = penned ? Direction.ALL.get((now / 40 + walker.cell().column()) % 4) : walker.facing();
        if (ghost.state() == Ghost.State.EYES) {
            cast.add(GhostArt.bareEyes(facing).at(x, y));
        } else if (ghost.isFrightened()) {
            cast.add(art.scaredBody(blinks(hunt.frightSteps()), sway).at(x, y));
            cast.add(GhostArt.panic().at(x, y));
        } else {
            cast.add(art.body(facing, sway).at(x, y));
            cast.add(GhostArt.eyes(facing).at(x, y));
        }
    }

    private void addMuncher(List<Drawable> cast, int now, int ended) {
        Walker walker = hunt.muncher().walker();
        int x = cells.x(walker) - OVERHANG;
        int y = cells.y(walker) - OVERHANG;
        if (hunt.isCleared()) {
            Direction facing = ended / 20 % 2 == 0 ? Direction.RIGHT : Direction.LEFT;
            cast.add(MuncherArt.chewing(facing, MuncherArt.WIDE).at(x, y - Math.abs(ended / 2 % 10 - 5)));
        } else if (!hunt.isCaught()) {
            int jaw = walker.isMoving() ? CHEW[now / 3 % CHEW.length] : MuncherArt.AJAR;
            cast.add(MuncherArt.chewing(walker.facing(), jaw).at(x, y));
        } else if (ended < GONE) {
            double gone = Math.max(0, ended - GLOAT) / (double) (GONE - GLOAT);
            Sprite dazed = MuncherArt.dazed(gone);
            int inset = (int) ((1 - dazed.scaleX()) * (TILE / 2.0 + OVERHANG));
            cast.add(dazed.at(x + inset, y + inset));
        }
    }
}
