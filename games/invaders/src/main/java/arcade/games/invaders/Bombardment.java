package arcade.games.invaders;

import static arcade.kit.Game.SECOND;

import arcade.kit.Spawner;
import java.util.List;
import java.util.function.Consumer;

/** Decides who in the front rank drops the next bomb: one time in three, the alien nearest to the cannon. */
final class Bombardment extends Spawner {
    /** Aliens this low neither bomb nor dive, as nobody could react in time. */
    static final int LOWEST = 256;

    private static final double MAX_SLANT = 0.3;

    private final Level level;
    private final Formation formation;
    private final Cannon cannon;
    private final Consumer<News> news;
    private int wait = SECOND;

    Bombardment(Level level, Formation formation, Cannon cannon, Consumer<News> news) {
        super(Bomb.class);
        this.level = level;
        this.formation = formation;
        this.cannon = cannon;
        this.news = news;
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
        Alien bomber = random().nextInt(3) == 0 ? nearest(front) : front.get(random().nextInt(front.size()));
        if (bomber.y() < LOWEST) {
            drop(bomber);
        }
    }

    private Alien nearest(List<Alien> aliens) {
        Alien nearest = aliens.get(0);
        for (Alien alien : aliens) {
            if (Math.abs(offset(alien)) < Math.abs(offset(nearest))) {
                nearest = alien;
            }
        }
        return nearest;
    }

    private double offset(Alien alien) {
        return cannon.centerX() - alien.centerX();
    }

    private void drop(Alien bomber) {
        double y = bomber.y() + Alien.HEIGHT - 4;
        double aim = bomber.species == Species.SEER ? offset(bomber) / (Cannon.TOP - y) : 0;
        double speed = level.bombSpeed(bomber.species);
        double dx = speed * Math.max(-MAX_SLANT, Math.min(MAX_SLANT, aim));
        world().add(new Bomb(bomber.species, dx, speed), bomber.centerX() - 4, y);
        news.accept(News.of(News.Kind.BOMB_DROPPED, bomber, 0));
    }
}
