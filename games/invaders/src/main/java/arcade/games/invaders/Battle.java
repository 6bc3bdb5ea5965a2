package arcade.games.invaders;

import static arcade.kit.Game.SECOND;

import arcade.api.Header;
import arcade.kit.Actor;
import arcade.kit.Answer;
import arcade.kit.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The rules of one wave: who is in it, what the aliens' attacks do, and when it is won or lost. */
final class Battle {
    static final int WIDTH = Header.DEFAULT_WIDTH;
    static final int GROUND = 368;

    /** The steps before the first stride and the first shot. The cannons can already move. */
    static final int OPENING = 3 * SECOND / 2;

    private static final int SKY = 16;

    /** What a player does in a step: -1, 0 or 1 for the way to go, and whether to fire. */
    record Order(int direction, boolean trigger) {}

    /** An edge of the field, which stops shots or bombs. */
    static final class Edge extends Actor {
        Edge() {
            super(WIDTH, SKY);
        }
    }

    private final List<GameEvent> events = new ArrayList<>();
    private final List<Shield> shields = new ArrayList<>();
    private final List<Cannon> cannons;
    private final World world;
    private final Level level;
    private final Formation formation;
    private final Gunnery gunnery;
    private boolean cleared;

    /** Starts a wave against new cannons, player 1's first. */
    Battle(Level level, List<Cannon> cannons, long seed) {
        this.level = level;
        this.cannons = cannons;
        world = new World(WIDTH, Header.DEFAULT_HEIGHT, seed);
        for (Cannon cannon : cannons) {
            world.add(cannon);
        }
        world.add(new Edge(), 0, -SKY);
        world.add(new Edge(), 0, GROUND);
        for (int i = 0; i < 4; i++) {
            shields.add(world.add(new Shield(), 72 + 144 * i, Shield.TOP));
        }
        formation = new Formation(level, events::add);
        formation.addTo(world);
        Boss.Model model = level.plan().boss();
        if (model != null) {
            world.add(new Boss(model, level, events::add));
        }
        gunnery = new Gunnery(world, level, formation, events::add);
        declareAttacks();
    }

    private void declareAttacks() {
        world.onTouch(Bomb.class, Shield.class, (bomb, shield, contact) -> {
            shield.blast(contact.column(), contact.row());
            events.add(GameEvent.at(GameEvent.Kind.SHIELD_CHIPPED, bomb.centerX(), bomb.y() + bomb.height()));
            return Answer.DEAD;
        });
        world.onTouch(Alien.class, Shield.class, (alien, shield, contact) -> {
            if (!alien.isAway()) {
                shield.chip(contact.column(), contact.row());
                return Answer.CONTINUE;
            }
            shield.blast(contact.column(), contact.row());
            formation.kill(alien);
            events.add(GameEvent.of(GameEvent.Kind.DIVER_CRASHED, alien));
            return Answer.DEAD;
        });
        world.onTouch(Bomb.class, Edge.class, (bomb, ground) -> {
            bomb.remove();
            events.add(GameEvent.at(GameEvent.Kind.BOMB_LANDED, bomb.centerX(), GROUND));
        });
        world.onTouch(Bomb.class, Cannon.class, (bomb, cannon) -> {
            bomb.remove();
            cannon.hit();
        });
        world.onTouch(Alien.class, Cannon.class, (alien, cannon) -> cannon.hit());
    }

    /** Advances by one step, and returns what happened in it. It stands still while every cannon is a wreck. */
    List<GameEvent> step(List<Order> orders) {
        List<Cannon> standing = standing();
        if (standing.isEmpty()) {
            return List.of();
        }
        events.clear();
        if (world.steps() == OPENING && boss().isEmpty()) {
            world.activate(formation);
            world.activate(new Bombardment(level, formation, events::add));
            world.activate(new Saucer.Patrol());
        }
        for (Cannon cannon : standing) {
            Order order = orders.get(cannon.player - 1);
            cannon.steer(order.direction());
            if (world.steps() >= OPENING && !cleared) {
                gunnery.fire(cannon, order.trigger());
            }
        }
        world.step();
        world.forEach(Beam.class, this::burn);
        checkOutcome(standing);
        return List.copyOf(events);
    }

    private void burn(Beam beam) {
        for (Cannon cannon : cannons) {
            if (beam.isLive() && beam.overlaps(cannon)) {
                cannon.hit();
            }
        }
    }

    private void checkOutcome(List<Cannon> stood) {
        if (formation.bottom() >= Cannon.TOP
                || boss().filter(boss -> boss.y() + Boss.HEIGHT >= Shield.TOP).isPresent()) {
            stood.forEach(Cannon::wreck);
            events.add(GameEvent.of(GameEvent.Kind.INVADED, stood.get(0)));
            return;
        }
        for (Cannon cannon : stood) {
            if (cannon.isWrecked()) {
                events.add(GameEvent.of(GameEvent.Kind.CANNON_LOST, cannon).by(cannon, 0));
            }
        }
        if (!cleared
                && formation.aliens().isEmpty()
                && boss().isEmpty()
                && !standing().isEmpty()) {
            cleared = true;
            world.deactivate(Actor.class);
            removeProjectiles();
            events.add(GameEvent.at(GameEvent.Kind.CLEARED, WIDTH / 2.0, GROUND));
        }
    }

    /** Puts a new cannon in a wreck's place. If the battle stood still, it goes on with nothing in the air. */
    void replace(Cannon cannon) {
        if (standing().isEmpty()) {
            removeProjectiles();
            formation.aliens().forEach(Alien::recall);
        }
        cannon.replace();
    }

    private void removeProjectiles() {
        world.removeAll(Bomb.class);
        world.removeAll(Beam.class);
        world.removeAll(Shot.class);
        world.removeAll(Saucer.class);
    }

    /** Returns the cannons that are not wrecks. */
    List<Cannon> standing() {
        List<Cannon> standing = new ArrayList<>(cannons);
        standing.removeIf(Cannon::isWrecked);
        return standing;
    }

    int accuracy() {
        return gunnery.accuracy();
    }

    boolean isCleared() {
        return cleared;
    }

    Optional<Boss> boss() {
        return world.first(Boss.class);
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

    List<Cannon> cannons() {
        return cannons;
    }

    List<Shield> shields() {
        return shields;
    }
}
