package arcade.games.invaders;

import arcade.api.Button;
import arcade.games.testing.Bot;
import arcade.kit.Actor;
import java.util.EnumSet;
import java.util.Set;

/** Dodges first, then catches capsules, and otherwise hunts the saucer, a boss or the nearest alien of the front rank. */
final class InvadersBot implements Bot<InvadersGame> {
    private static final int LOOK_AHEAD = 36;

    private final int player;

    InvadersBot(int player) {
        this.player = player;
    }

    @Override
    public Set<Button> buttons(InvadersGame game) {
        Battle battle = game.battle();
        Cannon cannon = battle.cannons().get(player - 1);
        double x = cannon.centerX();
        double goal = x;
        double best = Double.MAX_VALUE;
        boolean linedUp = false;
        for (Alien alien : battle.formation().frontRank()) {
            double aim = aimAt(battle, alien);
            double cost = Math.abs(aim - x) - 2 * alien.y() + (isCovered(battle, aim) ? 90 : 0);
            // Of two, each starts from its own end of the formation.
            cost += (battle.cannons().size() - 1) * (player == 1 ? 2 * aim : -2 * aim);
            linedUp |= Math.abs(aim - x) < 8;
            if (cost < best) {
                best = cost;
                goal = aim;
            }
        }
        for (Boss boss : battle.world().all(Boss.class)) {
            for (Boss.Part part : Boss.Part.ALL) {
                double aim = boss.centerOf(part)
                        + boss.heading() * Formation.STRIDE * flightSteps(boss) / boss.strideSteps();
                if (boss.isExposed(part) && Math.abs(aim - x) < best) {
                    best = Math.abs(aim - x);
                    goal = aim;
                    linedUp = best < 12;
                }
            }
        }
        for (Saucer saucer : battle.world().all(Saucer.class)) {
            double aim = saucer.centerX() + saucer.dx * flightSteps(saucer);
            boolean clear = battle.world()
                    .within(Alien.class, aim - 8, 0, 16, Cannon.TOP)
                    .isEmpty();
            if (clear && Math.abs(aim - x) < 200 && !isCovered(battle, aim)) {
                goal = aim;
                linedUp = Math.abs(aim - x) < 12;
            }
        }
        for (Capsule capsule : battle.world().all(Capsule.class)) {
            goal = capsule.y() > 160 ? capsule.centerX() : goal;
        }

        int wanted = Math.abs(goal - x) < 5 ? 0 : (int) Math.signum(goal - x);
        int direction = wanted;
        for (int other : new int[] {0, -1, 1}) {
            direction = safeSteps(battle, cannon, other) > safeSteps(battle, cannon, direction) ? other : direction;
        }
        Set<Button> buttons = EnumSet.noneOf(Button.class);
        if (direction != 0) {
            buttons.add(direction < 0 ? Button.LEFT : Button.RIGHT);
        }
        if (linedUp && cannon.isLoaded() && (!isCovered(battle, x) || wanted == 0)) {
            buttons.add(Button.A);
        }
        return buttons;
    }

    private static double aimAt(Battle battle, Alien alien) {
        Formation formation = battle.formation();
        double strides = flightSteps(alien)
                / battle.level().strideSteps(formation.aliens().size());
        double aim = alien.centerX() + formation.heading() * Formation.STRIDE * strides;
        double edge = Formation.MARGIN + Alien.WIDTH / 2.0;
        return aim < edge ? 2 * edge - aim : Math.min(aim, 2 * (Battle.WIDTH - edge) - aim);
    }

    private static double flightSteps(Actor target) {
        return (Cannon.TOP - 8 - target.y() - target.height()) / Shot.SPEED;
    }

    private static boolean isCovered(Battle battle, double x) {
        return !battle.world().within(Shield.class, x - 1, 0, 2, Cannon.TOP).isEmpty();
    }

    /** Returns for how long nothing hits a cannon that keeps going one way. */
    private static int safeSteps(Battle battle, Cannon cannon, int direction) {
        int safe = LOOK_AHEAD;
        for (Bomb bomb : battle.world().all(Bomb.class)) {
            safe = Math.min(safe, stepsToMeet(cannon, direction, bomb, bomb.dx, bomb.dy));
        }
        for (Alien alien : battle.formation().aliens()) {
            if (alien.isAway()) {
                safe = Math.min(safe, stepsToMeet(cannon, direction, alien, 0, Alien.DIVE_SPEED));
            }
        }
        for (Beam beam : battle.world().all(Beam.class)) {
            double gap = beam.centerX() - cannon.centerX();
            boolean leaves = direction * gap <= 0 && direction != 0;
            if (!leaves && Math.abs(gap) < 24 + Math.abs(direction) * 6) {
                safe = Math.min(safe, LOOK_AHEAD / 2);
            }
        }
        return safe;
    }

    private static int stepsToMeet(Cannon cannon, int direction, Actor threat, double dx, double dy) {
        for (int step = 1; step < LOOK_AHEAD; step++) {
            double x = Math.max(20, Math.min(Battle.WIDTH - 20, cannon.centerX() + direction * Cannon.SPEED * step));
            if (Math.abs(threat.centerX() + dx * step - x) < 18 + threat.width() / 2.0
                    && Math.abs(threat.centerY() + dy * step - cannon.centerY()) < 24) {
                return step;
            }
        }
        return LOOK_AHEAD;
    }
}
