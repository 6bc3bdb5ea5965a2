package arcade.games.invaders;

import arcade.kit.Answer;
import arcade.kit.World;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/** What the cannons' shots do when they meet something, and what they score. */
final class Gunnery {
    private static final int BOMB_POINTS = 5;
    private static final int SHELL_POINTS = 10;
    private static final int WORTH_REPAIRING = 12;
    private static final double POD_SLANT = 0.4;

    private final World world;
    private final Level level;
    private final Formation formation;
    private final Consumer<GameEvent> events;
    private int shots;
    private int hits;

    Gunnery(World world, Level level, Formation formation, Consumer<GameEvent> events) {
        this.world = world;
        this.level = level;
        this.formation = formation;
        this.events = events;
        world.onTouch(Shot.class, Alien.class, (shot, alien) -> hit(shot, alien));
        world.onTouch(Shot.class, Boss.class, (shot, boss) -> hit(shot, boss));
        world.onTouch(Shot.class, Saucer.class, (shot, saucer) -> {
            saucer.remove();
            score(shot, GameEvent.of(GameEvent.Kind.SAUCER_SHOT, saucer), Saucer.POINTS);
            dropCapsule(shot.centerX(), saucer.centerY());
        });
        world.onTouch(Shot.class, Bomb.class, (shot, bomb) -> {
            bomb.remove();
            score(shot, GameEvent.of(GameEvent.Kind.BOMB_SHOT, bomb), BOMB_POINTS);
        });
        world.onTouch(Shot.class, Shield.class, (shot, shield, contact) -> {
            shield.chip(contact.column(), contact.row());
            events.accept(GameEvent.at(GameEvent.Kind.SHIELD_CHIPPED, shot.centerX(), shot.y()));
            return Answer.DEAD;
        });
        world.onTouch(Shot.class, Battle.Edge.class, (shot, sky) -> {
            shot.remove();
            if (shot.power == null && shot.cannon.streak.reset()) {
                events.accept(GameEvent.of(GameEvent.Kind.STREAK_BROKE, shot).by(shot.cannon, 0));
            }
        });
        world.onTouch(Capsule.class, Cannon.class, (capsule, cannon) -> collect(capsule, cannon));
    }

    /** Fires a cannon if its trigger is pulled, or just was, and it is loaded. */
    void fire(Cannon cannon, boolean trigger) {
        if (cannon.fire(trigger)) {
            shots++;
            events.accept(GameEvent.of(GameEvent.Kind.FIRED, cannon).by(cannon, 0));
        }
    }

    private void hit(Shot shot, Alien alien) {
        if (alien.isFaded()) {
            return;
        }
        if (shot.power != Power.LANCE && alien.crack()) {
            score(shot, GameEvent.of(GameEvent.Kind.SHELL_CRACKED, alien), SHELL_POINTS);
            return;
        }
        formation.kill(alien);
        score(
                shot,
                GameEvent.of(alien.isAway() ? GameEvent.Kind.DIVER_SHOT : GameEvent.Kind.ALIEN_SHOT, alien),
                alien.points());
        if (alien.species == Species.POD && alien.y() < Bombardment.LOWEST) {
            for (int side = -1; side <= 1; side += 2) {
                Bomb.drop(world, level, Species.POD, alien.centerX() + 12 * side, alien.centerY(), side * POD_SLANT);
            }
        }
    }

    private void hit(Shot shot, Boss boss) {
        double x = shot.centerX();
        double y = boss.y() + Boss.HEIGHT - 8;
        Optional<Boss.Part> part = boss.hit(x);
        if (part.isEmpty()) {
            events.accept(GameEvent.at(GameEvent.Kind.BOSS_GRAZED, x, y));
        } else if (boss.isAlive(part.get())) {
            score(shot, GameEvent.at(GameEvent.Kind.BOSS_HURT, x, y), Boss.HIT_POINTS);
        } else if (part.get() == Boss.Part.EYE) {
            boss.remove();
            score(shot, GameEvent.of(GameEvent.Kind.BOSS_DESTROYED, boss), Boss.POINTS);
        } else {
            score(shot, GameEvent.at(GameEvent.Kind.GUN_DESTROYED, x, y), Boss.GUN_POINTS);
            dropCapsule(x, y);
        }
        shot.remove();
    }

    private void score(Shot shot, GameEvent event, int points) {
        Cannon cannon = shot.cannon;
        events.accept(event.by(cannon, points * cannon.streak.multiplier()));
        if (shot.strike()) {
            hits++;
        }
        if (cannon.streak.hit()) {
            events.accept(GameEvent.of(GameEvent.Kind.STREAK_ROSE, cannon).by(cannon, 0));
        }
    }

    /** A repair comes only when the shields need one, and no lance against a boss, which it would not pierce. */
    private void dropCapsule(double x, double y) {
        int missing = 0;
        for (Shield shield : world.all(Shield.class)) {
            missing += shield.missing();
        }
        RandomGenerator random = world.random(Capsule.class);
        Power weapon = level.plan().boss() != null || random.nextBoolean() ? Power.RAPID : Power.LANCE;
        world.add(new Capsule(missing >= WORTH_REPAIRING && random.nextBoolean() ? Power.REPAIR : weapon))
                .placeCenter(x, y);
    }

    private void collect(Capsule capsule, Cannon cannon) {
        if (cannon.isWrecked()) {
            return;
        }
        capsule.remove();
        int points = Capsule.POINTS * cannon.streak.multiplier();
        if (capsule.power == Power.REPAIR) {
            world.forEach(Shield.class, Shield::rebuild);
            events.accept(GameEvent.of(GameEvent.Kind.SHIELDS_REBUILT, capsule).by(cannon, points));
        } else {
            cannon.arm(capsule.power);
            events.accept(GameEvent.of(GameEvent.Kind.CAPSULE_CAUGHT, capsule).by(cannon, points));
        }
    }

    /** Returns the percentage of this wave's shots that hit. */
    int accuracy() {
        return shots == 0 ? 0 : 100 * hits / shots;
    }
}
