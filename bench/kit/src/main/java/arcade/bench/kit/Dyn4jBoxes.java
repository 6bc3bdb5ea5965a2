package arcade.bench.kit;

import arcade.bench.kit.Scene.Box;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.dynamics.ContinuousDetectionMode;
import org.dyn4j.dynamics.Settings;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;
import org.dyn4j.world.World;

/** A scene in dyn4j, set for speed: no rotation, friction or continuous detection, and one solver iteration. */
final class Dyn4jBoxes implements Runnable {
    /** The fastest of the scales from 4 to 128: it sets the margin by which a body may move before it is sorted anew. */
    private static final double PIXELS_A_METRE = 60;

    private final World<Body> world;
    private int frames;

    Dyn4jBoxes(Scene scene) {
        world = new World<>(scene.walls.size() + scene.movers.size(), 1);
        world.setGravity(0, 0);
        Settings settings = world.getSettings();
        settings.setContinuousDetectionMode(ContinuousDetectionMode.NONE);
        settings.setVelocityConstraintSolverIterations(1);
        settings.setPositionConstraintSolverIterations(1);
        settings.setAtRestDetectionEnabled(false);
        for (Box box : scene.walls) {
            add(box, MassType.INFINITE);
        }
        for (Box box : scene.movers) {
            add(box, MassType.FIXED_ANGULAR_VELOCITY);
        }
    }

    private void add(Box box, MassType mass) {
        Body body = new Body();
        BodyFixture fixture =
                body.addFixture(Geometry.createRectangle(box.width() / PIXELS_A_METRE, box.height() / PIXELS_A_METRE));
        fixture.setFriction(0);
        fixture.setRestitution(1);
        fixture.setRestitutionVelocity(0);
        body.setMass(mass);
        body.setUserData(box);
        body.translate(box.centerX() / PIXELS_A_METRE, box.centerY() / PIXELS_A_METRE);
        body.setLinearVelocity(60 * box.dx() / PIXELS_A_METRE, 60 * box.dy() / PIXELS_A_METRE);
        world.addBody(body);
    }

    @Override
    public void run() {
        world.step(1);
        if (++frames % Scene.SPEED_RESET == 0) {
            for (Body body : world.getBodies()) {
                body.getLinearVelocity().setMagnitude(60 * ((Box) body.getUserData()).speed() / PIXELS_A_METRE);
            }
        }
    }
}
