package arcade.games.claim;

import static arcade.kit.maze.Direction.DOWN;
import static arcade.kit.maze.Direction.LEFT;
import static arcade.kit.maze.Direction.RIGHT;
import static arcade.kit.maze.Direction.UP;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.SeededRandom;
import arcade.games.claim.Field.Ground;
import arcade.games.claim.Round.Claimed;
import arcade.games.claim.Round.News;
import arcade.games.claim.Round.Outcome;
import arcade.games.claim.Round.SparkTrapped;
import arcade.kit.maze.Cell;
import arcade.kit.maze.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

class RoundTest {
    private final Round round = new Round(new Level(1), SeededRandom.of(1));
    private final Marker marker = round.marker();
    private final Cell home = marker.node();
    private final List<News> news = new ArrayList<>();
    private int steps;

    /** Replaces the tangles by ones that stay where they are put, half way down. */
    private void pinTangles(int... tileColumns) {
        round.tangles().clear();
        for (int column : tileColumns) {
            pinTangleAt(column * 16 + 8, 184);
        }
    }

    private void pinTangleAt(int x, int y) {
        round.tangles().add(new Tangle(round.field(), 0, 0, SeededRandom.of(1), x, y));
    }

    private void go(Direction way, int tiles) {
        Cell goal = marker.node().next(way, 2 * tiles);
        for (int i = 0; i < 1000 && !marker.node().equals(goal) && round.outcome() == Outcome.PLAYING; i++) {
            news.addAll(round.step(List.of(way)));
            steps++;
        }
    }

    private void rest(int duration) {
        for (int i = 0; i < duration && round.outcome() == Outcome.PLAYING; i++) {
            news.addAll(round.step(List.of()));
        }
    }

    private void box() {
        go(UP, 2);
        go(RIGHT, 3);
        go(DOWN, 2);
    }

    private Claimed lastClaim() {
        List<News> claims = news.stream().filter(Claimed.class::isInstance).toList();
        return (Claimed) claims.get(claims.size() - 1);
    }

    @Test
    void theSlowPenTakesTwiceAsLongAndPaysDouble() {
        pinTangles(1);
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
        pinTangles(1);
        marker.switchPen();
        go(UP, 1);
        marker.switchPen();
        go(RIGHT, 1);
        marker.switchPen();
        go(DOWN, 1);

        assertThat(lastClaim().pen()).isEqualTo(Pen.FAST);
    }

    @Test
    void theSideWithoutTheTangleIsFilledEvenIfItIsTheLarger() {
        pinTangles(1);
        go(LEFT, 4);
        go(UP, 22);

        assertThat(lastClaim().tiles()).hasSize(24 * 22).allMatch(tile -> tile.column() > 30);
        assertThat(lastClaim().points()).as("a big cut").isEqualTo(24 * 22 * 5 * 2);
        assertThat(round.field().at(3, 3)).isEqualTo(Ground.OPEN);
    }

    @Test
    void seventyFivePercentWinsAndSeventyFourDoesNot() {
        pinTangles(1);
        go(LEFT, 9);
        go(UP, 22);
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
        pinTangles(1, 30);
        box();
        assertThat(round.outcome()).isEqualTo(Outcome.PLAYING);

        go(RIGHT, 1);
        go(UP, 22);
        assertThat(round.outcome()).isEqualTo(Outcome.SPLIT);
    }

    @Test
    void aTangleOnTheLineKillsAndTheNextLifeStartsWhereTheLineDid() {
        pinTangles(5);
        go(UP, 15);
        pinTangleAt(marker.x(), 300);
        rest(1);
        assertThat(round.outcome()).isEqualTo(Outcome.CUT);

        round.revive();
        assertThat(marker.node()).isEqualTo(home);
        assertThat(round.field().at(home.next(UP, 5))).isEqualTo(Ground.OPEN);
    }

    @Test
    void theFuseBurnsOnlyWhileTheMarkerRestsInTheOpen() {
        pinTangles(1);
        rest(100);
        go(UP, 8);
        rest(round.level().fuseDelay());
        assertThat(round.fuse()).isZero();

        rest(10);
        double burnt = round.fuse();
        go(RIGHT, 3);
        assertThat(round.fuse()).isPositive().isEqualTo(burnt);

        rest(100);
        assertThat(round.outcome()).isEqualTo(Outcome.BURNT);
    }

    @Test
    void aLineCannotCrossItself() {
        pinTangles(1);
        go(UP, 3);
        go(RIGHT, 2);
        go(DOWN, 1);
        go(LEFT, 2);

        assertThat(marker.node()).isEqualTo(home.next(UP, 4).next(RIGHT, 2));
        assertThat(round.outcome()).isEqualTo(Outcome.BURNT);
    }

    @Test
    void theMarkerHoldsBackBeforeRunningOffACorner() {
        pinTangles(1);
        box();
        go(UP, 2);
        for (int i = 0; i < Marker.HESITATION; i++) {
            round.step(List.of(UP));
        }
        assertThat(marker.isDrawing()).isFalse();

        round.step(List.of(UP));
        assertThat(marker.isDrawing()).isTrue();
    }

    @Test
    void sparksFollowANewBorderToTheMarker() {
        pinTangles(1);
        box();
        go(UP, 2);
        go(LEFT, 1);
        rest(2000);

        assertThat(round.outcome()).isEqualTo(Outcome.SHOCKED);
    }

    @Test
    void aSparkOnTheClaimedSideIsTrappedAndComesBackLater() {
        pinTangles(1);
        rest(2);
        go(UP, 22);
        assertThat(news).filteredOn(SparkTrapped.class::isInstance).hasSize(2);
        assertThat(round.sparks()).isEmpty();

        rest(300);
        assertThat(round.sparks()).hasSize(2);
    }

    @Test
    void whateverIsDrawnEveryoneStaysOnTheirOwnGround() {
        int claims = 0;
        for (int seed = 0; seed < 20; seed++) {
            RandomGenerator random = SeededRandom.of(seed);
            Round wild = new Round(new Level(1 + seed), random);
            List<Direction> wish = List.of();
            for (int i = 0; i < 4000 && wild.outcome() != Outcome.SPLIT; i++) {
                wish = random.nextInt(14) == 0 ? List.of(Direction.ALL.get(random.nextInt(4))) : wish;
                claims += (int) wild.step(wish).stream()
                        .filter(Claimed.class::isInstance)
                        .count();
                if (wild.outcome() != Outcome.PLAYING && wild.outcome() != Outcome.SPLIT) {
                    wild.revive();
                }
                Field field = wild.field();
                boolean inPlace = wild.sparks().stream().allMatch(s -> field.under(s.x(), s.y()) == Ground.BORDER)
                        && wild.tangles().stream().allMatch(t -> field.at(t.cell()) == Ground.OPEN)
                        && (wild.marker().isDrawing() || field.at(wild.marker().node()) == Ground.BORDER);
                assertThat(inPlace).as("seed %d, step %d", seed, i).isTrue();
            }
        }
        assertThat(claims).isGreaterThan(100);
    }
}
