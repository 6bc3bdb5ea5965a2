package arcade.games.muncher;

import static arcade.kit.Game.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.SeededRandom;
import arcade.games.muncher.Ghost.State;
import arcade.games.muncher.Hunt.News;
import arcade.games.muncher.Hunt.News.Kind;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import arcade.kit.maze.Maze;
import arcade.kit.maze.Walker;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;

/** The rules, in the first room. */
class HuntTest {
    private static final Cell PELLET = new Cell(1, 3);
    private static final Cell OUT_OF_REACH = new Cell(5, 3);
    private static final Pace PACE = Pace.of(1);

    private final Maze<Tile> maze = Room.of(1).maze();
    private final List<News> news = new ArrayList<>();
    private Hunt hunt = new Hunt(maze, 1, SeededRandom.of(1));

    @Test
    void aTurnAskedForEarlyIsTakenAtTheNextOpening() {
        hunt.steer(Direction.UP);
        stepUntil(() -> muncher().facing() == Direction.UP);

        assertThat(muncher().cell()).isEqualTo(new Cell(12, 16));
    }

    @Test
    void aTurnAskedForALittleLateIsStillTaken() {
        stepUntil(() -> muncher().column() < 11.75);
        hunt.steer(Direction.UP);
        step(1);

        assertThat(muncher().column()).isEqualTo(12);
        assertThat(muncher().row()).isLessThan(16);
    }

    @Test
    void theMuncherCannotEnterThePen() {
        hide();
        step(SECOND);
        muncher().place(maze.find(Tile.PORCH), Direction.DOWN);
        hunt.steer(Direction.DOWN);
        step(SECOND / 2);

        assertThat(muncher().nearestCell()).isEqualTo(maze.find(Tile.PORCH));
    }

    @Test
    void aTunnelLeadsToTheOtherSideAndSlowsAGhostThatFollows() {
        Walker ghost = hunt.ghost(Temper.HUNTER).walker();
        ghost.place(new Cell(3, 11), Direction.LEFT);
        muncher().place(new Cell(1, 11), Direction.LEFT);
        hunt.steer(Direction.LEFT);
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

        Walker hunter = hunt.ghost(Temper.HUNTER).walker();
        Direction before = hunter.facing();
        step(1);
        assertThat(hunter.facing()).isEqualTo(before.opposite());

        hunter.place(new Cell(1, 5), Direction.RIGHT);
        muncher().place(new Cell(7, 5), Direction.RIGHT);
        assertThat(targets()).containsExactly(new Cell(7, 5), new Cell(12, 5), new Cell(13, 5), PELLET);

        hunt.ghost(Temper.GUARD).walker().place(new Cell(10, 5), Direction.LEFT);
        assertThat(hunt.ghost(Temper.GUARD).target()).isEqualTo(new Cell(7, 5));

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
        assertThat(points(Kind.FEAST)).containsExactly(Hunt.FEAST_POINTS);
        assertThat(hunt.frightSteps()).isZero();
    }

    @Test
    void aSecondPelletStartsTheScoresAgain() {
        releaseAll();
        visit(PELLET);
        meet(hunt.ghost(Temper.HUNTER));
        visit(hunt.pellets().get(0));
        meet(hunt.ghost(Temper.FLANKER));

        assertThat(points(Kind.GHOST_EATEN)).containsExactly(200, 200);
    }

    @Test
    void eyesAreHarmlessAndGoHomeToComeOutDangerous() {
        Ghost ghost = hunt.ghost(Temper.HUNTER);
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
        hunt = new Hunt(maze, Pace.HARDEST_LEVEL, SeededRandom.of(1));
        hunt.ghost(Temper.HUNTER).walker().place(new Cell(28, 11), Direction.RIGHT);
        muncher().place(new Cell(2, 11), Direction.LEFT);
        hunt.steer(Direction.LEFT);
        step(SECOND / 2);

        assertThat(hunt.isCaught()).isTrue();
    }

    @Test
    void fruitAppearsTwiceAndFadesUnlessItIsFetched() {
        eatDownTo(Hunt.FRUIT_FOOD.get(0));
        step(Hunt.FRUIT_STEPS);
        visit(hunt.plate());
        assertThat(points(Kind.FRUIT_FADED)).hasSize(1);
        assertThat(points(Kind.FRUIT_EATEN)).isEmpty();

        eatDownTo(Hunt.FRUIT_FOOD.get(1));
        visit(hunt.plate());
        assertThat(points(Kind.FRUIT_EATEN)).containsExactly(Fruit.PLUM.points());
    }

    @Test
    void theHunterStopsScatteringWhenLittleFoodIsLeft() {
        eatDownTo(Hunt.FURY_FOOD);

        assertThat(hunt.isScattering()).isTrue();
        assertThat(hunt.ghost(Temper.HUNTER).target()).isEqualTo(OUT_OF_REACH);
    }

    @Test
    void ghostsGainOnTheMuncherWithEachLevelButNeverOutrunIt() {
        for (int level = 2; level <= Pace.HARDEST_LEVEL; level++) {
            Pace last = Pace.of(level - 1);
            Pace pace = Pace.of(level);
            assertThat(pace.ghost() / pace.muncher()).isStrictlyBetween(last.ghost() / last.muncher(), 1.0);
            assertThat(pace.fright()).isStrictlyBetween(HuntView.WARNING, last.fright());
        }
        assertThat(Pace.of(1000)).isEqualTo(Pace.of(Pace.HARDEST_LEVEL));
    }

    /** Eats dots in reading order, with the ghosts held out of the way. */
    private void eatDownTo(int left) {
        while (hunt.foodLeft() > left) {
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
        stepUntil(() -> hunt.ghost(Temper.GUARD).state() == State.ROAMING);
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
            news.addAll(hunt.step());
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
        return news.stream().filter(n -> n.kind() == kind).map(News::points).toList();
    }
}
