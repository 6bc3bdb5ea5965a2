package arcade.games.rocks;

import arcade.api.Button;
import arcade.kit.geometry.Angles;
import java.util.EnumSet;
import java.util.Set;

/** Flies a ship by its buttons: it dodges what it cannot shoot, shoots what is most urgent, and fetches pickups. */
final class Pilot {
    /** As long as a terminal holds a keystroke. */
    private static final int TAP_STEPS = 7;

    private static final double NEVER = 1000;

    private final boolean duels;
    private final int stepsATap;
    private Set<Button> held = Set.of();
    private int steps;

    private Pilot(boolean duels, int stepsATap) {
        this.duels = duels;
        this.stepsATap = stepsATap;
    }

    /** Returns one who decides in every step, and holds several buttons at once. */
    static Pilot everyStep(boolean duels) {
        return new Pilot(duels, 1);
    }

    /** Returns one who taps one key at a time, as someone in a plain terminal must, once in so many steps. */
    static Pilot tapping(boolean duels, int stepsATap) {
        return new Pilot(duels, stepsATap);
    }

    /** Returns the buttons to hold in the next step. */
    Set<Button> fly(Ship ship) {
        int phase = steps++ % stepsATap;
        if (phase == 0) {
            held = choose(ship);
        }
        return phase < TAP_STEPS ? held : Set.of();
    }

    private boolean taps() {
        return stepsATap > 1;
    }

    private Set<Button> choose(Ship ship) {
        Body target = null;
        Body threat = null;
        double leastCost = Double.POSITIVE_INFINITY;
        double soonest = NEVER;
        for (Body body : ship.world().all(Body.class)) {
            double impact = harms(body, ship) ? stepsToImpact(ship, body) : NEVER;
            if (impact < soonest) {
                soonest = impact;
                threat = body;
            }
            if (isTarget(body, ship)) {
                double cost = cost(ship, body, impact);
                if (cost < leastCost) {
                    leastCost = cost;
                    target = body;
                }
            }
        }
        if (soonest < 4 + stepsATap && ship.canWarp() && ship.shield() < soonest + 1) {
            return Set.of(Button.B);
        }
        BlackHole hole = ship.nearest(BlackHole.class).orElse(null);
        if (hole != null && ship.gapTo(hole) < 0.6 * BlackHole.REACH) {
            return face(ship, hole.bearingOf(ship), 50, Button.UP);
        }
        if (threat != null && soonest < 45 && (threat instanceof Missile || threat instanceof Comet)) {
            return sidestep(ship, threat);
        }
        Pickup pickup = ship.nearest(Pickup.class).orElse(null);
        if (pickup != null && soonest > 90 && ship.speed() < 1.4 && (target == null || ship.gapTo(target) > 70)) {
            return face(ship, ship.bearingOf(pickup), 15, Button.UP);
        }
        if (target == null) {
            return Set.of();
        }
        return attack(ship, target, soonest);
    }

    private Set<Button> attack(Ship ship, Body target, double soonest) {
        double gap = ship.gapTo(target);
        if (ship.speed() > 0.8 && (gap < 70 || soonest < 60) && (taps() || steps % 2 == 0)) {
            return Set.of(Button.DOWN);
        }
        double lead = ship.leadOn(target, Shot.SPEED);
        if (gap > 0.75 * Shot.RANGE) {
            return ship.speed() < 1.2 ? face(ship, lead, 15, Button.UP) : face(ship, lead, 15, Button.A);
        }
        double tolerance = Math.toDegrees((target.radius + 2) / Math.max(10, gap + target.radius));
        return face(ship, lead, Math.max(tolerance, taps() ? 8 : 1), Button.A);
    }

    /** Burns across the threat's course, after turning if the nose points along it. */
    private Set<Button> sidestep(Ship ship, Body threat) {
        double across = Body.shortest(ship.heading() - Angles.of(threat.dx, threat.dy), 180);
        if (Math.abs(across) > 30) {
            return Set.of(Button.UP);
        }
        Button turn = across < 0 ? Button.LEFT : Button.RIGHT;
        return taps() ? Set.of(turn) : EnumSet.of(turn, Button.UP);
    }

    private Set<Button> face(Ship ship, double direction, double tolerance, Button then) {
        double turn = Body.shortest(direction - ship.heading(), 360);
        return Set.of(Math.abs(turn) <= tolerance ? then : turn < 0 ? Button.LEFT : Button.RIGHT);
    }

    private boolean harms(Body body, Ship ship) {
        if (body instanceof Shot shot) {
            return duels && shot.owner.player != ship.player;
        }
        return body instanceof Hazard || body instanceof Bolt || body instanceof BlackHole;
    }

    private boolean isTarget(Body body, Ship ship) {
        if (body instanceof Ship other) {
            return duels && other.player != ship.player;
        }
        if (body instanceof Rock rock && rock.material == Rock.Material.MAGMA) {
            return ship.gapTo(rock) > Blast.RADIUS;
        }
        return body instanceof Hazard && !(body instanceof Comet);
    }

    /** Returns about how many steps it takes to hit a target, less a lot for one that is a danger. */
    private static double cost(Ship ship, Body target, double impact) {
        double turn = Math.abs(Body.shortest(ship.bearingOf(target) - ship.heading(), 360));
        double urgency = impact < 100 ? 160 - impact : target instanceof Rock || target instanceof Plate ? 0 : 35;
        return turn / 4 + ship.gapTo(target) / 5 - urgency;
    }

    /** Returns the steps until the two all but touch, if both keep their course. */
    private static double stepsToImpact(Ship ship, Body body) {
        double x = ship.acrossTo(body.centerX());
        double y = ship.downTo(body.centerY());
        double dx = body.dx - ship.dx;
        double dy = body.dy - ship.dy;
        double reach = ship.radius + body.radius + 4;
        double closing = -(x * dx + y * dy);
        double squaredSpeed = dx * dx + dy * dy;
        double discriminant = closing * closing - squaredSpeed * (x * x + y * y - reach * reach);
        if (closing <= 0 || discriminant < 0) {
            return NEVER;
        }
        return Math.max(0, (closing - StrictMath.sqrt(discriminant)) / squaredSpeed);
    }
}
