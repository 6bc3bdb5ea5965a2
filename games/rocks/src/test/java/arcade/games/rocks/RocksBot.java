package arcade.games.rocks;

import arcade.api.Button;
import arcade.games.testing.Bot;
import java.util.Comparator;
import java.util.Optional;
import java.util.Set;

/** Plays on taps alone, one key at a time and at a finger's pace, as someone in a plain terminal must. */
final class RocksBot implements Bot<RocksGame> {
    private static final int STEPS_A_TAP = 10;
    private static final int HELD_STEPS = 7;

    private Set<Button> tap = Set.of();
    private int steps;

    @Override
    public Set<Button> buttons(RocksGame game) {
        int phase = steps++ % STEPS_A_TAP;
        if (phase == 0) {
            tap = game.belt().ship().map(RocksBot::choose).orElse(Set.of());
        }
        return phase < HELD_STEPS ? tap : Set.of();
    }

    private static Set<Button> choose(Ship ship) {
        Hazard target = nearest(ship, Hazard.class).orElse(null);
        Crystal crystal = nearest(ship, Crystal.class).orElse(null);
        double room = target == null ? Belt.WIDTH : ship.gapTo(target);
        boolean underFire =
                nearest(ship, Bolt.class).filter(bolt -> ship.gapTo(bolt) < 30).isPresent();
        if ((room < 12 || underFire) && ship.canWarp() && ship.shield() == 0) {
            return Set.of(Button.B);
        }
        if (crystal != null && room > 70 && ship.speed() < 1.5) {
            return face(ship, ship.bearingOf(crystal), Button.UP);
        }
        if (target == null) {
            return Set.of();
        }
        if (room < 60 && ship.speed() > 1) {
            return Set.of(Button.DOWN);
        }
        return face(ship, ship.leadOn(target, Shot.SPEED), room > 170 && ship.speed() < 1 ? Button.UP : Button.A);
    }

    private static Set<Button> face(Ship ship, double direction, Button then) {
        double turn = Body.shortest(direction - ship.helm.course(), 360);
        return Set.of(Math.abs(turn) <= Helm.NOTCH / 2 ? then : turn < 0 ? Button.LEFT : Button.RIGHT);
    }

    private static <B extends Body> Optional<B> nearest(Ship ship, Class<B> kind) {
        return ship.world().all(kind).stream().min(Comparator.comparingDouble(ship::gapTo));
    }
}
