package arcade.games.invaders;

import static arcade.kit.Game.SECOND;

import arcade.api.Header;
import arcade.kit.Actor;
import arcade.kit.Answer;
import arcade.kit.World;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** The rules of one wave: who is in it, and what comes of their meeting. */
final class Battle {
    static final int WIDTH = Header.DEFAULT_WIDTH;
    static final int GROUND = 368;

    /** The steps before the first stride and the first shot. The cannon can already move. */
    static final int OPENING = SECOND;

    private static final int BOMB_POINTS = 5;
    private static final int SKY = 16;
    private static final int WORTH_REPAIRING = 12;

    private final List<News> news = new ArrayList<>();
    private final List<Shield> shields = new ArrayList<>();
    private final Cannon cannon = new Cannon();
    private final World world;
    private final Level level;
    private final Streak streak;
    private final Formation formation;
    private boolean cannonLost;
    private boolean cleared;
    private int shots;
    private int hits;

    /** An edge of the field, which stops shots or bombs. */
    private static final class Edge extends Actor {
        Edge() {
            super(WIDTH, SKY);
        }
    }

    Battle(Level level, Streak streak, long seed) {
        this.level = level;
        this.streak = streak;
        world = new World(WIDTH, Header.DEFAULT_HEIGHT, seed);
        world.add(cannon);
        world.add(new Edge(), 0, -SKY);
        world.add(new Edge(), 0, GROUND);
        for (int i = 0; i < 4; i++) {
            shields.add(world.add(new Shield(), 72 + 144 * i, Shield.TOP));
        }
        formation = new Formation(level, news::add);
        formation.muster(world);
        declareShots();
        declareAttacks();
    }

    private void declareShots() {
        world.onTouch(Shot.class, Alien.class, (shot, alien) -> {
            formation.kill(alien);
            score(shot, alien.isAway() ? News.Kind.DIVER_SHOT : News.Kind.ALIEN_SHOT, alien, alien.points());
        });
        world.onTouch(Shot.class, Saucer.class, (shot, saucer) -> {
            saucer.remove();
            score(shot, News.Kind.SAUCER_SHOT, saucer, Saucer.POINTS);
            Capsule capsule = world.add(new Capsule(nextPower()));
            capsule.placeCenter(shot.centerX(), saucer.centerY());
        });
        world.onTouch(Shot.class, Bomb.class, (shot, bomb) -> {
            bomb.remove();
            score(shot, News.Kind.BOMB_SHOT, bomb, BOMB_POINTS);
        });
        world.onTouch(Shot.class, Shield.class, (shot, shield, contact) -> {
            shield.chip(contact.column(), contact.row());
            news.add(new News(News.Kind.SHIELD_CHIPPED, shot.centerX(), shot.y(), 0));
            return Answer.DEAD;
        });
        world.onTouch(Shot.class, Edge.class, (shot, sky) -> {
            shot.remove();
            if (shot.power == null) {
                breakStreak(shot);
            }
        });
        world.onTouch(Capsule.class, Cannon.class, (capsule, catcher) -> collect(capsule));
    }

    private void declareAttacks() {
        world.onTouch(Bomb.class, Shield.class, (bomb, shield, contact) -> {
            shield.blast(contact.column(), contact.row());
            news.add(new News(News.Kind.SHIELD_CHIPPED, bomb.centerX(), bomb.y() + bomb.height(), 0));
            return Answer.DEAD;
        });
        world.onTouch(Alien.class, Shield.class, (alien, shield, contact) -> {
            if (!alien.isAway()) {
                shield.chip(contact.column(), contact.row());
                return Answer.CONTINUE;
            }
            shield.blast(contact.column(), contact.row());
            formation.kill(alien);
            news.add(News.of(News.Kind.DIVER_CRASHED, alien, 0));
            return Answer.DEAD;
        });
        world.onTouch(Bomb.class, Edge.class, (bomb, ground) -> {
            bomb.remove();
            news.add(new News(News.Kind.BOMB_LANDED, bomb.centerX(), GROUND, 0));
        });
        world.onTouch(Bomb.class, Cannon.class, (bomb, target) -> {
            bomb.remove();
            loseCannon();
        });
        world.onTouch(Alien.class, Cannon.class, (alien, target) -> loseCannon());
    }

    /** Advances by one step, and returns what happened in it. It stands still from a lost cannon until the next. */
    List<News> step(int direction, boolean trigger) {
        if (cannonLost) {
            return List.of();
        }
        news.clear();
        if (world.steps() == OPENING) {
            world.activate(formation);
            world.activate(new Bombardment(level, formation, cannon, news::add));
            world.activate(new Saucer.Patrol());
        }
        cannon.steer(direction);
        if (world.steps() >= OPENING && !cleared && cannon.fire(trigger)) {
            shots++;
            news.add(News.of(News.Kind.FIRED, cannon, 0));
        }
        world.step();
        if (formation.bottom() >= Cannon.TOP) {
            cannonLost = true;
            news.add(News.of(News.Kind.INVADED, cannon, 0));
        } else if (cannonLost) {
            news.add(News.of(News.Kind.CANNON_LOST, cannon, 0));
        } else if (formation.aliens().isEmpty() && !cleared) {
            cleared = true;
            world.deactivate(Actor.class);
            clearTheAir();
            news.add(News.of(News.Kind.CLEARED, cannon, 10 * accuracy()));
        }
        return List.copyOf(news);
    }

    /** Goes on after a lost cannon. The aliens and shields stay as they were, and the streak starts again. */
    void replaceCannon() {
        cannonLost = false;
        cannon.replace();
        streak.reset();
        clearTheAir();
        for (Alien alien : formation.aliens()) {
            alien.recall();
        }
    }

    private void clearTheAir() {
        world.removeAll(Bomb.class);
        world.removeAll(Shot.class);
        world.removeAll(Saucer.class);
    }

    private void loseCannon() {
        cannonLost |= !cannon.isProtected();
    }

    private void score(Shot shot, News.Kind kind, Actor target, int points) {
        news.add(News.of(kind, target, points * streak.multiplier()));
        if (shot.strike()) {
            hits++;
        }
        if (streak.hit()) {
            news.add(News.of(News.Kind.STREAK_ROSE, cannon, 0));
        }
    }

    private void breakStreak(Shot shot) {
        if (streak.reset()) {
            news.add(News.of(News.Kind.STREAK_BROKE, shot, 0));
        }
    }

    /** Picks what a capsule holds. A repair comes only when the shields need one. */
    private Power nextPower() {
        int missing = 0;
        for (Shield shield : shields) {
            missing += shield.missing();
        }
        RandomGenerator random = world.random(Capsule.class);
        if (missing >= WORTH_REPAIRING && random.nextBoolean()) {
            return Power.REPAIR;
        }
        return random.nextBoolean() ? Power.RAPID : Power.LANCE;
    }

    private void collect(Capsule capsule) {
        capsule.remove();
        int points = Capsule.POINTS * streak.multiplier();
        if (capsule.power == Power.REPAIR) {
            shields.forEach(Shield::rebuild);
            news.add(News.of(News.Kind.SHIELDS_REBUILT, capsule, points));
        } else {
            cannon.arm(capsule.power);
            news.add(News.of(News.Kind.CAPSULE_CAUGHT, capsule, points));
        }
    }

    /** Returns the percentage of this wave's shots that hit. */
    int accuracy() {
        return shots == 0 ? 0 : 100 * hits / shots;
    }

    boolean isCannonLost() {
        return cannonLost;
    }

    Level level() {
        return level;
    }

    World world() {
        return world;
    }

    Formation formation() {
        return formation;
    }

    Cannon cannon() {
        return cannon;
    }

    List<Shield> shields() {
        return shields;
    }
}
