package arcade.bench.kit;

import arcade.bench.kit.Scene.Box;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.FixtureDef;
import org.jbox2d.dynamics.World;

/** A scene in JBox2D, set for speed: no rotation, friction or continuous detection, and one solver iteration. */
final class JBox2dBoxes implements Runnable {
    /** Faster than 16 or 60, and no mover is slow enough for the engine to drop its bounce. */
    private static final float PIXELS_A_METRE = 4;

    private final World world = new World(new Vec2());
    private int frames;

    JBox2dBoxes(Scene scene) {
        world.setContinuousPhysics(false);
        world.setAllowSleep(false);
        for (Box box : scene.walls) {
            add(box, BodyType.STATIC);
        }
        for (Box box : scene.movers) {
            add(box, BodyType.DYNAMIC);
        }
    }

    private void add(Box box, BodyType type) {
        BodyDef body = new BodyDef();
        body.type = type;
        body.userData = box;
        body.fixedRotation = true;
        body.position.set(metres(box.centerX()), metres(box.centerY()));
        body.linearVelocity.set(metres(60 * box.dx()), metres(60 * box.dy()));
        PolygonShape shape = new PolygonShape();
        shape.setAsBox(metres(box.width() / 2.0), metres(box.height() / 2.0));
        FixtureDef fixture = new FixtureDef();
        fixture.shape = shape;
        fixture.density = 1;
        fixture.friction = 0;
        fixture.restitution = 1;
        world.createBody(body).createFixture(fixture);
    }

    private static float metres(double pixels) {
        return (float) pixels / PIXELS_A_METRE;
    }

    @Override
    public void run() {
        world.step(1 / 60f, 1, 1);
        if (++frames % Scene.SPEED_RESET == 0) {
            for (Body body = world.getBodyList(); body != null; body = body.getNext()) {
                Vec2 velocity = body.getLinearVelocity();
                velocity.normalize();
                velocity.mulLocal(metres(60 * ((Box) body.getUserData()).speed()));
            }
        }
    }
}
