package arcade.games.invaders;

import static arcade.kit.Game.SECOND;

import arcade.kit.Actor;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A great ship that strides from side to side, and sinks until it lands. Its two guns aim bombs. Once both are gone its
 * eye opens, which throws fans of bombs and is the only part that can be hurt.
 */
final class Boss extends Actor {
    static final int WIDTH = 128;
    static final int HEIGHT = 48;
    static final int POINTS = 1000;
    static final int GUN_POINTS = 200;
    static final int HIT_POINTS = 20;

    private static final int TOP = 48;
    private static final double FAN_SLANT = 0.36;

    /** The ships. */
    enum Model {
        MOTHERSHIP,
        /** Also aims beams at the cannons. */
        QUEEN
    }

    /** What can be hurt, and where its left edge is on the ship. */
    enum Part {
        LEFT_GUN(0),
        EYE(48),
        RIGHT_GUN(96);

        static final int WIDTH = 32;
        static final List<Part> ALL = List.of(values());

        final int offset;

        Part(int offset) {
            this.offset = offset;
        }
    }

    final Model model;
    private final Level level;
    private final Consumer<GameEvent> events;
    private final Map<Part, Integer> strength = new EnumMap<>(Part.class);
    private int heading = 1;
    private int turns;
    private int volleys;
    private int hurtAt = -SECOND;

    Boss(Model model, Level level, Consumer<GameEvent> events) {
        super(WIDTH, HEIGHT);
        this.model = model;
        this.level = level;
        this.events = events;
        for (Part part : Part.ALL) {
            strength.put(part, level.gunHits() * (part == Part.EYE ? 2 : 1));
        }
        place((Battle.WIDTH - WIDTH) / 2.0, TOP);
    }

    @Override
    protected void run() {
        int now = world().steps();
        if (now > Battle.OPENING && now % strideSteps() == 0) {
            stride();
        }
        if (now < level.calmSteps()) {
            return;
        }
        if (now % (level.bombSteps() * (isOpen() ? 2 : 1) + 10) == 0) {
            fire();
        }
        if (model == Model.QUEEN && now % (5 * level.bombSteps()) == 0) {
            Beam.aim(world(), target(), (int) y() + HEIGHT, events);
        }
    }

    private void stride() {
        double x = x() + heading * Formation.STRIDE;
        if (x >= Formation.MARGIN && x + WIDTH <= Battle.WIDTH - Formation.MARGIN) {
            place(x, y());
            return;
        }
        heading = -heading;
        if (++turns % 2 == 0) {
            place(x(), y() + Formation.DROP);
            events.accept(GameEvent.at(GameEvent.Kind.DROPPED, centerX(), y() + HEIGHT));
        }
    }

    private void fire() {
        double y = y() + HEIGHT - 8;
        volleys++;
        if (isOpen()) {
            // Three and four bombs by turns, so that no place is safe from both.
            int count = 3 + volleys % 2;
            for (int i = 0; i < count; i++) {
                Bomb.drop(world(), level, Species.POD, centerX(), y, FAN_SLANT * (i - (count - 1) / 2.0));
            }
        } else {
            Part gun = isAlive(Part.LEFT_GUN) && (volleys % 2 == 0 || !isAlive(Part.RIGHT_GUN))
                    ? Part.LEFT_GUN
                    : Part.RIGHT_GUN;
            Bomb.aim(world(), level, centerOf(gun), y, target());
        }
        events.accept(GameEvent.of(GameEvent.Kind.BOMB_DROPPED, this));
    }

    private double target() {
        return Cannon.nearestX(world(), centerX());
    }

    /** Takes a shot at an x, and returns the part that it hurt, if any. */
    Optional<Part> hit(double x) {
        for (Part part : Part.ALL) {
            if (isExposed(part) && Math.abs(x - centerOf(part)) <= Part.WIDTH / 2.0 + 1) {
                strength.put(part, strength(part) - 1);
                hurtAt = world().steps();
                return Optional.of(part);
            }
        }
        return Optional.empty();
    }

    private int strength(Part part) {
        return strength.getOrDefault(part, 0);
    }

    boolean isAlive(Part part) {
        return strength(part) > 0;
    }

    boolean isExposed(Part part) {
        return isAlive(part) && (part != Part.EYE || isOpen());
    }

    private boolean isOpen() {
        return !isAlive(Part.LEFT_GUN) && !isAlive(Part.RIGHT_GUN);
    }

    double centerOf(Part part) {
        return x() + part.offset + Part.WIDTH / 2.0;
    }

    int strideSteps() {
        return isOpen() ? 5 : 7;
    }

    /** Returns 1 while it goes right, and -1 for left. */
    int heading() {
        return heading;
    }

    /** Returns the hits that it can still take. */
    int hitsLeft() {
        return strength(Part.LEFT_GUN) + strength(Part.EYE) + strength(Part.RIGHT_GUN);
    }

    int hitsInAll() {
        return 4 * level.gunHits();
    }

    int stepsSinceHurt() {
        return world().steps() - hurtAt;
    }
}
