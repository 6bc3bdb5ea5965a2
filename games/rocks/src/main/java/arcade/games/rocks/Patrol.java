package arcade.games.rocks;

import arcade.kit.Spawner;
import java.util.function.Consumer;

/** Sends one saucer at a time, far from a ship. Hunters come in later levels, and for those who linger in any. */
final class Patrol extends Spawner {
    /** How far from the sides a saucer comes and goes. */
    static final int INSET = 24;

    /** The freighters that an early level sends before its first hunter. */
    private static final int PATIENCE = 4;

    private final Level level;
    private final Consumer<GameEvent> events;
    private int waited;
    private int sent;

    Patrol(Level level, Consumer<GameEvent> events) {
        super(Saucer.class);
        this.level = level;
        this.events = events;
    }

    @Override
    protected void run() {
        Ship ship = world().first(Ship.class).orElse(null);
        if (ship == null || count() > 0 || ++waited < level.saucerSteps()) {
            return;
        }
        waited = 0;
        boolean hunter = level.has(Feature.HUNTERS) ? sent % 2 == 0 : sent >= PATIENCE;
        sent++;
        int direction = random().nextBoolean() ? 1 : -1;
        double y = (ship.centerY() + Belt.HEIGHT / 2.0 + random().nextDouble(-60, 60)) % Belt.HEIGHT;
        Saucer saucer = new Saucer(hunter, direction, level, events);
        saucer.enter(world(), direction > 0 ? INSET : Belt.WIDTH - INSET, y);
        events.accept(new GameEvent(GameEvent.Kind.ARRIVED, saucer));
    }
}
