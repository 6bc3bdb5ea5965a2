package arcade.games.blast;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import org.junit.jupiter.api.Test;

class SteeringTest {
    /** The steps for which a terminal without key releases holds a tap. */
    private static final int TAP = 7;

    private final BoardFixture fixture = new BoardFixture();

    @Test
    void aTerminalsTapIsOneCellEvenAtTopSpeed() {
        for (int i = 0; i < 5; i++) {
            fixture.bomber.loadout.add(Power.SPEED);
        }

        assertThat(fixture.hold(Direction.RIGHT, TAP).pass(60).bomber.cell()).isEqualTo(new Cell(1, 0));
    }

    @Test
    void tapsThatComeFasterThanItWalksAreAllFollowed() {
        fixture.hold(Direction.RIGHT, 4)
                .hold(Direction.RIGHT, 4)
                .hold(Direction.DOWN, 4)
                .pass(60);

        assertThat(fixture.bomber.cell()).isEqualTo(new Cell(2, 1));
    }

    @Test
    void aHeldDirectionWalksFourCellsASecond() {
        assertThat(fixture.hold(Direction.RIGHT, 120).bomber.walker.column()).isEqualTo(8);
    }

    @Test
    void aTurnThatComesLateGoesBackToTheOpening() {
        fixture.hold(Direction.RIGHT, 35).hold(Direction.DOWN, 1).pass(60);

        assertThat(fixture.bomber.cell()).isEqualTo(new Cell(2, 1));
    }

    @Test
    void pushingAgainstABrickLeadsRoundItButATapDoesNot() {
        fixture.hold(Direction.RIGHT, 15).hold(Direction.DOWN, TAP).pass(30);
        assertThat(fixture.bomber.cell()).isEqualTo(new Cell(1, 0));

        assertThat(fixture.hold(Direction.DOWN, 30).pass(30).bomber.cell()).isEqualTo(new Cell(2, 1));
    }

    @Test
    void pushingAgainstABrickNeverLeadsIntoABlast() {
        fixture.hold(Direction.RIGHT, 15).lay(2, 2);

        assertThat(fixture.hold(Direction.DOWN, 60).bomber.cell()).isEqualTo(new Cell(1, 0));
    }

    @Test
    void itTurnsBackBetweenCells() {
        fixture.hold(Direction.RIGHT, 25).hold(Direction.LEFT, 1).pass(10);

        assertThat(fixture.bomber.walker.column()).isEqualTo(1);
    }

    @Test
    void iceSlidesToItsEndABeltCarriesAndAPadWarps() {
        assertThat(new BoardFixture(Arena.GLACIER, 3, 2)
                        .hold(Direction.RIGHT, 1)
                        .pass(200)
                        .bomber
                        .cell())
                .isEqualTo(new Cell(9, 2));
        assertThat(new BoardFixture(Arena.ASSEMBLY, 4, 2).pass(200).bomber.cell())
                .isEqualTo(new Cell(9, 2));
        assertThat(new BoardFixture(Arena.CRYPT, 5, 0)
                        .hold(Direction.RIGHT, 1)
                        .pass(200)
                        .bomber
                        .cell())
                .isEqualTo(new Cell(6, 10));
    }
}
