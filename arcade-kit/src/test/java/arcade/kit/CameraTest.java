package arcade.kit;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Area;
import arcade.api.Color;
import arcade.api.Group;
import arcade.api.Rect;
import org.junit.jupiter.api.Test;

class CameraTest {
    private static final Area VIEWPORT = Area.of(0, 16, 320, 176);

    private static final class Runner extends Actor {
        double speed;

        Runner() {
            super(11, 16);
        }

        @Override
        protected void run() {
            move(speed, 0);
        }
    }

    private final World world = new World(2000, 1000, 0);
    private final Camera camera = world.newCamera(VIEWPORT);
    private final Runner runner = world.add(new Runner(), 1000, 500);

    private Group draw(double parallax) {
        Canvas canvas = new Canvas();
        camera.draw(canvas, parallax, parallax, scene -> scene.rect(1000, 500, 4, 4, Color.RED));
        return (Group) canvas.drawables().get(0);
    }

    @Test
    void aFollowedActorStaysOnOnePixelOfTheScreenAtAnySpeed() {
        camera.follow(runner);
        for (int step = 0; step < 300; step++) {
            runner.speed = 0.37 + step % 7 * 0.31;
            world.step();
            assertThat(camera.toScreenX(Canvas.pixel(runner.x()))).isEqualTo(155);
        }
    }

    @Test
    void itStopsAtItsBoundsAndCentresThoseThatAreTooSmall() {
        camera.centerOn(-500, 5000);
        assertThat(camera.view()).isEqualTo(Area.of(0, 824, 320, 176));

        camera.setBounds(Area.of(400, 100, 600, 76));
        assertThat(camera.view()).isEqualTo(Area.of(400, 50, 320, 176));
    }

    @Test
    void itMovesOnlyWhenTheActorLeavesTheDeadZone() {
        camera.setDeadZone(40, 0);
        camera.follow(runner);
        int start = camera.view().x();
        runner.speed = 19;
        world.step();
        assertThat(camera.view().x()).isEqualTo(start);

        world.step();
        assertThat(camera.view().x()).isBetween(start + 17, start + 18);
    }

    @Test
    void smoothingLeavesAShareOfTheWayEvenInAPausedWorld() {
        camera.setSmoothing(0.75);
        camera.follow(runner);
        int start = camera.view().y();
        runner.place(1000, 564);
        world.setPaused(true);
        world.step();
        assertThat(camera.view().y()).isEqualTo(start + 16);

        world.step();
        assertThat(camera.view().y()).isEqualTo(start + 28);
    }

    @Test
    void theSceneIsDrawnWhereToScreenSaysAndAFarLayerMovesLess() {
        camera.centerOn(1000, 500);

        assertThat(draw(1))
                .isEqualTo(Group.of(Rect.of(1000, 500, 4, 4, Color.RED))
                        .withOffset(-840, -396)
                        .withClip(VIEWPORT));
        assertThat(camera.toScreenX(1000)).isEqualTo(160);
        assertThat(camera.toScreenY(500)).isEqualTo(104);
        assertThat(camera.toWorldX(160)).isEqualTo(1000);
        assertThat(camera.toWorldY(104)).isEqualTo(500);
        assertThat(draw(0.25).x()).isEqualTo(-210);
        assertThat(draw(0).y()).isEqualTo(16);
    }

    @Test
    void aShakeMovesThePictureAloneAndDiesDown() {
        Group calm = draw(1);
        Area view = camera.view();
        camera.shake(6);
        world.step();
        assertThat(draw(1)).isNotEqualTo(calm);
        assertThat(camera.view()).isEqualTo(view);

        for (int step = 1; step < 18; step++) {
            world.step();
        }
        assertThat(draw(1)).isEqualTo(calm);
    }
}
