package arcade.games.rocks;

import static arcade.games.rocks.Rock.Material.STONE;
import static arcade.games.rocks.Rock.Size.LARGE;
import static arcade.games.rocks.Rock.Size.SMALL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import arcade.api.Button;
import arcade.kit.Game;
import org.junit.jupiter.api.Test;

class ShipTest extends BeltFixture {
    private double turn(Button button, int steps) {
        double before = ship.heading();
        hold(button, steps);
        step(10);
        return ship.heading() - before;
    }

    @Test
    void aTurnLastsAsLongAsItsButtonIsDown() {
        assertThat(turn(Button.RIGHT, 0)).isBetween(1.0, 1.5);
        assertThat(turn(Button.RIGHT, 3)).isBetween(4.0, 5.0);
        assertThat(turn(Button.RIGHT, 7)).as("a terminal's keystroke").isBetween(14.0, 16.0);
        assertThat(turn(Button.LEFT, 43)).isBetween(-185.0, -175.0);
    }

    @Test
    void aShotGoesWhereTheNosePointsWhateverIsNear() {
        Rock beside = rock(SMALL, STONE, 22, -160);
        fire();
        assertThat(beside.isAlive()).isTrue();

        turn(Button.RIGHT, 4);
        fire();
        assertThat(beside.isAlive()).isFalse();
    }

    @Test
    void oneKeystrokeOfThrustCarriesTheShipOnWhateverWayItThenFaces() {
        double start = ship.centerY();
        hold(Button.UP, 7);
        hold(Button.RIGHT, 40);
        step(60);

        assertThat(start - ship.centerY()).isBetween(55.0, 90.0);
        assertThat(ship.centerX()).isCloseTo(Belt.WIDTH / 2.0, within(0.01));
    }

    @Test
    void itWrapsRoundAtItsTopSpeedAndThreeKeystrokesBrakeIt() {
        hold(Button.UP, 80);
        assertThat(ship.centerY()).isGreaterThan(Belt.HEIGHT * 0.7);
        assertThat(ship.speed()).isCloseTo(Ship.TOP_SPEED, within(1e-9));

        hold(Button.DOWN, 21);
        assertThat(ship.speed()).isLessThan(0.2);
    }

    @Test
    void missesEmptyTheGunAndSlowItsFire() {
        hold(Button.A, 10 * Gun.RECHARGE_STEPS);

        assertThat(count(GameEvent.Kind.FIRED)).isBetween(13L, Gun.CHARGES + 10L);
        assertThat(ship.gun.charges()).isLessThan(2);
    }

    @Test
    void hitsKeepTheGunCharged() {
        rock(LARGE, STONE, 0, -70).armor = 100;
        hold(Button.A, 10 * Gun.RECHARGE_STEPS);

        assertThat(count(GameEvent.Kind.FIRED)).isGreaterThan(25);
        assertThat(ship.gun.charges()).isGreaterThanOrEqualTo(Gun.CHARGES - 1);
    }

    @Test
    void aSpreadPodFiresThreeWaysUntilItRunsOut() {
        fetch(Pickup.Kind.SPREAD);
        hold(Button.A, 1);
        assertThat(world.all(Shot.class)).extracting(shot -> shot.direction).containsExactly(257.0, 270.0, 283.0);

        step(Gun.POD_STEPS);
        hold(Button.A, 1);
        assertThat(world.count(Shot.class)).isOne();
    }

    @Test
    void aRapidPodFiresFastForNoCharge() {
        fetch(Pickup.Kind.RAPID);
        hold(Button.A, 2 * Game.SECOND);

        assertThat(count(GameEvent.Kind.FIRED)).isEqualTo(20);
        assertThat(ship.gun.charges()).isEqualTo(Gun.CHARGES);
    }

    @Test
    void aShieldPodRaisesTheShield() {
        fetch(Pickup.Kind.SHIELD);

        assertThat(ship.shield()).isGreaterThan(Belt.POD_SHIELD_STEPS - 20);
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
    void shotsPassAnotherShipExceptInADuel() {
        Ship other = belt.launch(2, 0, 0);
        other.placeCenter(ship.centerX(), ship.centerY() - 100);
        other.armor = 1;
        step(Ship.SHIELD_STEPS);
        fire();
        assertThat(other.armor).isOne();

        belt.allowDuels();
        fire();
        assertThat(other.armor).isZero();
        step(Game.SECOND);
        fire();
        assertThat(belt.ships()).containsExactly(ship);
    }
}
