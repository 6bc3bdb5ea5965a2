package arcade.kit.maze;

import static arcade.kit.maze.Direction.DOWN;
import static arcade.kit.maze.Direction.LEFT;
import static arcade.kit.maze.Direction.RIGHT;
import static arcade.kit.maze.Direction.UP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arcade.api.SeededRandom;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WalkerTest {
    private static Walker walker(boolean smooth, Maze<Tile> maze, Cell start, double speed) {
        return smooth
                ? Walker.smooth(maze, start, speed, maze.isNot(Tile.WALL))
                : Walker.cellByCell(maze, start, speed, maze.isNot(Tile.WALL));
    }

    private static Walker walker(boolean smooth, String text, double speed) {
        Maze<Tile> maze = Tile.parse(text).withTunnels();
        return walker(smooth, maze, maze.find(Tile.PLAYER), speed);
    }

    private static List<Cell> walk(Walker walker, int steps) {
        List<Cell> reached = new ArrayList<>();
        for (int i = 0; i < steps; i++) {
            walker.step(reached::add);
        }
        return reached;
    }

    @Test
    void aLateTurnIsTakenWithinTheGraceAndNotBeyondIt() {
        Walker walker = walker(true, "P..\n.##", 6);
        walker.steer(RIGHT);
        walk(walker, 3);
        walker.steer(DOWN, 0.2);
        assertThat(walker.facing()).isEqualTo(RIGHT);

        walker.steer(DOWN, 0.4);
        assertThat(walk(walker, 10)).containsExactly(new Cell(0, 1));
    }

    @Test
    void theWaysOnIncludeTheWayBackOnlyAtADeadEnd() {
        Walker walker = walker(true, "#####\n#.P.#\n#####", 6);
        assertThat(walker.waysOn()).containsExactly(RIGHT);

        walker.place(new Cell(3, 1), RIGHT);
        assertThat(walker.waysOn()).containsExactly(LEFT);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void keepsItsOwnPaceWithoutDrift(boolean smooth) {
        for (double speed : new double[] {0.1, 7.3, 11, 60}) {
            Walker walker = walker(smooth, "P....", speed);
            walker.steer(RIGHT);

            assertThat(walk(walker, 600)).hasSize((int) Math.round(speed * 10));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void standsUntilSteeredThenTakesABufferedTurnAtTheFirstOpening(boolean smooth) {
        Walker walker = walker(smooth, "######\n#P...#\n###.##\n######", 7);
        assertThat(walk(walker, 60)).isEmpty();

        walker.steer(RIGHT);
        walker.step();
        walker.steer(DOWN);
        walk(walker, 120);

        assertThat(walker.cell()).isEqualTo(new Cell(3, 2));
        assertThat(walker.isMoving()).isFalse();
    }

    @Test
    void queuedTurnsTakeAMoveEachAndNeverReverse() {
        Walker walker = walker(false, "...\n.P.\n...", 6);

        assertThat(walker.queueTurn(LEFT)).isFalse();
        assertThat(walker.queueTurn(UP)).isTrue();
        assertThat(walker.queueTurn(LEFT)).isTrue();
        assertThat(walk(walker, 20)).containsExactly(new Cell(1, 0), new Cell(0, 0));
    }

    @Test
    void aSmoothWalkerTurnsBackBetweenCells() {
        Walker walker = walker(true, "#P..#", 6);
        walker.steer(RIGHT);
        walk(walker, 5);
        assertThat(walker.column()).isEqualTo(1.5);

        walker.steer(LEFT);

        assertThat(walk(walker, 5)).containsExactly(new Cell(1, 0));
    }

    @Test
    void aSmoothWalkerSlidesOutOfATunnelAndInAtItsOtherEnd() {
        Walker walker = walker(true, "P#..", 15);
        walker.steer(LEFT);
        List<Double> columns = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            walker.step();
            columns.add(walker.column());
        }

        assertThat(columns).containsExactly(-0.25, 3.5, 3.25, 3.0);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aTurnMadeOnArrivalIsTakenFromThatCell(boolean smooth) {
        Walker walker = walker(smooth, "P..\n...", 7);
        walker.steer(RIGHT);
        while (!walker.step(cell -> walker.steer(DOWN))) {
            assertThat(walker.row()).isZero();
        }

        assertThat(walk(walker, 10)).containsExactly(new Cell(1, 1));
    }

    @Test
    void aStoppedWalkerFinishesItsMove() {
        Walker walker = walker(true, "P...", 7);
        walker.steer(RIGHT);
        walker.step();
        walker.stop();
        walk(walker, 60);

        assertThat(walker.column()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void neverTouchesAWallAtAnySpeedHoweverItIsSteered(boolean smooth) {
        for (int seed = 0; seed < 200; seed++) {
            SeededRandom random = SeededRandom.of(seed);
            Maze<Tile> maze = Tile.random(random);
            Walker walker = walker(smooth, maze, new Cell(0, 0), 1);
            for (int step = 0; step < 200; step++) {
                switch (random.nextInt(12)) {
                    case 0, 1 -> walker.steer(Direction.ALL.get(random.nextInt(4)));
                    case 2 -> walker.queueTurn(Direction.ALL.get(random.nextInt(4)));
                    case 3 -> walker.setSpeed(random.nextDouble(60));
                    default -> walker.step();
                }
                for (double side : new double[] {-0.4999, 0.4999}) {
                    int column = Math.floorMod(Math.round(walker.column() + side), maze.columns());
                    int row = Math.floorMod(Math.round(walker.row() + side), maze.rows());
                    assertThat(maze.get(column, row)).as("seed %d", seed).isEqualTo(Tile.FLOOR);
                }
            }
        }
    }

    @Test
    void misuseSaysWhatIsWrong() {
        assertThatThrownBy(() -> walker(true, "P", Double.NaN)).hasMessageContaining("0 to 60 cells a second");
        assertThatThrownBy(() -> walker(true, Tile.parse("."), new Cell(1, 0), 1))
                .hasMessage("Cell (1, 0) is outside the maze of 1x1");
    }
}
