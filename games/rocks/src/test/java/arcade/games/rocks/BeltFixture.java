package arcade.games.rocks;

import arcade.api.Button;
import arcade.games.rocks.Rock.Material;
import arcade.games.rocks.Rock.Size;
import arcade.kit.World;
import java.util.ArrayList;
import java.util.List;

/** An empty belt with one ship in the middle, pointing up, and ways to play in it. */
abstract class BeltFixture {
    static final Level FIRST = new Level(1);

    final World world = new World(Belt.WIDTH, Belt.HEIGHT, 1);
    final List<GameEvent> events = new ArrayList<>();
    final Belt belt = new Belt(world, events::add);
    final Ship ship = belt.launch(1, 0, 270);

    /** Puts a rock at rest, so far to the right of the ship and below it. */
    final Rock rock(Size size, Material material, double right, double down) {
        Rock rock = new Rock(size, material, FIRST, 0, world.random(Rock.class));
        rock.dx = 0;
        return put(rock, right, down);
    }

    final <B extends Body> B put(B body, double right, double down) {
        body.enter(world, ship.centerX() + right, ship.centerY() + down);
        return body;
    }

    final void hit(Body body) {
        new Shot(ship, 0).enter(world, body.centerX(), body.centerY());
        step(1);
    }

    final void fetch(Pickup.Kind kind) {
        put(new Pickup(kind), 60, 0);
        step(20);
    }

    final void fire() {
        hold(Button.A, 1);
        step(40);
    }

    final List<Integer> points() {
        return events.stream()
                .map(GameEvent::points)
                .filter(points -> points > 0)
                .toList();
    }

    final long count(GameEvent.Kind kind) {
        return events.stream().filter(item -> item.kind() == kind).count();
    }

    final void hold(Button button, int steps) {
        belt.stick(1).press(button);
        step(steps);
        belt.stick(1).release(button);
    }

    final void step(int steps) {
        for (int i = 0; i < steps; i++) {
            belt.step();
        }
    }
}
