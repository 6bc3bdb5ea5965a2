package arcade.games.invaders;

import static arcade.kit.Game.SECOND;

import arcade.kit.Actor;
import arcade.kit.World;
import java.util.function.Consumer;

/** A ray straight down to the ground, through any shield. A harmless line shows first where it will be. */
final class Beam extends Actor {
    static final int WIDTH = 8;
    static final int WARNING_STEPS = SECOND;
    static final int LIVE_STEPS = SECOND / 3;

    private final Consumer<GameEvent> events;
    private int age;

    private Beam(int height, Consumer<GameEvent> events) {
        super(WIDTH, height);
        this.events = events;
    }

    /** Aims one down from a point, in the nearest column of text cells. */
    static void aim(World world, double x, int top, Consumer<GameEvent> events) {
        Beam beam = world.add(new Beam(Battle.GROUND - top, events), Math.floor(x / WIDTH) * WIDTH, top);
        events.accept(GameEvent.of(GameEvent.Kind.BEAM_AIMED, beam));
    }

    @Override
    protected void run() {
        if (++age == WARNING_STEPS) {
            events.accept(GameEvent.at(GameEvent.Kind.BEAM_FIRED, centerX(), Battle.GROUND));
        } else if (age == WARNING_STEPS + LIVE_STEPS) {
            remove();
        }
    }

    boolean isLive() {
        return age >= WARNING_STEPS;
    }
}
