package arcade.games.invaders;

import static arcade.kit.Game.SECOND;

import arcade.kit.Randoms;
import arcade.kit.Spawner;
import java.util.List;
import java.util.function.Consumer;

/** Decides who in the front rank attacks next: one time in three, the alien nearest to a cannon. */
final class Bombardment extends Spawner {
    /** Aliens this low neither bomb nor dive, as nobody could react in time. */
    static final int LOWEST = 256;

    /** How far from every cannon the bombs fall while a wave is calm. */
    private static final int SAFE_DISTANCE = 48;

    private final Level level;
    private final Formation formation;
    private final Consumer<GameEvent> events;
    private int wait = SECOND;

    Bombardment(Level level, Formation formation, Consumer<GameEvent> events) {
        super(Bomb.class);
        this.level = level;
        this.formation = formation;
        this.events = events;
    }

    @Override
    protected void run() {
        if (--wait > 0) {
            return;
        }
        wait = level.bombSteps() / 2 + random().nextInt(level.bombSteps());
        List<Alien> front = formation.frontRank();
        if (front.isEmpty()) {
            return;
        }
        Alien bomber = random().nextInt(3) == 0 ? nearest(front) : Randoms.pick(front, random());
        boolean threatens = bomber.species == Species.SEER || distance(bomber) < SAFE_DISTANCE;
        if (bomber.y() < LOWEST && !(threatens && world().steps() < level.calmSteps())) {
            attack(bomber);
        }
    }

    private Alien nearest(List<Alien> aliens) {
        Alien nearest = aliens.get(0);
        for (Alien alien : aliens) {
            if (distance(alien) < distance(nearest)) {
                nearest = alien;
            }
        }
        return nearest;
    }

    private double distance(Alien alien) {
        return Math.abs(Cannon.nearestX(world(), alien.centerX()) - alien.centerX());
    }

    private void attack(Alien bomber) {
        double x = bomber.centerX();
        double y = bomber.y() + Alien.HEIGHT - 4;
        if (bomber.species == Species.LANCER) {
            Beam.aim(world(), x, bomber.homeY() + 2 * Formation.DROP, events);
            return;
        }
        if (bomber.species == Species.SEER) {
            Bomb.aim(world(), level, x, y, Cannon.nearestX(world(), x));
        } else {
            Bomb.drop(world(), level, bomber.species, x, y, 0);
        }
        events.accept(GameEvent.of(GameEvent.Kind.BOMB_DROPPED, bomber));
    }
}
