package arcade.games.rocks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import arcade.api.Button;
import arcade.kit.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class BeltTest {
    private static final Level FIRST = new Level(1);

    private final World world = new World(Belt.WIDTH, Belt.HEIGHT, 1);
    private final List<News> news = new ArrayList<>();
    private final Belt belt = new Belt(world, news::add);
    private final Ship ship = belt.launch();

    @Test
    void aTapOfAnyLengthUpToATerminalsTurnsOneNotch() {
        for (int steps = 0; steps <= 8; steps++) {
            double before = ship.helm.heading();
            hold(Button.RIGHT, steps);
            step(10);
            assertThat(ship.helm.heading() - before).isEqualTo(Helm.NOTCH);
        }
    }

    @Test
    void aHeldTurnSweepsAndRestsOnANotch() {
        hold(Button.LEFT, 41);
        step(10);

        assertThat(ship.helm.heading()).isEqualTo(90);
    }

    @Test
    void oneTapOfThrustCarriesTheShipOnWhateverWayItThenFaces() {
        double start = ship.centerY();
        hold(Button.UP, 1);
        step(12);
        hold(Button.RIGHT, 40);
        step(60);

        assertThat(start - ship.centerY()).isBetween(70.0, 120.0);
        assertThat(ship.centerX()).isEqualTo(Belt.WIDTH / 2.0);
    }

    @Test
    void theShipWrapsRoundAtItsTopSpeedAndTwoTapsBrakeIt() {
        hold(Button.UP, 80);
        assertThat(ship.centerY()).isGreaterThan(Belt.HEIGHT * 0.75);
        assertThat(ship.speed()).isCloseTo(Ship.TOP_SPEED, within(1e-9));

        hold(Button.DOWN, 12);
        hold(Button.DOWN, 12);
        assertThat(ship.speed()).isLessThan(0.2);
    }

    @Test
    void aRockSplitsTwiceAndItsOreLeavesOneCrystal() {
        rock(Rock.Size.LARGE, true, 60, 60);
        while (!belt.isCleared()) {
            Rock rock = world.first(Rock.class).orElseThrow();
            new Shot(0).enter(world, rock.centerX(), rock.centerY());
            step(1);
        }

        assertThat(points()).containsExactlyInAnyOrder(20, 50, 50, 100, 100, 100, 100);
        assertThat(world.count(Crystal.class)).isOne();
    }

    @Test
    void aShotHitsAcrossTheEdge() {
        ship.placeCenter(100, 30);
        Rock rock = rock(Rock.Size.SMALL, false, 100, Belt.HEIGHT - 60);
        fire();

        assertThat(rock.isAlive()).isFalse();
    }

    @Test
    void theGunReachesBetweenTwoNotchesButNoFarther() {
        Rock beyond = rock(Rock.Size.SMALL, false, ship.centerX() - 45, ship.centerY() - 150);
        Rock between = rock(Rock.Size.SMALL, false, ship.centerX() + 28, ship.centerY() - 160);
        fire();
        fire();

        assertThat(world.all(Rock.class)).contains(beyond).doesNotContain(between);
    }

    @Test
    void aCloseCallCountsDoubleButNotUnderAShield() {
        rock(Rock.Size.SMALL, false, ship.centerX(), ship.centerY() - 40);
        fire();
        step(Ship.SHIELD_STEPS);
        rock(Rock.Size.SMALL, false, ship.centerX(), ship.centerY() - 40);
        fire();

        assertThat(points()).containsExactly(100, 200);
    }

    @Test
    void crystalsRaiseTheMultiplierToItsLimitAndTimeLowersIt() {
        rock(Rock.Size.SMALL, false, 30, 30);
        for (int i = 0; i < 5; i++) {
            fetchCrystal();
        }
        assertThat(points()).containsExactly(200, 300, 400, 500, 500);

        step(Belt.MULTIPLIER_STEPS);
        rock(Rock.Size.SMALL, false, ship.centerX(), ship.centerY() - 120);
        fire();
        assertThat(points()).endsWith(400);
    }

    @Test
    void aCrashCostsTheShipAndTheMultiplier() {
        fetchCrystal();
        step(Ship.SHIELD_STEPS);
        rock(Rock.Size.LARGE, false, ship.centerX() + 60, ship.centerY()).dx = -1;
        step(30);

        assertThat(belt.ship()).isEmpty();
        assertThat(belt.multiplier()).isOne();
        assertThat(world.count(Rock.class)).isEqualTo(2);
    }

    @Test
    void theCornerOfARocksBoxIsHarmless() {
        step(Ship.SHIELD_STEPS);
        Rock rock = rock(Rock.Size.LARGE, false, ship.centerX() + 36, ship.centerY() + 36);
        rock.dx = 0.1;
        step(5);

        assertThat(rock.overlaps(ship)).isTrue();
        assertThat(ship.isAlive()).isTrue();
    }

    @Test
    void aShieldOutlastsTheRockThatItIsIn() {
        rock(Rock.Size.LARGE, false, ship.centerX(), ship.centerY()).dx = 0.2;
        step(3 * Ship.SHIELD_STEPS);

        assertThat(ship.isAlive()).isTrue();
        assertThat(ship.shield()).isZero();
    }

    @Test
    void aWarpMustRechargeBeforeTheNext() {
        hold(Button.B, 1);
        double x = ship.centerX();
        hold(Button.B, Ship.WARP_STEPS);
        assertThat(ship.centerX()).isEqualTo(x).isNotEqualTo(Belt.WIDTH / 2.0);

        hold(Button.B, 1);
        assertThat(ship.centerX()).isNotEqualTo(x);
    }

    @Test
    void aFreighterAimsAtTheShipAndAHunterAheadOfIt() {
        Level late = new Level(12);

        assertThat(errorOfFirstBolt(false, late)).isBetween(-late.aimError() - 2, late.aimError() + 2);
        assertThat(errorOfFirstBolt(true, late)).isLessThan(-15);
    }

    @Test
    void aLevelStartsClearOfTheShipAndSendsASaucer() {
        Level late = new Level(20);
        ship.placeCenter(5, 5);
        ship.protect(Integer.MAX_VALUE);
        belt.fill(late);
        assertThat(world.all(Rock.class)).hasSize(9).allMatch(rock -> rock.distanceTo(5, 5) >= Belt.CLEARING);

        step(late.saucerSteps());
        assertThat(world.all(Saucer.class)).singleElement().matches(saucer -> saucer.gapTo(ship) > 80);
    }

    /** Fires from the left at a ship that is flying up, and returns the bolt's angle from the line to the ship. */
    private double errorOfFirstBolt(boolean hunter, Level level) {
        belt.standDown();
        Saucer saucer = new Saucer(hunter, 1, level, news::add);
        saucer.enter(world, 40, 184);
        while (world.count(Bolt.class) == 0) {
            ship.placeCenter(320, 184);
            ship.dy = -2;
            step(1);
        }
        return Body.shortest(world.first(Bolt.class).orElseThrow().direction - saucer.bearingOf(ship), 360);
    }

    private Rock rock(Rock.Size size, boolean ore, double x, double y) {
        Rock rock = new Rock(size, ore, FIRST, 0, world.random(Rock.class));
        rock.dx = 0;
        rock.enter(world, x, y);
        return rock;
    }

    private void fetchCrystal() {
        new Crystal(0, 0).enter(world, ship.centerX() + 60, ship.centerY());
        step(20);
    }

    private void fire() {
        hold(Button.A, 1);
        step(40);
    }

    private List<Integer> points() {
        return news.stream().map(News::points).filter(points -> points > 0).toList();
    }

    private void hold(Button button, int steps) {
        belt.press(button);
        step(steps);
        belt.release(button);
    }

    private void step(int steps) {
        for (int i = 0; i < steps; i++) {
            belt.step();
            world.step();
        }
    }
}
