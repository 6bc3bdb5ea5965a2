package arcade.games.muncher;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.SeededRandom;
import arcade.kit.Game;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import arcade.kit.maze.Maze;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

class RoomTest {
    @Test
    void everyRoomFitsUnderTheStatusBarWithPelletsAndFoodEnoughForBothFruit() {
        for (Room room : Room.ALL) {
            Maze<Tile> maze = room.maze();

            assertThat(maze.rows()).as(room.name()).isEqualTo(23);
            assertThat(maze.columns()).as(room.name()).isEqualTo(30);
            assertThat(maze.count(Tile.PELLET)).as(room.name()).isEqualTo(4);
            assertThat(maze.count(Tile.DOT)).as(room.name()).isGreaterThan(Hunt.FRUIT_FOOD.get(0));
        }
    }

    @Test
    void allFoodCanBeReachedAndOnlyMirrorsAreInDeadEnds() {
        for (Room room : Room.ALL) {
            Maze<Tile> maze = room.maze();
            Predicate<Cell> corridor = cell -> maze.get(cell).isCorridor();
            List<Cell> reached = maze.region(maze.find(Tile.START), corridor);

            assertThat(reached)
                    .as(room.name())
                    .containsAll(maze.findAll(Tile.DOT))
                    .containsAll(maze.findAll(Tile.PELLET))
                    .contains(maze.find(Tile.PLATE), maze.find(Tile.PORCH))
                    .allMatch(cell -> maze.get(cell) == Tile.MIRROR
                            || maze.exits(cell, corridor).size() >= 2);
        }
    }

    @Test
    void thereIsNowhereToHide() {
        for (Room room : Room.ALL) {
            Maze<Tile> maze = room.maze();
            List<Cell> corridors =
                    maze.region(maze.find(Tile.START), cell -> maze.get(cell).isCorridor());

            assertThat(corridors)
                    .filteredOn(cell -> cell.column() < 15 && maze.get(cell) != Tile.MIRROR && isCorner(maze, cell))
                    .filteredOn(cell -> !isCaughtStandingOn(cell, room))
                    .as(room.name())
                    .isEmpty();
        }
    }

    /** Says whether a wall can stop the muncher here. */
    private static boolean isCorner(Maze<Tile> maze, Cell cell) {
        List<Direction> exits = maze.exits(cell, other -> maze.get(other).isCorridor());
        return exits.stream().anyMatch(way -> !exits.contains(way.opposite()));
    }

    private static boolean isCaughtStandingOn(Cell cell, Room room) {
        Hunt hunt = new Hunt(new Board(Level.of(Room.ALL.indexOf(room) + 1)), SeededRandom.of(1));
        hunt.muncher().walker().place(cell, Direction.LEFT);
        for (int i = 0; i < 120 * Game.SECOND && !hunt.isCaught(); i++) {
            hunt.step();
        }
        return hunt.isCaught();
    }
}
