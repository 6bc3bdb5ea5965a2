package arcade.games.muncher;

import static arcade.kit.Game.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.SeededRandom;
import arcade.games.muncher.GameEvent.Kind;
import arcade.games.muncher.Ghost.State;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import arcade.kit.maze.Maze;
import arcade.kit.maze.Walker;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;

/** The rules: with all four ghosts in the first room, and then what the later rooms add. */
class HuntTest {
    private static final Cell PELLET = new Cell(1, 3);
    private static final Cell OUT_OF_REACH = new Cell(5, 3);
    private static final Pace PACE = Pace.of(1);

    private final List<GameEvent> events = new ArrayList<>();
    private Board board;
    private Maze<Tile> maze;
    private Hunt hunt;

    HuntTest() {
        enter(Room.PANTRY, PACE, Personality.ALL, false);
    }

    private void enter(Room room, Pace pace, List<Personality> ghosts, boolean mouse) {
        board = new Board(new Level(room, pace, ghosts, Fruit.PLUM, mouse));
        maze = board.maze();
        hunt = new Hunt(board, SeededRandom.of(1));
    }

    /** Enters a room whose one ghost hardly moves. */
    private void enterQuiet(Room room) {
        enter(room, new Pace(6, 0.001, PACE.fright(), SECOND, SECOND, SECOND), List.of(Personality.HUNTER), true);
    }

    private Ghost ghost(Personality personality) {
        return hunt.ghosts().get(Personality.ALL.indexOf(personality));
    }

    private void run(Cell from, Direction way, int steps) {
        muncher().place(from, way);
        hunt.muncher().steer(way);
        step(steps);
    }

    @Test
    void aTurnAskedForEarlyIsTakenAtTheNextOpening() {
        hunt.muncher().steer(Direction.UP);
        stepUntil(() -> muncher().facing() == Direction.UP);

        assertThat(muncher().cell()).isEqualTo(new Cell(12, 16));
    }

    @Test
    void aTurnAskedForALittleLateIsStillTaken() {
        stepUntil(() -> muncher().column() < 11.75);
        hunt.muncher().steer(Direction.UP);
        step(1);

        assertThat(muncher().column()).isEqualTo(12);
        assertThat(muncher().row()).isLessThan(16);
    }

    @Test
    void theMuncherCannotEnterThePen() {
        hide();
        step(SECOND);
        muncher().place(maze.find(Tile.PORCH), Direction.DOWN);
        hunt.muncher().steer(Direction.DOWN);
        step(SECOND / 2);

        assertThat(muncher().nearestCell()).isEqualTo(maze.find(Tile.PORCH));
    }

    @Test
    void aTunnelLeadsToTheOtherSideAndSlowsAGhostThatFollows() {
        Walker ghost = ghost(Personality.HUNTER).walker();
        ghost.place(new Cell(3, 11), Direction.LEFT);
        muncher().place(new Cell(1, 11), Direction.LEFT);
        hunt.muncher().steer(Direction.LEFT);
        step(SECOND);

        assertThat(muncher().column()).isBetween(24.0, 25.0);
        assertThat(3 - ghost.column()).isBetween(2.0, PACE.ghost() * 0.7);
    }

    @Test
    void ghostsLeaveThePenOneAtATime() {
        hide();
        step(PACE.release() / 2);
        for (int out = 1; out <= 4; out++) {
            assertThat(hunt.ghosts())
                    .filteredOn(ghost -> ghost.state() == State.ROAMING)
                    .hasSize(out);
            step(PACE.release());
        }
    }

    @Test
    void ghostsScatterToTheirCornersThenTurnBackAndChaseEachInItsOwnWay() {
        hide();
        step(PACE.scatter() - 1);
        assertThat(targets()).containsExactly(new Cell(29, 0), new Cell(0, 0), new Cell(29, 22), new Cell(0, 22));

        Walker hunter = ghost(Personality.HUNTER).walker();
        Direction before = hunter.facing();
        step(1);
        assertThat(hunter.facing()).isEqualTo(before.opposite());

        hunter.place(new Cell(1, 5), Direction.RIGHT);
        muncher().place(new Cell(7, 5), Direction.RIGHT);
        assertThat(targets()).containsExactly(new Cell(7, 5), new Cell(12, 5), new Cell(13, 5), PELLET);

        ghost(Personality.GUARD).walker().place(new Cell(10, 5), Direction.LEFT);
        assertThat(ghost(Personality.GUARD).target()).isEqualTo(new Cell(7, 5));

        hide();
        step(PACE.chase());
        assertThat(hunt.isScattering()).isTrue();
    }

    @Test
    void aFrightWearsOffAndHoldsUpTheScatterClock() {
        visit(PELLET);
        step(PACE.fright() - 1);
        assertThat(hunt.ghosts()).allMatch(Ghost::isFrightened);

        step(1);
        assertThat(hunt.ghosts()).noneMatch(Ghost::isFrightened);
        assertThat(hunt.isScattering()).isTrue();
    }

    @Test
    void eachGhostOnOnePelletIsWorthDoubleAndAllFourEarnAFeast() {
        releaseAll();
        visit(PELLET);
        hunt.ghosts().forEach(this::meet);

        assertThat(points(Kind.GHOST_EATEN)).containsExactly(200, 400, 800, 1600);
        assertThat(points(Kind.FEAST)).containsExactly(2000);
        step(1);
        assertThat(hunt.frightSteps()).isZero();
    }

    @Test
    void aSecondPelletStartsTheScoresAgain() {
        releaseAll();
        visit(PELLET);
        meet(ghost(Personality.HUNTER));
        visit(board.pellets().get(0));
        meet(ghost(Personality.FLANKER));

        assertThat(points(Kind.GHOST_EATEN)).containsExactly(200, 200);
    }

    @Test
    void eyesAreHarmlessAndGoHomeToComeOutDangerous() {
        Ghost ghost = ghost(Personality.HUNTER);
        visit(PELLET);
        meet(ghost);
        meet(ghost);
        assertThat(ghost.state()).isEqualTo(State.EYES);
        assertThat(hunt.isCaught()).isFalse();

        stepUntil(() -> ghost.state() == State.PENNED);
        assertThat(maze.get(ghost.walker().cell())).isEqualTo(Tile.PEN);
        stepUntil(() -> ghost.state() == State.ROAMING);
        assertThat(hunt.frightSteps()).isPositive();
        meet(ghost);
        assertThat(hunt.isCaught()).isTrue();
    }

    @Test
    void theFastestCreaturesCannotPassThroughEachOtherInATunnel() {
        enter(Room.PANTRY, Pace.of(100), Personality.ALL, false);
        ghost(Personality.HUNTER).walker().place(new Cell(28, 11), Direction.RIGHT);
        muncher().place(new Cell(2, 11), Direction.LEFT);
        hunt.muncher().steer(Direction.LEFT);
        step(SECOND / 2);

        assertThat(hunt.isCaught()).isTrue();
    }

    @Test
    void fruitAppearsTwiceAndFadesUnlessItIsFetched() {
        eatDownTo(Hunt.FRUIT_FOOD.get(0));
        step(Prize.STEPS);
        visit(board.plate());
        assertThat(points(Kind.FRUIT_FADED)).hasSize(1);
        assertThat(points(Kind.FRUIT_EATEN)).isEmpty();

        eatDownTo(Hunt.FRUIT_FOOD.get(1));
        visit(board.plate());
        assertThat(points(Kind.FRUIT_EATEN)).containsExactly(Fruit.PLUM.points());
    }

    @Test
    void theHunterStopsScatteringWhenLittleFoodIsLeft() {
        eatDownTo(Hunt.FURY_FOOD);

        assertThat(hunt.isScattering()).isTrue();
        assertThat(ghost(Personality.HUNTER).target()).isEqualTo(OUT_OF_REACH);
    }

    @Test
    void everyLevelIsHarderThanTheLast() {
        for (int level = 2; level <= 200; level++) {
            Pace last = Pace.of(level - 1);
            Pace pace = Pace.of(level);
            assertThat(pace.ghost() / pace.muncher()).isGreaterThan(last.ghost() / last.muncher());
            assertThat(pace.fright()).isBetween(SECOND, last.fright());
        }
        assertThat(Pace.of(23).ghost()).isLessThan(Pace.of(23).muncher());
        assertThat(Pace.of(24).ghost()).isGreaterThan(Pace.of(24).muncher());
    }

    @Test
    void theMouseRunsOffWithTheFruitWhichIsThenWorthDouble() {
        enterQuiet(Room.PANTRY);
        hide();
        hunt.prize().appear();
        step(3 * SECOND);
        assertThat(hunt.prize().walker().cell().distanceTo(board.plate())).isGreaterThan(4);

        visit(hunt.prize().walker().nearestCell());
        assertThat(points(Kind.FRUIT_EATEN)).containsExactly(2 * Fruit.PLUM.points());
    }

    @Test
    void aCobwebSlowsTheMuncher() {
        enterQuiet(Room.CRYPT);
        run(new Cell(1, 1), Direction.RIGHT, SECOND / 2);

        assertThat(muncher().column()).isBetween(2.5, 3.5);
    }

    @Test
    void aBeltHelpsOneWayAndHindersTheOther() {
        enterQuiet(Room.MILL);
        run(new Cell(5, 1), Direction.RIGHT, SECOND / 2);
        assertThat(muncher().column() - 5).isGreaterThan(4);

        run(new Cell(10, 1), Direction.LEFT, SECOND / 2);
        assertThat(10 - muncher().column()).isLessThan(2);
    }

    @Test
    void aMirrorSendsTheMuncherOutOfTheOppositeOne() {
        enterQuiet(Room.HALL);
        run(new Cell(2, 7), Direction.LEFT, SECOND / 3);

        assertThat(muncher().cell()).isEqualTo(new Cell(27, 15));
        assertThat(points(Kind.MIRROR_PASSED)).hasSize(1);
    }

    @Test
    void aShutGateHoldsTheMuncherUntilItsTurnToOpen() {
        enterQuiet(Room.GATEHOUSE);
        run(new Cell(5, 3), Direction.RIGHT, Board.GATE_STEPS - 1);
        assertThat(muncher().column()).isEqualTo(5);

        step(SECOND / 2);
        assertThat(muncher().column()).isGreaterThan(7);
    }

    @Test
    void aKeyOpensOnlyTheLocksOfTheFarSideAndTheyStayOpen() {
        enterQuiet(Room.VAULT);
        Cell lock = new Cell(7, 3);
        visit(new Cell(1, 21));
        assertThat(board.isOpenToMuncher(lock)).isFalse();
        assertThat(board.isOpenToGhosts(lock)).isTrue();

        visit(new Cell(28, 21));
        assertThat(new Hunt(board, SeededRandom.of(1)).board().isOpenToMuncher(lock))
                .isTrue();
    }

    @Test
    void theBaronComesThroughWalls() {
        enter(Room.TOWER, PACE, List.of(Personality.HUNTER), false);
        muncher().place(new Cell(1, 1), Direction.LEFT);
        stepUntil(hunt::isCaught);

        assertThat(hunt.captor()).isNull();
    }

    @Test
    void fiveBitesOfTheBaronClearHisRoom() {
        enterQuiet(Room.TOWER);
        Baron baron = hunt.baron();
        for (int bite = 0; bite < Board.BITES; bite++) {
            muncher().place(new Cell(0, 0), Direction.LEFT);
            stepUntil(() ->
                    baron.state() == Baron.State.HUNTING && !board.pellets().isEmpty());
            assertThat(board.isCleared()).isFalse();
            visit(board.pellets().get(0));
            visit(baron.cell());
        }

        assertThat(points(Kind.BARON_BITTEN)).containsExactly(1000, 2000, 3000, 4000, 5000);
        assertThat(board.isCleared()).isTrue();
    }

    @Test
    void pelletsGrowBackInTheBaronsRoom() {
        enterQuiet(Room.TOWER);
        List.copyOf(board.pellets()).forEach(board::take);
        for (int i = 1; i < Board.REGROWTH; i++) {
            board.step();
        }
        assertThat(board.pellets()).isEmpty();

        board.step();
        assertThat(maze.count(Tile.PELLET)).isEqualTo(4);
    }

    /** Eats dots in reading order, with the ghosts held out of the way. */
    private void eatDownTo(int left) {
        while (board.foodLeft() > left) {
            Cell dot = maze.find(Tile.DOT);
            for (Ghost ghost : hunt.ghosts()) {
                if (ghost.state() == State.ROAMING) {
                    ghost.walker().place(maze.find(Tile.PORCH), Direction.LEFT);
                }
            }
            visit(dot);
        }
    }

    private void releaseAll() {
        hide();
        stepUntil(() -> ghost(Personality.GUARD).state() == State.ROAMING);
    }

    private void meet(Ghost ghost) {
        Cell spot = new Cell(4 + 5 * hunt.ghosts().indexOf(ghost), 21);
        ghost.walker().place(spot, Direction.LEFT);
        visit(spot);
    }

    private void visit(Cell cell) {
        muncher().place(cell, Direction.LEFT);
        step(1);
        hide();
    }

    /** Puts the muncher inside a wall. */
    private void hide() {
        muncher().place(OUT_OF_REACH, Direction.LEFT);
    }

    private void step(int steps) {
        for (int i = 0; i < steps; i++) {
            events.addAll(hunt.step());
        }
    }

    private void stepUntil(BooleanSupplier condition) {
        for (int i = 0; i < 60 * SECOND && !condition.getAsBoolean(); i++) {
            step(1);
        }
        assertThat(condition.getAsBoolean()).as("reached within a minute").isTrue();
    }

    private Walker muncher() {
        return hunt.muncher().walker();
    }

    private List<Cell> targets() {
        return hunt.ghosts().stream().map(Ghost::target).toList();
    }

    private List<Integer> points(Kind kind) {
        return events.stream()
                .filter(n -> n.kind() == kind)
                .map(GameEvent::points)
                .toList();
    }
}
