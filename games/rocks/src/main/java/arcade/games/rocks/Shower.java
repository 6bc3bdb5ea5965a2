package arcade.games.rocks;

import arcade.kit.Randoms;
import arcade.kit.Spawner;
import arcade.kit.geometry.Angles;
import java.util.List;
import java.util.function.Consumer;

/** Sends comets at where a ship is, from the side that is farther from it. */
final class Shower extends Spawner {
    private static final int INSET = 12;

    private final Level level;
    private final Consumer<GameEvent> events;
    private int waited;

    Shower(Level level, Consumer<GameEvent> events) {
        super(Comet.class);
        this.level = level;
        this.events = events;
    }

    @Override
    protected void run() {
        if (world().count(Ship.class) == 0 || ++waited < level.cometSteps()) {
            return;
        }
        waited = 0;
        List<Ship> ships = world().all(Ship.class);
        Ship ship = Randoms.pick(ships, random());
        double x = ship.centerX() > Belt.WIDTH / 2.0 ? INSET : Belt.WIDTH - INSET;
        double y = random().nextDouble(2 * INSET, Belt.HEIGHT - 2 * INSET);
        Comet comet = new Comet(Angles.of(ship.centerX() - x, ship.centerY() - y));
        comet.enter(world(), x, y);
        events.accept(new GameEvent(GameEvent.Kind.ARRIVED, comet));
    }
}
