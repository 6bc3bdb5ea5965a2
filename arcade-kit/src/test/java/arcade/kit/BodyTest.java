package arcade.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import arcade.api.SeededRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BodyTest {
    private static final int FLOOR = 160;

    private static final class Hero extends Body {
        boolean pressed;
        boolean held;
        int jumps;

        Hero() {
            super(10, 14);
        }

        @Override
        protected void run() {
            jumps += jump(6, pressed, held) ? 1 : 0;
            pressed = false;
            moveWithGravity();
        }

        double feet() {
            return y() + height();
        }
    }

    private static final class Lift extends Platform {
        double dx;
        double dy;

        Lift() {
            super(48, 8);
        }

        @Override
        protected void run() {
            travelTo(x() + dx, y() + dy);
        }
    }

    private static final class Spring extends Actor {
        Spring() {
            super(16, 8);
        }
    }

    private final World world = new World(640, 384, 0);

    /** A floor from x 0 to 320, with a wall at x 0 to 16 and a ceiling down to y 16. */
    private final Walls walls = world.add(new Walls(20, 11, 16, (column, row) -> row == 10 || row == 0 || column == 0));

    BodyTest() {
        world.solid(Body.class, Walls.class);
        world.solid(Body.class, Platform.class);
    }

    private void step(int steps) {
        for (int i = 0; i < steps; i++) {
            world.step();
        }
    }

    private Hero standing(double x, double feet) {
        Hero hero = world.add(new Hero(), x, feet - 14);
        step(1);
        assertThat(hero.isOnGround()).isTrue();
        return hero;
    }

    private double highestJump(Hero hero, int stepsHeld) {
        double start = hero.feet();
        double highest = 0;
        hero.pressed = true;
        for (int step = 0; step < 60; step++) {
            hero.held = step < stepsHeld;
            step(1);
            highest = Math.max(highest, start - hero.feet());
        }
        return highest;
    }

    @Test
    void itFallsNoFasterThanItsLimitAndLandsFlush() {
        Hero hero = world.add(new Hero(), 100, 20);
        step(25);
        assertThat(hero.speedY()).isEqualTo(6);
        assertThat(hero.isOnGround()).isFalse();

        step(20);
        assertThat(hero.feet()).isEqualTo(FLOOR);
        assertThat(hero.speedY()).isZero();
        assertThat(hero.ground()).contains(walls);
    }

    @Test
    void itRunsOverSeamsOnTheGroundUntilAWallTakesItsSpeed() {
        Hero hero = standing(200, FLOOR);
        for (int step = 0; step < 100; step++) {
            hero.accelerateX(-2.3, 0.4);
            step(1);
            assertThat(hero.isOnGround()).isTrue();
        }

        assertThat(hero.x()).isEqualTo(16);
        assertThat(hero.speedX()).isZero();
    }

    @Test
    void aJumpIsLowerTheSoonerItIsLetGo() {
        Hero hero = standing(100, FLOOR);

        assertThat(highestJump(hero, 60)).isCloseTo(57, within(0.1));
        assertThat(highestJump(hero, 7)).isBetween(38.0, 40.0);
        assertThat(highestJump(hero, 0)).isBetween(17.0, 19.0);
    }

    @Test
    void aCeilingEndsAJumpAndIsNoGround() {
        Hero hero = world.add(new Hero(), 100, 18);
        hero.setSpeedY(-5);
        step(1);

        assertThat(hero.y()).isEqualTo(16);
        assertThat(hero.speedY()).isZero();
        assertThat(hero.isOnGround()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, Body.JUMP_GRACE, Body.JUMP_GRACE + 1})
    void aJumpStillCountsShortlyAfterAnEdge(int stepsInAir) {
        Hero hero = standing(318, FLOOR);
        hero.setSpeedX(2);
        while (hero.isOnGround()) {
            step(1);
        }
        step(stepsInAir - 1);
        hero.pressed = true;
        step(1);
        hero.pressed = true;
        step(1);

        assertThat(hero.jumps).isEqualTo(stepsInAir <= Body.JUMP_GRACE ? 1 : 0);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, Body.JUMP_GRACE, Body.JUMP_GRACE + 1})
    void aPressShortlyBeforeALandingIsRemembered(int stepsInAir) {
        Hero hero = world.add(new Hero(), 100, FLOOR - 14 - stepsInAir + 0.5);
        hero.setGravity(1, 1);
        hero.pressed = true;
        step(20);

        assertThat(hero.jumps).isEqualTo(stepsInAir <= Body.JUMP_GRACE ? 1 : 0);
    }

    @Test
    void aHandlerCanThrowItBackUp() {
        world.add(new Spring(), 100, 100);
        world.onTouch(Hero.class, Spring.class, (hero, spring, contact) -> {
            hero.setSpeedY(-4);
            return contact.slide();
        });
        Hero hero = world.add(new Hero(), 100, 86);
        hero.pressed = true;
        step(2);

        assertThat(hero.speedY()).isEqualTo(-3.7);
        assertThat(hero.jumps).isZero();
    }

    @Test
    void oneWayTilesArePassedFromBelowAndTheSideStoodOnAndDroppedThrough() {
        Walls ledge = world.add(new Walls(6, 1, 16, (column, row) -> true), 96, FLOOR - 20);
        ledge.setOneWay(true);
        Hero hero = standing(60, FLOOR);
        hero.setSpeedX(1);
        step(45);
        assertThat(hero.x()).isEqualTo(105);
        assertThat(hero.dropThrough()).isFalse();

        highestJump(hero, 0);
        assertThat(hero.feet()).as("a hop that gets only partly through").isEqualTo(FLOOR);

        hero.setSpeedX(-1);
        highestJump(hero, 60);
        assertThat(hero.x()).isEqualTo(105);
        assertThat(hero.ground()).contains(ledge);

        assertThat(hero.dropThrough()).isTrue();
        step(20);
        assertThat(hero.feet()).isEqualTo(FLOOR);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRiderKeepsItsPlaceHoweverThePlatformMovesAndWhicheverRunsFirst(boolean heroFirst) {
        world.setWrap(true, false);
        walls.remove();
        Hero hero = new Hero();
        if (heroFirst) {
            world.add(hero, 410, 86);
        }
        Lift lift = world.add(new Lift(), 400, 100);
        if (!heroFirst) {
            world.add(hero, 410, 86);
        }
        step(1);
        SeededRandom random = SeededRandom.of(1);
        for (int step = 0; step < 1000; step++) {
            lift.dx = random.nextDouble(-20, 40);
            lift.dy = random.nextDouble(-20, 20);
            lift.setOneWay(random.nextBoolean());
            step(1);

            assertThat((hero.x() - lift.x() + 640) % 640).isEqualTo(10);
            assertThat(hero.feet()).isEqualTo(lift.y());
            assertThat(hero.ground()).contains(lift);
        }
    }

    @Test
    void aWallWipesARiderOff() {
        Lift lift = world.add(new Lift(), 40, 100);
        Hero hero = standing(50, 100);
        lift.dx = -2;
        step(80);

        assertThat(hero.x()).isEqualTo(16);
        assertThat(hero.ground()).contains(walls);
    }

    @Test
    void aSolidPlatformPushesAndThenCrushes() {
        Hero hero = standing(40, FLOOR);
        world.add(new Lift(), 60, FLOOR - 10).dx = -2;
        step(17);
        assertThat(hero.x()).isEqualTo(16);
        assertThat(hero.isAlive()).isTrue();

        step(1);
        assertThat(hero.isAlive()).isFalse();
    }

    @Test
    void aPressCrushesFromAboveButAOneWayPlatformPassesBy() {
        Hero crushed = standing(40, FLOOR);
        Hero spared = standing(200, FLOOR);
        world.add(new Lift(), 30, 100).dy = 3;
        Lift oneWay = world.add(new Lift(), 190, 100);
        oneWay.setOneWay(true);
        oneWay.dy = 3;
        step(30);

        assertThat(crushed.isAlive()).isFalse();
        assertThat(spared.ground()).contains(walls);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRisingPlatformPicksABodyUpAndAtTheCeilingCrushesItUnlessItIsOneWay(boolean oneWay) {
        Hero hero = standing(100, FLOOR);
        Lift lift = world.add(new Lift(), 90, FLOOR + 30);
        lift.setOneWay(oneWay);
        lift.dy = -7;
        step(10);
        assertThat(hero.feet()).isEqualTo(lift.y());
        assertThat(hero.ground()).contains(lift);

        step(60);
        assertThat(hero.isAlive()).isEqualTo(oneWay);
    }

    @Test
    void aBodyDropsThroughARisingPlatformAndDoesNotRideOneThatItHasLeft() {
        Lift lift = world.add(new Lift(), 90, 100);
        lift.setOneWay(true);
        Hero hero = standing(100, 100);
        lift.dy = -1;
        hero.dropThrough();
        step(30);
        assertThat(hero.feet()).isEqualTo(FLOOR);

        hero.place(100, lift.y() - 14);
        step(2);
        hero.place(200, FLOOR - 14);
        lift.dx = 3;
        step(1);
        assertThat(hero.x()).isEqualTo(200);
    }

    @Test
    void aBodyNeverEndsAStepInsideSomethingSolid() {
        SeededRandom random = SeededRandom.of(2);
        Lift lift = world.add(new Lift(), 100, 100);
        Hero hero = standing(60, FLOOR);
        int crushes = 0;
        for (int step = 0; step < 20_000; step++) {
            if (step % 20 == 0) {
                lift.dx = (random.nextDouble(0, 160) - lift.x()) / 20;
                lift.dy = (random.nextDouble(0, 180) - lift.y()) / 20;
                hero.setSpeedX(random.nextDouble(-3, hero.x() < 150 ? 3 : 0));
                hero.pressed = hero.held = random.nextBoolean();
            }
            step(1);
            if (!hero.isAlive()) {
                crushes++;
                hero = world.add(new Hero(), 250, 100);
            }
            assertThat(hero.overlaps(lift) || hero.overlaps(walls)).isFalse();
        }
        assertThat(crushes).isPositive();
    }
}
