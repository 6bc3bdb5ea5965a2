package arcade.games.claim;

import static arcade.kit.maze.Direction.DOWN;
import static arcade.kit.maze.Direction.LEFT;
import static arcade.kit.maze.Direction.RIGHT;
import static arcade.kit.maze.Direction.UP;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.SeededRandom;
import arcade.games.claim.Field.Ground;
import arcade.games.claim.GameEvent.Cause;
import arcade.games.claim.GameEvent.Claimed;
import arcade.games.claim.GameEvent.Collected;
import arcade.games.claim.GameEvent.Hit;
import arcade.games.claim.GameEvent.Trapped;
import arcade.games.claim.Round.Outcome;
import arcade.kit.Randoms;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

class RoundTest {
    private static final Level LEVEL = new Level(4);
    private static final Cell HOME = new Cell(38, Field.ROWS - 1);
    private static final Tangle.Build STILL = new Tangle.Build(0, 0, 20, 1);

    private final StringBuilder plan = new StringBuilder(".".repeat(Field.TILES));
    private final List<GameEvent> events = new ArrayList<>();
    private Round round;
    private Marker marker;
    private int steps;

    private void put(char kind, int column, int row) {
        plan.setCharAt(row * Field.TILES_ACROSS + column, kind);
    }

    /** Starts a round of the plan, with a tangle that stays at the far left. */
    private void begin(Cell... starts) {
        round = new Round(LEVEL, new Plan(plan.toString()), List.of(starts), SeededRandom.of(1));
        marker = round.markers().get(0);
        round.foes().add(0, stillTangle(24, 184));
    }

    private Tangle stillTangle(double x, double y) {
        return new Tangle(round.field(), STILL, SeededRandom.of(1), x, y);
    }

    private void go(Direction way, int tiles) {
        Cell goal = marker.node().next(way, 2 * tiles);
        marker.steer(List.of(way));
        for (int i = 0; i < 1000 && !marker.node().equals(goal) && !marker.isHit(); i++) {
            run(1);
        }
        marker.steer(List.of());
    }

    private void run(int duration) {
        for (int i = 0; i < duration && !marker.isHit(); i++) {
            events.addAll(round.step());
            steps++;
        }
    }

    private void box() {
        go(UP, 2);
        go(RIGHT, 3);
        go(DOWN, 2);
    }

    private <T extends GameEvent> List<T> all(Class<T> kind) {
        return events.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    private Claimed lastClaim() {
        return all(Claimed.class).get(all(Claimed.class).size() - 1);
    }

    private void assertHit(Cause cause) {
        assertThat(all(Hit.class)).containsExactly(new Hit(marker, cause));
    }

    @Test
    void theSlowPenTakesTwiceAsLongAndPaysDouble() {
        begin(HOME);
        box();
        int fastSteps = steps;
        assertThat(lastClaim().points()).isEqualTo(30);

        go(RIGHT, 1);
        marker.switchPen();
        steps = 0;
        box();
        assertThat(steps).isEqualTo(2 * fastSteps);
        assertThat(lastClaim().points()).isEqualTo(60);
    }

    @Test
    void aLineThatIsPartlyFastCountsAsFast() {
        begin(HOME);
        marker.switchPen();
        go(UP, 1);
        marker.switchPen();
        go(RIGHT, 1);
        marker.switchPen();
        go(DOWN, 1);

        assertThat(lastClaim().pen()).isEqualTo(Pen.FAST);
    }

    @Test
    void theSideWithoutTheTangleIsClaimedEvenIfItIsTheLarger() {
        begin(HOME);
        go(LEFT, 4);
        go(UP, 21);

        assertThat(lastClaim().tiles()).hasSize(24 * 21).allMatch(tile -> tile.column() > 30);
        assertThat(lastClaim().points()).as("a big cut").isEqualTo(24 * 21 * 5 * 2);
        assertThat(round.field().at(3, 3)).isEqualTo(Ground.OPEN);
    }

    @Test
    void seventyFivePercentWinsAndSeventyFourDoesNot() {
        begin(HOME);
        go(LEFT, 9);
        go(UP, 21);
        go(DOWN, 5);
        go(LEFT, 1);
        go(UP, 5);
        assertThat(round.field().percent()).isEqualTo(74);
        assertThat(round.outcome()).isEqualTo(Outcome.PLAYING);

        go(LEFT, 1);
        go(DOWN, 1);
        go(RIGHT, 1);
        assertThat(round.field().percent()).isEqualTo(75);
        assertThat(round.outcome()).isEqualTo(Outcome.REACHED_GOAL);
    }

    @Test
    void partingTwoTanglesWins() {
        begin(HOME);
        round.foes().add(stillTangle(488, 184));
        box();
        assertThat(round.outcome()).isEqualTo(Outcome.PLAYING);

        go(RIGHT, 1);
        go(UP, 21);
        assertThat(round.outcome()).isEqualTo(Outcome.PARTED);
    }

    @Test
    void aTangleCutsTheLineAndTheNextLifeStartsWhereTheLineDid() {
        begin(HOME);
        go(UP, 15);
        round.foes().add(stillTangle(marker.x(), 300));
        run(1);
        assertHit(Cause.CUT);

        round.revive(marker);
        assertThat(marker.node()).isEqualTo(HOME);
        assertThat(round.field().at(HOME.next(UP, 5))).isEqualTo(Ground.OPEN);
    }

    @Test
    void theFuseBurnsOnlyWhileTheMarkerRestsInTheOpen() {
        begin(HOME);
        run(100);
        go(UP, 8);
        run(LEVEL.fuseDelay());
        assertThat(marker.fuse()).isZero();

        run(10);
        double burnt = marker.fuse();
        go(RIGHT, 3);
        assertThat(marker.fuse()).isPositive().isEqualTo(burnt);

        run(100);
        assertHit(Cause.BURNT);
    }

    @Test
    void aLineCannotCrossItself() {
        begin(HOME);
        go(UP, 3);
        go(RIGHT, 2);
        go(DOWN, 1);
        go(LEFT, 2);

        assertThat(marker.node()).isEqualTo(HOME.next(UP, 4).next(RIGHT, 2));
        assertHit(Cause.BURNT);
    }

    @Test
    void theMarkerHoldsBackBeforeRunningOffACorner() {
        begin(HOME);
        box();
        go(UP, 2);
        marker.steer(List.of(UP));
        run(Marker.HESITATION);
        assertThat(marker.isDrawing()).isFalse();

        run(1);
        assertThat(marker.isDrawing()).isTrue();
    }

    @Test
    void aLineToAnIslandClaimsNothingAndSparksFollowIt() {
        put(Plan.LAND, 19, 15);
        begin(HOME);
        go(UP, 6);
        assertThat(lastClaim().tiles()).isEmpty();
        assertThat(marker.isDrawing()).isFalse();

        run(2000);
        assertHit(Cause.SHOCKED);
    }

    @Test
    void aSparkOnTheClaimedSideIsTrappedAndComesBackLater() {
        begin(HOME);
        run(2);
        go(UP, 21);
        assertThat(all(Trapped.class)).extracting(Trapped::points).containsExactly(Spark.POINTS, Spark.POINTS);
        assertThat(round.sparks()).isEmpty();

        run(300);
        assertThat(round.sparks()).hasSize(2);
    }

    @Test
    void aClaimCollectsTheGemsAndTrapsTheFoesInIt() {
        put(Plan.GEM, 30, 3);
        put(Plan.GEM, 10, 3);
        put(Plan.SPINNER, 30, 10);
        put(Plan.MITE, 37, 10);
        begin(HOME);
        go(UP, 21);

        assertThat(all(Collected.class)).extracting(Collected::points).containsExactly(500);
        assertThat(all(Trapped.class)).extracting(Trapped::points).contains(Mite.POINTS, Spinner.POINTS);
        assertThat(round.prizes()).hasSize(1);
        assertThat(round.foes()).hasSize(1);
    }

    @Test
    void aSpinnerCutsALineWithinItsReach() {
        put(Plan.SPINNER, 20, 15);
        begin(HOME);
        go(UP, 21);

        assertHit(Cause.CUT);
    }

    @Test
    void aClockStopsTheFoesForAWhile() {
        put(Plan.CLOCK, 20, 20);
        put(Plan.MITE, 5, 5);
        begin(HOME);
        box();
        Foe mite = round.foes().get(1);
        double x = mite.x();
        run(Round.FREEZE);
        assertThat(mite.x()).isEqualTo(x);

        run(1);
        assertThat(mite.x()).isNotEqualTo(x);
    }

    @Test
    void ashHalvesThePensSpeed() {
        put(Plan.ASH, 19, 19);
        begin(HOME);
        go(UP, 1);
        int clear = steps;
        go(UP, 1);

        assertThat(steps - clear).isEqualTo(2 * clear);
    }

    @Test
    void theGreatTangleShedsAMiteAtEachClaimUpToTwo() {
        begin(HOME);
        round.foes().set(0, new Tangle(round.field(), new Tangle.Build(0, 0, 20, 3), SeededRandom.of(1), 24, 24));
        for (int claims = 1; claims <= 3; claims++) {
            go(UP, 1);
            go(RIGHT, 1);
            go(DOWN, 1);
            go(RIGHT, 1);
            assertThat(round.foes()).filteredOn(Mite.class::isInstance).hasSize(Math.min(2, claims));
        }
    }

    @Test
    void anothersLineIsAWallAndAClaimAroundItMovesItsMarkerToTheBorder() {
        begin(HOME, HOME.next(RIGHT, 4));
        Marker rival = round.markers().get(1);
        rival.steer(List.of(UP));
        go(UP, 1);
        run(8);
        rival.steer(List.of());
        go(RIGHT, 1);
        marker.steer(List.of(RIGHT));
        run(2);
        assertThat(marker.isAtNode()).isTrue();

        go(UP, 2);
        go(RIGHT, 2);
        go(DOWN, 3);
        assertThat(lastClaim().tiles()).hasSize(7);
        assertThat(rival.isDrawing()).isFalse();
        assertThat(round.field().at(rival.node())).isEqualTo(Ground.BORDER);
    }

    @Test
    void whateverTwoPlayersDrawOnAnyFieldEveryoneStaysOnTheirOwnGround() {
        int claims = 0;
        for (int seed = 1; seed <= 20; seed++) {
            RandomGenerator random = SeededRandom.of(seed);
            Level level = new Level(seed);
            round = new Round(level, level.picture().plan(), List.of(HOME, HOME.next(RIGHT, 2)), random);
            for (int i = 0; i < 3000 && round.outcome() == Outcome.PLAYING; i++) {
                for (Marker each : round.markers()) {
                    if (random.nextInt(14) == 0) {
                        each.steer(List.of(Randoms.pick(Direction.ALL, random)));
                    }
                    if (each.isHit() && random.nextInt(30) == 0) {
                        round.revive(each);
                    }
                }
                for (GameEvent event : round.step()) {
                    claims += event instanceof Claimed ? 1 : 0;
                }
                if (!isEveryoneInPlace()) {
                    throw new AssertionError("Someone is out of place with seed " + seed + " in step " + i);
                }
            }
        }
        assertThat(claims).isGreaterThan(100);
    }

    private boolean isEveryoneInPlace() {
        Field field = round.field();
        List<Ground> open = List.of(Ground.OPEN, Ground.TRAIL);
        return round.sparks().stream().allMatch(spark -> field.under(spark.x(), spark.y()) == Ground.BORDER)
                && round.foes().stream().allMatch(foe -> open.contains(field.at(foe.cell())))
                && round.markers().stream()
                        .allMatch(each ->
                                field.at(each.isDrawing() ? each.trail().get(0) : each.node()) == Ground.BORDER);
    }
}
