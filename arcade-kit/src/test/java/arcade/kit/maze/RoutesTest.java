package arcade.kit.maze;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.SeededRandom;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RoutesTest {
    private static final Cell CORNER = new Cell(0, 0);

    @Test
    void distancesPathsAndFillsAgreeWithBruteForce() {
        for (int seed = 0; seed < 300; seed++) {
            Maze<Tile> maze = Tile.random(SeededRandom.of(seed));
            Map<Cell, Integer> expected = relax(maze);
            Routes routes = maze.routesTo(CORNER, maze.is(Tile.FLOOR));

            for (Cell start : maze.findAll(Tile.FLOOR)) {
                assertThat(routes.distanceFrom(start))
                        .as("seed %d, from %s", seed, start)
                        .isEqualTo(expected.getOrDefault(start, Routes.UNREACHABLE));
                List<Cell> path = routes.pathFrom(start);
                assertThat(path).hasSize(expected.getOrDefault(start, -1) + 1).allMatch(maze.is(Tile.FLOOR));
                for (int i = 1; i < path.size(); i++) {
                    assertThat(neighbours(maze, path.get(i - 1))).contains(path.get(i));
                }
            }
            assertThat(maze.fill(CORNER, Tile.PLAYER)).isEqualTo(expected.size());
            assertThat(maze.findAll(Tile.PLAYER)).containsExactlyInAnyOrderElementsOf(expected.keySet());
        }
    }

    /** Lowers distances from the corner until none changes. */
    private static Map<Cell, Integer> relax(Maze<Tile> maze) {
        Map<Cell, Integer> distances = new HashMap<>(Map.of(CORNER, 0));
        Map<Cell, Integer> before = Map.of();
        while (!before.equals(distances)) {
            before = Map.copyOf(distances);
            before.forEach((cell, distance) -> neighbours(maze, cell).stream()
                    .filter(maze.is(Tile.FLOOR))
                    .forEach(next -> distances.merge(next, distance + 1, Math::min)));
        }
        return distances;
    }

    private static List<Cell> neighbours(Maze<Tile> maze, Cell cell) {
        return Direction.ALL.stream()
                .flatMap(way -> maze.next(cell, way).stream())
                .toList();
    }

    @Test
    void aTunnelIsAShortCutOnlyWhereTheMazeHasThem() {
        Maze<Tile> closed = Tile.parse("......");
        Maze<Tile> wrapped = closed.withTunnels();
        Cell end = new Cell(5, 0);

        assertThat(closed.routesTo(CORNER, closed.is(Tile.FLOOR)).directionFrom(end))
                .contains(Direction.LEFT);
        assertThat(wrapped.routesTo(CORNER, wrapped.is(Tile.FLOOR)).pathFrom(end))
                .containsExactly(end, CORNER);
    }

    @Test
    void neitherEndOfAWayNeedsToBeOpen() {
        Maze<Tile> maze = Tile.parse("P..P");

        assertThat(maze.routesTo(CORNER, maze.is(Tile.FLOOR)).distanceFrom(new Cell(3, 0)))
                .isEqualTo(3);
        assertThat(maze.region(CORNER, maze.is(Tile.FLOOR))).isEmpty();
    }

    @Test
    void theLargestMazeFillsWithoutRunningOutOfStack() {
        assertThat(Maze.filled(1024, 1024, Tile.FLOOR).fill(CORNER, Tile.WALL)).isEqualTo(Maze.MAX_CELLS);
    }
}
