package arcade.games.rocks;

import arcade.api.Button;
import arcade.api.Header;
import arcade.kit.Game;
import arcade.kit.World;
import arcade.kit.show.StatusBar;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/** The rules of the field: what a level starts with, what happens when two bodies meet, and what that is worth. */
final class Belt {
    static final int WIDTH = Header.DEFAULT_WIDTH;
    static final int HEIGHT = Header.DEFAULT_HEIGHT - StatusBar.HEIGHT;
    private static final int MAX_MULTIPLIER = 5;

    /** The steps without a crystal after which the multiplier drops by one. */
    static final int MULTIPLIER_STEPS = 20 * Game.SECOND;

    /** No rock of a new level starts nearer to the ship than this. */
    static final int CLEARING = 150;

    private static final int CLOSE_CALL_GAP = 36;
    private static final int GRACE_STEPS = 20;

    private final World world;
    private final Consumer<News> news;
    private final Set<Button> held = EnumSet.noneOf(Button.class);
    private int multiplier = 1;
    private int multiplierLeft;

    /** Sets the rules in a world of the belt's size. News is told as it happens. */
    Belt(World world, Consumer<News> news) {
        this.world = world;
        this.news = news;
        world.setWrap(true, true);
        world.onTouch(Shot.class, Hazard.class, (shot, hazard) -> shoot(shot, hazard));
        world.onTouch(Bolt.class, Rock.class, (bolt, rock) -> absorb(bolt, rock));
        world.onTouch(Ship.class, Hazard.class, (ship, hazard) -> crash(ship, hazard));
        world.onTouch(Ship.class, Bolt.class, (ship, bolt) -> crash(ship, bolt));
        world.onTouch(Ship.class, Crystal.class, (ship, crystal) -> collect(crystal));
    }

    /** Scatters a level's rocks, of which every second has ore, and starts its patrol. */
    void fill(Level level) {
        RandomGenerator random = world.random(Rock.class);
        double x = ship().map(Ship::centerX).orElse(WIDTH / 2.0);
        double y = ship().map(Ship::centerY).orElse(HEIGHT / 2.0);
        for (int i = 0; i < level.rocks(); i++) {
            // Off the axes, so that no rock hides along an edge for long.
            double direction = 90 * random.nextInt(4) + random.nextDouble(20, 70);
            Rock rock = new Rock(Rock.Size.LARGE, i % 2 == 0, level, direction, random);
            rock.enter(world, x, y);
            while (rock.distanceTo(x, y) < CLEARING) {
                rock.placeCenter(random.nextDouble(WIDTH), random.nextDouble(HEIGHT));
            }
        }
        world.activate(new Patrol(level, news));
    }

    /** Puts a new ship in the middle, under a shield. */
    Ship launch() {
        Ship ship = new Ship(held, news);
        ship.enter(world, WIDTH / 2.0, HEIGHT / 2.0);
        news.accept(new News(News.Kind.ARRIVED, ship));
        return ship;
    }

    void press(Button button) {
        held.add(button);
        ship().ifPresent(ship -> ship.press(button));
    }

    void release(Button button) {
        held.remove(button);
    }

    /** Runs the multiplier down. Call it once for each step of the world. */
    void step() {
        if (multiplier > 1 && !isCleared() && --multiplierLeft == 0) {
            multiplier--;
            multiplierLeft = MULTIPLIER_STEPS;
        }
    }

    /** Calls off the saucers and their bolts. */
    void standDown() {
        world.deactivate(Saucer.class);
        world.forEach(Saucer.class, saucer -> news.accept(new News(News.Kind.WARPED, saucer)));
        world.removeAll(Saucer.class);
        world.removeAll(Bolt.class);
    }

    private void shoot(Shot shot, Hazard hazard) {
        shot.remove();
        Ship ship = ship().orElse(null);
        boolean close = ship != null && ship.shield() == 0 && ship.gapTo(hazard) < CLOSE_CALL_GAP;
        int points = hazard.points() * multiplier * (close ? 2 : 1);
        news.accept(new News(close ? News.Kind.CLOSE_CALL : News.Kind.DESTROYED, hazard, points));
        destroy(hazard, shot.direction);
    }

    private static void absorb(Bolt bolt, Rock rock) {
        if (bolt.gapTo(rock) < 0) {
            bolt.remove();
        }
    }

    private void crash(Ship ship, Body other) {
        if (ship.gapTo(other) >= 0) {
            return;
        }
        if (ship.shield() > 0) {
            // A shield never runs out inside a rock.
            ship.protect(GRACE_STEPS);
            return;
        }
        if (other instanceof Hazard) {
            news.accept(new News(News.Kind.DESTROYED, other));
        }
        destroy(other, ship.bearingOf(other));
        multiplier = 1;
        ship.remove();
        news.accept(new News(News.Kind.DESTROYED, ship));
    }

    private void destroy(Body body, double blow) {
        if (body instanceof Rock rock) {
            rock.split(blow);
        } else if (body instanceof Saucer) {
            new Crystal(body.dx / 4, body.dy / 4).enter(world, body.centerX(), body.centerY());
        }
        body.remove();
    }

    private void collect(Crystal crystal) {
        crystal.remove();
        multiplier = Math.min(multiplier + 1, MAX_MULTIPLIER);
        multiplierLeft = MULTIPLIER_STEPS;
        news.accept(new News(News.Kind.COLLECTED, crystal, Crystal.POINTS * multiplier));
    }

    Optional<Ship> ship() {
        return world.first(Ship.class);
    }

    boolean isCleared() {
        return world.count(Rock.class) == 0;
    }

    int multiplier() {
        return multiplier;
    }

    /** Returns the steps until the multiplier drops. */
    int multiplierLeft() {
        return multiplier == 1 ? 0 : multiplierLeft;
    }
}
