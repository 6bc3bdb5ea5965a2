package arcade.games.blocks;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.SeededRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FieldTest {
    private static final int SLOW = 1000;

    /** Returns a field whose first piece has a shape, above rows that are given from the top down. */
    private static Field field(Shape first, String... rows) {
        Field field = LongStream.range(0, 99)
                .mapToObj(Field::new)
                .filter(one -> one.piece().shape() == first)
                .findFirst()
                .orElseThrow();
        for (String row : rows) {
            field.well()
                    .raise(Integer.parseInt(
                            new StringBuilder(row)
                                    .reverse()
                                    .toString()
                                    .replace('#', '1')
                                    .replace('.', '0'),
                            2));
        }
        return field;
    }

    private static List<GameEvent> play(Field field, Move... moves) {
        List<GameEvent> events = new ArrayList<>();
        for (Move move : moves) {
            events.addAll(field.step(Set.of(move), SLOW));
        }
        return events;
    }

    private static void land(Field field) {
        while (!field.piece().equals(field.ghost())) {
            play(field, Move.LOWER);
        }
    }

    private static int stepsUntilLocked(Field field, Move... inTurn) {
        int steps = 0;
        while (field.well().height() == 0 && steps < SLOW) {
            field.step(inTurn.length == 0 ? Set.of() : Set.of(inTurn[steps % inTurn.length]), 1);
            steps++;
        }
        return steps;
    }

    @Test
    void everySevenPiecesAreAllTheShapesAndThePreviewTellsTheTruth() {
        Bag bag = new Bag(SeededRandom.of(3));
        for (int round = 0; round < 50; round++) {
            List<Shape> preview = bag.preview();
            assertThat(Stream.generate(bag::take).limit(7).toList())
                    .containsExactlyInAnyOrder(Shape.values())
                    .startsWith(preview.toArray(Shape[]::new));
        }
    }

    @Test
    void kicksAreThoseOfTheSuperRotationSystem() {
        assertThat(Shape.T.kicks(0, 1))
                .containsExactly(new Cell(0, 0), new Cell(-1, 0), new Cell(-1, 1), new Cell(0, -2), new Cell(-1, -2));
        // The I's pivot is one of its blocks, so a turn on the spot moves it by (1, 0).
        assertThat(Shape.I.kicks(0, 1))
                .containsExactly(new Cell(1, 0), new Cell(-1, 0), new Cell(2, 0), new Cell(-1, -1), new Cell(2, 2));
    }

    @Test
    void aTurnAndItsOppositeChangeNothingAndASquareNeverMoves() {
        Well well = new Well();
        for (Shape shape : Shape.values()) {
            Piece piece = Piece.entering(shape);
            for (int turn = 0; turn < 4; turn++) {
                Piece turned = well.turned(piece, 1).orElseThrow();
                assertThat(well.turned(turned, -1)).contains(piece);
                if (shape == Shape.O) {
                    assertThat(turned.cells()).hasSameElementsAs(piece.cells());
                }
                piece = turned;
            }
        }
    }

    @Test
    void aPieceAtAWallIsKickedAwayFromIt() {
        Field field = field(Shape.I);
        play(field, Move.TURN_RIGHT, Move.RIGHT, Move.RIGHT, Move.RIGHT, Move.RIGHT, Move.RIGHT, Move.TURN_RIGHT);

        assertThat(field.piece().cells()).extracting(Cell::x).containsExactlyInAnyOrder(6, 7, 8, 9);
    }

    @Test
    void aLandedPieceWaitsHalfASecondAndMovingItBuysOnlySoMuchMore() {
        Field resting = field(Shape.O);
        land(resting);
        assertThat(stepsUntilLocked(resting)).isEqualTo(Field.LOCK_DELAY);

        Field moved = field(Shape.O);
        land(moved);
        assertThat(stepsUntilLocked(moved, Move.LEFT, Move.RIGHT)).isEqualTo(Field.LOCK_DELAY + Field.LOCK_RESETS);
    }

    @Test
    void turningOnTheFloorCannotKeepAPieceForEver() {
        for (Shape shape : Shape.values()) {
            assertThat(stepsUntilLocked(field(shape), Move.TURN_RIGHT))
                    .as("%s", shape)
                    .isLessThan(200);
        }
    }

    @Test
    void aPieceCanBeHeldOnceUntilTheNextLands() {
        Field field = field(Shape.T);
        Shape next = field.preview().get(0);
        play(field, Move.HOLD, Move.HOLD);
        assertThat(field.held()).contains(Shape.T);
        assertThat(field.piece().shape()).isEqualTo(next);

        play(field, Move.DROP, Move.HOLD);
        assertThat(field.piece()).isEqualTo(Piece.entering(Shape.T));
    }

    @Test
    void aTThatIsTurnedUnderAnOverhangIsASpin() {
        Field field = field(Shape.T, "####......", "###...####", "####.#####");
        play(field, Move.TURN_RIGHT);
        land(field);

        assertThat(play(field, Move.TURN_RIGHT, Move.DROP))
                .contains(new GameEvent.Cleared(new Clear(2, true, false, 0, false), List.of(0, 1)));
    }

    @Test
    void aTurnAskedForWhileRowsClearGoesToTheNextPieceButADropDoesNot() {
        Field field = field(Shape.I, "###....###");
        assertThat(play(field, Move.DROP, Move.TURN_LEFT, Move.DROP))
                .contains(new GameEvent.Cleared(new Clear(1, false, false, 0, true), List.of(0)));
        for (int step = 0; step < Field.CLEAR_DELAY; step++) {
            field.step(Set.of(), SLOW);
        }

        assertThat(field.well().height()).isZero();
        assertThat(field.piece().turns()).isEqualTo(3);
    }

    @Test
    void garbageIsCancelledByAnAttackAndTheRestRisesWithOneGap() {
        Field field = field(Shape.O);
        Field rival = field(Shape.O);
        rival.attack(field, 5);
        field.attack(rival, 2);

        assertThat(play(field, Move.DROP)).contains(new GameEvent.Raised(3));
        assertThat(rival.garbageDue()).isZero();
        assertThat(Integer.bitCount(field.well().row(0))).isEqualTo(Well.WIDTH - 1);
        assertThat(field.well().row(2)).isEqualTo(field.well().row(0));
        assertThat(field.well().height()).isEqualTo(5);
    }

    @Test
    void harderClearsAreWorthMore() {
        assertThat(List.of(
                        new Clear(1, false, false, 0, false),
                        new Clear(4, false, false, 0, false),
                        new Clear(2, true, true, 0, false),
                        new Clear(2, false, false, 4, true)))
                .extracting(clear -> clear.points() + "/" + clear.garbage())
                .containsExactly("100/0", "800/4", "1800/5", "2500/9");
    }
}
