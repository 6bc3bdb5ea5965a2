package arcade.games.rocks;

import static arcade.games.rocks.Rock.Material.STONE;
import static arcade.games.rocks.Rock.Size.LARGE;
import static arcade.games.rocks.Rock.Size.SMALL;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Button;
import arcade.games.rocks.Rock.Material;
import arcade.games.rocks.Rock.Size;
import arcade.kit.Game;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BeltTest extends BeltFixture {
    @Test
    void aRockSplitsTwiceAndItsOreLeavesOneCrystal() {
        rock(LARGE, Material.ORE, -260, -120);
        while (!belt.isCleared()) {
            hit(world.first(Rock.class).orElseThrow());
        }

        assertThat(points()).containsExactlyInAnyOrder(20, 50, 50, 100, 100, 100, 100);
        assertThat(world.all(Pickup.class)).singleElement().matches(pickup -> pickup.kind == Pickup.Kind.CRYSTAL);
    }

    @Test
    void aShotHitsAcrossTheEdge() {
        ship.placeCenter(100, 30);
        Rock rock = rock(SMALL, STONE, 0, Belt.HEIGHT - 90);
        fire();

        assertThat(rock.isAlive()).isFalse();
    }

    @Test
    void aCloseCallCountsDoubleButNotUnderAShield() {
        rock(SMALL, STONE, 0, -40);
        fire();
        step(Ship.SHIELD_STEPS);
        rock(SMALL, STONE, 0, -40);
        fire();

        assertThat(points()).containsExactly(100, 200);
    }

    @Test
    void crystalsRaiseTheMultiplierToItsLimitAndTimeLowersIt() {
        rock(SMALL, STONE, -290, -150);
        for (int i = 0; i < 5; i++) {
            fetch(Pickup.Kind.CRYSTAL);
        }
        assertThat(points()).containsExactly(200, 300, 400, 500, 500);

        step(Belt.MULTIPLIER_STEPS);
        rock(SMALL, STONE, 0, -120);
        fire();
        assertThat(points()).endsWith(400);
    }

    @Test
    void aCrashCostsTheShipAndTheMultiplierAndScoresNothing() {
        fetch(Pickup.Kind.CRYSTAL);
        step(Ship.SHIELD_STEPS);
        rock(LARGE, STONE, 60, 0).dx = -1;
        step(30);

        assertThat(belt.ships()).isEmpty();
        assertThat(belt.multiplier()).isOne();
        assertThat(points()).containsExactly(200);
        assertThat(world.count(Rock.class)).isEqualTo(2);
    }

    @Test
    void theCornerOfARocksBoxIsHarmless() {
        step(Ship.SHIELD_STEPS);
        Rock rock = rock(LARGE, STONE, 36, 36);
        rock.dx = 0.1;
        step(5);

        assertThat(rock.overlaps(ship)).isTrue();
        assertThat(ship.isAlive()).isTrue();
    }

    @Test
    void aShieldOutlastsTheRockThatItIsIn() {
        rock(LARGE, STONE, 0, 0).dx = 0.2;
        step(3 * Ship.SHIELD_STEPS);

        assertThat(ship.isAlive()).isTrue();
        assertThat(ship.shield()).isZero();
    }

    @Test
    void largeIronTakesThreeHits() {
        Rock iron = rock(LARGE, Material.IRON, 200, 0);
        hit(iron);
        hit(iron);
        assertThat(points()).isEmpty();

        hit(iron);
        assertThat(points()).containsExactly(40);
        assertThat(world.all(Rock.class)).hasSize(2).allMatch(half -> half.armor == 1);
    }

    @Test
    void iceShattersAtOnce() {
        hit(rock(LARGE, Material.ICE, 200, 0));

        assertThat(world.all(Rock.class)).hasSize(Rock.SPLINTERS).allMatch(piece -> piece.size == SMALL);
    }

    @Test
    void magmaSetsOffMagmaAndTakesAllThatIsNearButNothingFar() {
        step(Ship.SHIELD_STEPS);
        Rock far = rock(SMALL, STONE, 260, 0);
        rock(Size.MEDIUM, Material.MAGMA, 55, 0);
        hit(rock(Size.MEDIUM, Material.MAGMA, 130, 0));
        step(Blast.GROWING_STEPS);
        assertThat(ship.isAlive()).isTrue();

        step(Blast.STEPS);
        assertThat(ship.isAlive()).isFalse();
        assertThat(world.all(Rock.class)).containsExactly(far);
    }

    @Test
    void aCometWarnsAndThenHitsAShipThatStaysPut() {
        Level level = new Level(4);
        world.activate(new Shower(level, events::add));
        step(level.cometSteps() + Comet.WARNING_STEPS - 5);
        assertThat(world.all(Comet.class)).singleElement().matches(comet -> !comet.isSolid() && comet.speed() == 0);

        step(80);
        assertThat(ship.isAlive()).isFalse();
    }

    @Test
    void aCometLeavesAtTheFarEdge() {
        Comet comet = put(new Comet(0), -300, -100);
        step(Comet.WARNING_STEPS + 115);
        assertThat(comet.centerX()).isGreaterThan(Belt.WIDTH - 60);

        step(10);
        assertThat(comet.isAlive()).isFalse();
    }

    @Test
    void aMineSleepsUntilAShipIsNearAndThenHuntsItDown() {
        Mine mine = put(new Mine(new Level(7), 180), 200, 30);
        step(Game.SECOND);
        assertThat(mine.isAwake()).isFalse();

        step(6 * Game.SECOND);
        assertThat(ship.isAlive()).isFalse();
    }

    @Test
    void aBlackHoleBendsAShotAndSwallowsAShipThatDrifts() {
        put(new BlackHole(), 80, -60);
        hold(Button.A, 20);
        assertThat(world.first(Shot.class).orElseThrow().dx).isGreaterThan(1);

        step(6 * Game.SECOND);
        assertThat(ship.isAlive()).isFalse();
    }

    @Test
    void theEngineIsStrongerThanABlackHole() {
        BlackHole hole = put(new BlackHole(), 0, 25);
        hold(Button.UP, Game.SECOND);

        assertThat(ship.gapTo(hole)).isGreaterThan(100);
    }

    @Test
    void theMothershipReplacesAPlateAndHoldsTheLevelUntilItFalls() {
        ship.protect(Integer.MAX_VALUE);
        belt.fill(new Level(10), 0);
        world.first(Plate.class).orElseThrow().remove();
        step(6 * Game.SECOND);
        assertThat(world.count(Plate.class)).isEqualTo(Mothership.PLATES);
        assertThat(count(GameEvent.Kind.FIRED)).isPositive();

        Mothership mother = world.first(Mothership.class).orElseThrow();
        for (int hits = 0; hits <= mother.fullArmor; hits++) {
            assertThat(belt.isCleared()).isFalse();
            hit(mother);
        }
        assertThat(belt.isCleared()).isTrue();
        assertThat(world.count(Plate.class)).isZero();
    }

    @Test
    void aFreighterAimsAtTheShipAndAHunterAheadOfIt() {
        Level late = new Level(12);

        assertThat(errorOfFirstBolt(false, late)).isBetween(-late.aimError() - 2, late.aimError() + 2);
        assertThat(errorOfFirstBolt(true, late)).isLessThan(-15);
    }

    @Test
    void aLevelStartsClearOfTheShipAndSendsASaucer() {
        Level late = new Level(21);
        ship.placeCenter(5, 5);
        ship.protect(Integer.MAX_VALUE);
        belt.fill(late, late.rocks());
        assertThat(world.count(Rock.class)).isEqualTo(9);
        assertThat(world.all(Hazard.class)).allMatch(hazard -> hazard.distanceTo(5, 5) >= Belt.CLEARING);

        step(late.saucerSteps());
        assertThat(world.all(Saucer.class)).singleElement().matches(saucer -> saucer.gapTo(ship) > 80);
    }

    @Test
    void eachOfTenLevelsHasSomethingThatNoneBeforeItHad() {
        for (int number = 1; number <= 10; number++) {
            Feature feature = new Level(number).highlight().orElseThrow();
            assertThat(new Level(number).has(feature)).isTrue();
            assertThat(IntStream.range(1, number).mapToObj(Level::new)).noneMatch(earlier -> earlier.has(feature));
        }
    }

    /** Fires from the left at a ship that is flying up, and returns the bolt's angle from the line to the ship. */
    private double errorOfFirstBolt(boolean hunter, Level level) {
        belt.removeHazards();
        Saucer saucer = new Saucer(hunter, 1, level, events::add);
        saucer.enter(world, 40, 184);
        while (world.count(Bolt.class) == 0) {
            ship.placeCenter(320, 184);
            ship.dy = -2;
            step(1);
        }
        return Body.shortest(world.first(Bolt.class).orElseThrow().direction - saucer.bearingOf(ship), 360);
    }
}
