package arcade.games.rocks;

import arcade.api.Header;
import arcade.kit.Game;
import arcade.kit.World;
import arcade.kit.show.StatusBar;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/** The rules of the field: what a level starts with, what happens when two bodies meet, and what that is worth. */
final class Belt {
    static final int WIDTH = Header.DEFAULT_WIDTH;
    static final int HEIGHT = Header.DEFAULT_HEIGHT - StatusBar.HEIGHT;

    /** The steps without a crystal after which the multiplier drops by one. */
    static final int MULTIPLIER_STEPS = 20 * Game.SECOND;

    /** No hazard of a new level starts nearer to a ship than this. */
    static final int CLEARING = 150;

    static final int POD_SHIELD_STEPS = 8 * Game.SECOND;

    private static final int MAX_MULTIPLIER = 5;
    private static final int CLOSE_CALL_GAP = 36;
    private static final int GRACE_STEPS = 20;
    private static final int DENTED_STEPS = 50;

    /** Outlines are drawn a little beyond a body's radius, and a shot that touches one counts. */
    private static final int GRAZE = 3;

    private final World world;
    private final Consumer<GameEvent> events;
    private final List<Stick> sticks = List.of(new Stick(), new Stick());
    private int multiplier = 1;
    private int multiplierLeft;

    /** Sets the rules in a world of the belt's size. Each event is reported as it happens. */
    Belt(World world, Consumer<GameEvent> events) {
        this.world = world;
        this.events = events;
        world.setWrap(true, true);
        world.onTouch(Shot.class, Hazard.class, (shot, hazard) -> shoot(shot, hazard));
        world.onTouch(Bolt.class, Rock.class, (bolt, rock) -> absorb(bolt, rock));
        world.onTouch(Missile.class, BlackHole.class, (missile, hole) -> absorb(missile, hole));
        world.onTouch(Ship.class, Hazard.class, (ship, hazard) -> crash(ship, hazard));
        world.onTouch(Ship.class, Bolt.class, (ship, bolt) -> catchMissile(ship, bolt));
        world.onTouch(Ship.class, BlackHole.class, (ship, hole) -> fallInto(ship, hole));
        world.onTouch(Ship.class, Pickup.class, (ship, pickup) -> collect(ship, pickup));
    }

    /** Lets the ships shoot each other. */
    void allowDuels() {
        world.onTouch(Ship.class, Shot.class, (ship, shot) -> {
            if (shot.owner.player != ship.player && catchMissile(ship, shot)) {
                shot.owner.gun.refund();
            }
        });
    }

    /** Scatters so many of a level's rocks and all else that it has, and starts its saucers and comets. */
    void fill(Level level, int rocks) {
        RandomGenerator random = world.random(Rock.class);
        List<Rock.Material> materials = level.materials();
        for (int i = 0; i < rocks; i++) {
            Rock.Material material = materials.get(i % materials.size());
            Rock.Size size = material == Rock.Material.MAGMA ? Rock.Size.MEDIUM : Rock.Size.LARGE;
            scatter(new Rock(size, material, level, slant(random), random), random);
        }
        for (int i = 0; i < level.mines(); i++) {
            scatter(new Mine(level, slant(random)), random);
        }
        if (level.has(Feature.BLACK_HOLE)) {
            placeBlackHole();
        }
        if (level.has(Feature.MOTHERSHIP)) {
            Mothership mother = new Mothership(level, events);
            scatter(mother, random);
            mother.raisePlates();
            return;
        }
        world.activate(new Patrol(level, events));
        if (level.has(Feature.COMETS)) {
            world.activate(new Shower(level, events));
        }
    }

    /** Returns a direction off the axes, so that nothing hides along an edge for long. */
    private static double slant(RandomGenerator random) {
        return 90 * random.nextInt(4) + random.nextDouble(20, 70);
    }

    private void scatter(Body body, RandomGenerator random) {
        body.enter(world, 0, 0);
        do {
            body.placeCenter(random.nextDouble(WIDTH), random.nextDouble(HEIGHT));
        } while (distanceToShips(body) < CLEARING);
    }

    /** It takes the quarter of the field that is farthest from the ships. None of the four is where a ship starts. */
    private void placeBlackHole() {
        BlackHole hole = new BlackHole();
        hole.enter(world, 0, 0);
        int best = 0;
        double most = 0;
        for (int quarter = 0; quarter < 4; quarter++) {
            placeInQuarter(hole, quarter);
            if (distanceToShips(hole) > most) {
                most = distanceToShips(hole);
                best = quarter;
            }
        }
        placeInQuarter(hole, best);
    }

    private static void placeInQuarter(Body body, int quarter) {
        body.placeCenter(quarter % 2 == 0 ? 140 : WIDTH - 140, quarter < 2 ? 88 : HEIGHT - 88);
    }

    private static double distanceToShips(Body body) {
        return body.nearest(Ship.class)
                .map(ship -> body.distanceTo(ship.centerX(), ship.centerY()))
                .orElse(body.distanceTo(WIDTH / 2.0, HEIGHT / 2.0));
    }

    /** Puts a player's new ship half way down, so far to the right of the middle, under a shield. */
    Ship launch(int player, int offset, double heading) {
        Ship ship = new Ship(player, heading, stick(player), events);
        ship.enter(world, WIDTH / 2.0 + offset, HEIGHT / 2.0);
        events.accept(new GameEvent(GameEvent.Kind.ARRIVED, ship));
        return ship;
    }

    /** Plays one step of the world, and runs the multiplier down. */
    void step() {
        world.step();
        sticks.forEach(Stick::endStep);
        if (multiplier > 1 && !isCleared() && --multiplierLeft == 0) {
            multiplier--;
            multiplierLeft = MULTIPLIER_STEPS;
        }
    }

    /** Removes all that could harm a ship, and stops the spawners. */
    void removeHazards() {
        world.deactivate(Saucer.class);
        world.deactivate(Comet.class);
        world.forEach(Hazard.class, hazard -> events.accept(new GameEvent(GameEvent.Kind.WARPED, hazard)));
        world.removeAll(Hazard.class);
        world.removeAll(Missile.class);
        world.removeAll(BlackHole.class);
        world.removeAll(Blast.class);
    }

    private void shoot(Shot shot, Hazard hazard) {
        if (hazard.isSolid() && shot.gapTo(hazard) < GRAZE) {
            shot.remove();
            shot.owner.gun.refund();
            strike(hazard, shot.direction, shot.owner);
        }
    }

    /** Dents or destroys a hazard, for points if the ship that is the cause is still flying. */
    private void strike(Hazard hazard, double blow, Ship cause) {
        if (hazard.armor > 0) {
            hazard.armor--;
            events.accept(new GameEvent(GameEvent.Kind.DENTED, hazard));
            return;
        }
        boolean close = cause.isAlive() && cause.shield() == 0 && cause.gapTo(hazard) < CLOSE_CALL_GAP;
        int points = cause.isAlive() ? hazard.points() * multiplier * (close ? 2 : 1) : 0;
        events.accept(new GameEvent(
                close ? GameEvent.Kind.CLOSE_CALL : GameEvent.Kind.DESTROYED, hazard, cause.player, points));
        hazard.breakUp(blow);
        if (hazard instanceof Rock rock && rock.material == Rock.Material.MAGMA) {
            new Blast(blast -> detonate(blast, cause)).enter(world, rock.centerX(), rock.centerY());
        }
        hazard.remove();
    }

    private void detonate(Blast blast, Ship cause) {
        for (Hazard hazard : world.all(Hazard.class)) {
            if (hazard.isAlive() && hazard.isSolid() && blast.gapTo(hazard) < 0) {
                strike(hazard, blast.bearingOf(hazard), cause);
            }
        }
        for (Ship ship : ships()) {
            if (blast.gapTo(ship) < -ship.radius && ship.shield() == 0) {
                damage(ship);
            }
        }
    }

    private static void absorb(Missile missile, Body body) {
        if (missile.gapTo(body) < 0) {
            missile.remove();
        }
    }

    private void crash(Ship ship, Hazard hazard) {
        if (!hazard.isSolid() || ship.gapTo(hazard) >= 0) {
            return;
        }
        if (ship.shield() > 0) {
            // A shield never runs out inside a rock.
            ship.protect(GRACE_STEPS);
        } else {
            damage(ship);
            strike(hazard, ship.bearingOf(hazard), ship);
        }
    }

    /** Says whether the missile has done damage. */
    private boolean catchMissile(Ship ship, Missile missile) {
        boolean hits = ship.shield() == 0 && ship.gapTo(missile) < 0;
        if (hits) {
            missile.remove();
            damage(ship);
        }
        return hits;
    }

    private void fallInto(Ship ship, BlackHole hole) {
        if (ship.shield() == 0 && ship.gapTo(hole) < 0) {
            damage(ship);
        }
    }

    private void damage(Ship ship) {
        if (ship.armor > 0) {
            ship.armor--;
            ship.protect(DENTED_STEPS);
            events.accept(new GameEvent(GameEvent.Kind.DENTED, ship));
        } else {
            multiplier = 1;
            ship.remove();
            events.accept(new GameEvent(GameEvent.Kind.DESTROYED, ship));
        }
    }

    private void collect(Ship ship, Pickup pickup) {
        pickup.remove();
        switch (pickup.kind) {
            case CRYSTAL -> {
                multiplier = Math.min(multiplier + 1, MAX_MULTIPLIER);
                multiplierLeft = MULTIPLIER_STEPS;
            }
            case SPREAD -> ship.gun.fitSpread();
            case RAPID -> ship.gun.fitRapid();
            case SHIELD -> ship.protect(POD_SHIELD_STEPS);
        }
        events.accept(new GameEvent(GameEvent.Kind.COLLECTED, pickup, ship.player, Pickup.POINTS * multiplier));
    }

    World world() {
        return world;
    }

    Stick stick(int player) {
        return sticks.get(player - 1);
    }

    List<Ship> ships() {
        return world.all(Ship.class);
    }

    Optional<Ship> ship(int player) {
        for (Ship ship : ships()) {
            if (ship.player == player) {
                return Optional.of(ship);
            }
        }
        return Optional.empty();
    }

    boolean isCleared() {
        return world.count(Rock.class) + world.count(Mothership.class) + world.count(Blast.class) == 0;
    }

    int multiplier() {
        return multiplier;
    }

    /** Returns the steps until the multiplier drops. */
    int multiplierLeft() {
        return multiplier == 1 ? 0 : multiplierLeft;
    }
}
