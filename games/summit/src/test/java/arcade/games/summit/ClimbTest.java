package arcade.games.summit;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.games.summit.Climb.State;
import arcade.games.summit.Thing.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** The rules, at places in the game's own levels. */
class ClimbTest {
    private static final Input STILL = new Input(0, false, false);
    private static final Input JUMP = new Input(0, true, false);
    private static final Input RIGHT = new Input(1, false, false);

    /** Starts with the middle of the feet at a place that is given in tiles. */
    private static Climb at(int level, double column, double row) {
        Climb climb = new Climb(new Level(Level.map(level)), new Box(column * Tile.SIZE, row * Tile.SIZE, 0, 0));
        climb.step(STILL);
        return climb;
    }

    private static List<GameEvent.Type> play(Climb climb, Input input, int steps) {
        List<GameEvent.Type> events = new ArrayList<>();
        for (int step = 0; step < steps && climb.state() == State.CLIMBING; step++) {
            climb.step(input).forEach(item -> events.add(item.type()));
        }
        return events;
    }

    private static int playUntil(Climb climb, Input input, Predicate<Climber> condition) {
        int steps = 0;
        while (!condition.test(climb.climber())) {
            climb.step(input);
            assertThat(++steps).isLessThan(600);
        }
        return steps;
    }

    /** Returns how far the feet rise from where they are, in a jump straight up. */
    private static double jumpHeight(Climb climb, Input then) {
        double from = climb.climber().y();
        climb.step(JUMP);
        playUntil(climb, then, climber -> climber.speedY() >= 0);
        return from - climb.climber().y();
    }

    @Test
    void aJumpClearsThreeTilesButNotFourAndDropCutsItShort() {
        assertThat(jumpHeight(at(1, 3, 11), STILL)).isBetween(3.0 * Tile.SIZE, 4.0 * Tile.SIZE - Climber.CORNER - 1);
        assertThat(jumpHeight(at(1, 3, 11), new Input(0, false, true))).isLessThan(2.2 * Tile.SIZE);
    }

    @Test
    void aJumpStillCountsShortlyAfterAnEdge() {
        Climb soon = at(1, 17, 9);
        playUntil(soon, RIGHT, climber -> !climber.isOnGround());
        play(soon, STILL, Climber.GRACE - 1);
        Climb late = new Climb(soon);
        late.step(STILL);

        assertThat(play(soon, JUMP, 1)).contains(GameEvent.Type.JUMP);
        assertThat(play(late, JUMP, 1)).doesNotContain(GameEvent.Type.JUMP);
    }

    @Test
    void aJumpThatIsPressedShortlyBeforeALandingIsKept() {
        int fall = playUntil(at(1, 3, 6), STILL, Climber::isOnGround);
        for (int early : new int[] {Climber.GRACE, Climber.GRACE + 1}) {
            Climb climb = at(1, 3, 6);
            play(climb, STILL, fall - early);
            climb.step(JUMP);

            assertThat(play(climb, STILL, 20).contains(GameEvent.Type.JUMP)).isEqualTo(early == Climber.GRACE);
        }
    }

    @Test
    void aHeadThatCatchesACornerSlipsPastIt() {
        // In the furnace, a platform whose underside is at row 44 begins at column 17.
        assertThat(jumpHeight(at(8, 16.9, 48), STILL)).isEqualTo(jumpHeight(at(8, 16.5, 48), STILL));
        assertThat(jumpHeight(at(8, 17.2, 48), STILL)).isEqualTo(4.0 * Tile.SIZE - Climber.HEIGHT);
    }

    @Test
    void feetThatCatchACornerAreLiftedOntoIt() {
        Climb near = at(1, 42.68, 10.1);
        Climb low = at(1, 42.68, 10.5);
        play(near, RIGHT, 10);
        play(low, RIGHT, 10);

        assertThat(near.climber().y()).isEqualTo(10.0 * Tile.SIZE);
        assertThat(low.climber().y()).isEqualTo(11.0 * Tile.SIZE);
    }

    @Test
    void aBeetleIsDeadlyFromTheSideAndABounceFromAbove() {
        assertThat(play(at(2, 15, 13), STILL, 200)).contains(GameEvent.Type.FALL);
        assertThat(play(at(2, 13, 11), STILL, 30))
                .contains(GameEvent.Type.STOMP)
                .doesNotContain(GameEvent.Type.FALL);
    }

    @Test
    void aRaftCarriesWhoeverStandsOnIt() {
        Climb climb = at(4, 10.5, 12);
        play(climb, STILL, 171);

        assertThat(climb.climber().x()).isBetween(17.4 * Tile.SIZE, 17.6 * Tile.SIZE);
    }

    @Test
    void aSlabGivesWayAndIsBackAfterTheFall() {
        Climb climb = at(6, 12.5, 13);

        assertThat(play(climb, STILL, Thing.SLAB_FALLS - 1)).isEmpty();
        assertThat(play(climb, STILL, 40)).contains(GameEvent.Type.FALL);
        climb.retry();
        play(climb, STILL, 10);
        assertThat(climb.climber().isOnGround()).isTrue();
    }

    @Test
    void aKickCrossesAShaftWhileTheOldDirectionIsHeld() {
        Climb climb = at(5, 16, 37.5);
        playUntil(climb, RIGHT, Climber::isClinging);
        double from = climb.climber().y();
        climb.step(new Input(1, true, false));
        playUntil(climb, RIGHT, Climber::isClinging);

        assertThat(climb.climber().facing()).isEqualTo(-1);
        assertThat(climb.climber().y()).isLessThan(from - 2 * Tile.SIZE);
    }

    @Test
    void aGateIsShutWithoutItsKey() {
        Climb climb = at(7, 60, 14);
        play(climb, RIGHT, 60);

        assertThat(climb.climber().box().right()).isEqualTo(62.0 * Tile.SIZE);
    }

    @Test
    void aClimberSlidesMuchFartherOnIce() {
        Climb ice = at(9, 9, 12);
        Climb rock = at(9, 1, 12);
        play(ice, RIGHT, 40);
        play(rock, RIGHT, 40);

        assertThat(playUntil(ice, STILL, climber -> climber.speedX() == 0))
                .isGreaterThan(4 * playUntil(rock, STILL, climber -> climber.speedX() == 0));
    }

    @Test
    void anIcicleHitsOneWhoWaitsBelowItAndMissesOneWhoRuns() {
        assertThat(play(at(9, 54.5, 12), STILL, 60)).contains(GameEvent.Type.FALL);
        assertThat(play(at(9, 50, 12), RIGHT, 170))
                .contains(GameEvent.Type.CRACK)
                .doesNotContain(GameEvent.Type.FALL);
    }

    @Test
    void aFeatherGivesOneJumpInTheAir() {
        Climb climb = at(11, 54.5, 12);

        assertThat(play(climb, JUMP, 30)).containsOnlyOnce(GameEvent.Type.AIR_JUMP);
    }

    @Test
    void bothFloodsCatchOneWhoStandsStill() {
        assertThat(play(at(8, 7.5, 48), STILL, 300)).contains(GameEvent.Type.FALL);
        assertThat(play(at(12, 7.5, 20), STILL, 300)).contains(GameEvent.Type.FALL);
    }

    @Test
    void aFallLeadsBackToTheLastLanternAndKeepsWhatWasCollected() {
        Climb climb = at(1, 67.5, 10);
        assertThat(play(climb, RIGHT, 300)).contains(GameEvent.Type.GEM, GameEvent.Type.LANTERN, GameEvent.Type.FALL);
        climb.retry();

        assertThat(climb.climber().x()).isEqualTo(73.5 * Tile.SIZE);
        assertThat(climb.count(Kind.GEM)).isPositive();
    }
}
