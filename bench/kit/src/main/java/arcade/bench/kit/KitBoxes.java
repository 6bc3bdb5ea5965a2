package arcade.bench.kit;

import arcade.bench.kit.Scene.Box;
import arcade.kit.Actor;
import arcade.kit.World;

/** A scene in the kit, written as a game would write it. */
final class KitBoxes implements Runnable {
    private final World world;

    static final class Wall extends Actor {
        Wall(Box box) {
            super(box.width(), box.height());
        }
    }

    static final class Mover extends Actor {
        double dx;
        double dy;

        Mover(Box box) {
            super(box.width(), box.height());
            dx = box.dx();
            dy = box.dy();
        }

        @Override
        protected void run() {
            move(dx, dy);
        }
    }

    KitBoxes(Scene scene) {
        world = new World(scene.side, scene.side, 0);
        world.onTouch(Mover.class, Actor.class, (mover, other, contact) -> {
            mover.dx = contact.bounceX(mover.dx);
            mover.dy = contact.bounceY(mover.dy);
            return contact.slide();
        });
        for (Box box : scene.walls) {
            world.add(new Wall(box), box.x(), box.y());
        }
        for (Box box : scene.movers) {
            world.add(new Mover(box), box.x(), box.y());
        }
    }

    @Override
    public void run() {
        world.step();
    }
}
