package arcade.kit.maze;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Color;
import arcade.api.Pixels;
import arcade.api.Sprite;
import arcade.api.TileMap;
import arcade.kit.Actor;
import arcade.kit.Canvas;
import arcade.kit.World;
import org.junit.jupiter.api.Test;

class MazeViewTest {
    private static final Sprite WALL = Sprite.of("wall", 0, 0);

    private final Maze<Tile> maze = Tile.parse("##.\n#.P");
    private final MazeView<Tile> view = new MazeView<>(maze, 32, 16).showJoined(Tile.WALL, WALL);

    private Sprite tile(int column, int row) {
        return view.drawable().tiles().get(view.drawable().cell(column, row));
    }

    @Test
    void eachTypeHasItsSpriteAndWallsFollowTheirNeighbours() {
        Sprite player = Sprite.of("player", 0, 0);
        view.show(Tile.PLAYER, player);

        assertThat(tile(2, 1)).isEqualTo(player);
        assertThat(tile(0, 0)).isEqualTo(WALL.withFrame(2 + 4));
        assertThat(tile(1, 0)).isEqualTo(WALL.withFrame(8));
        assertThat(tile(0, 1)).isEqualTo(WALL.withFrame(1));
        assertThat(view.drawable().cell(2, 0)).isEqualTo(TileMap.EMPTY);
    }

    @Test
    void thePictureIsReusedUntilACellChanges() {
        TileMap first = view.drawable();
        maze.set(new Cell(0, 0), Tile.WALL);
        assertThat(view.drawable()).isSameAs(first);

        maze.set(new Cell(2, 0), Tile.WALL);

        assertThat(tile(1, 0).frame()).isEqualTo(2 + 8);
    }

    @Test
    void pixelsAndCellsConvertBothWays() {
        Cell cell = new Cell(2, 1);

        assertThat(view.x(cell)).isEqualTo(64);
        assertThat(view.cellAt(view.x(cell) + 15, view.y(cell))).contains(cell);
        assertThat(view.cellAt(31, 16)).isEmpty();
    }

    @Test
    void asWallsInAWorldItStopsActorsUntilTheCellIsCleared() {
        World world = new World(640, 384, 0);
        world.add(new MazeWalls(view, tile -> tile == Tile.WALL));
        world.solid(Ball.class, MazeWalls.class);
        Ball ball = world.add(new Ball(), 100, 20);

        ball.move(-200, 0);
        assertThat(ball.x()).isEqualTo(32 + 2 * 16);

        maze.set(new Cell(1, 0), Tile.FLOOR);
        ball.move(-200, 0);
        assertThat(ball.x()).isEqualTo(32 + 16);

        Canvas canvas = new Canvas();
        world.draw(canvas);
        assertThat(canvas.drawables()).containsExactly(view.drawable());
    }

    private static final class Ball extends Actor {
        Ball() {
            super(4, 4);
        }
    }

    @Test
    void wallArtHasARimOnlyWhereAWallEnds() {
        Pixels sheet = WallArt.sheet("wall", Color.BLUE, Color.WHITE, Color.NAVY)
                .pixels()
                .orElseThrow();
        int joinedLeft = 16 * Direction.LEFT.bit();

        assertThat(sheet.argb(0, joinedLeft + 8)).isEqualTo(Color.BLUE.argb());
        assertThat(sheet.argb(0, joinedLeft)).isEqualTo(Color.WHITE.argb());
        assertThat(sheet.argb(15, joinedLeft + 8)).isEqualTo(Color.NAVY.argb());
        assertThat(sheet.argb(15, joinedLeft)).isZero();
    }
}
