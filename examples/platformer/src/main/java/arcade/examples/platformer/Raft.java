package arcade.examples.platformer;

import arcade.kit.Canvas;
import arcade.kit.Game;
import arcade.kit.Platform;
import arcade.kit.animation.Ease;
import arcade.kit.formats.MapObject;

/** Travels there and back along a line that is drawn in the map. */
final class Raft extends Platform {
    private final MapObject.Point from;
    private final MapObject.Point to;
    private final double stepsEachWay;

    Raft(MapObject line) {
        super(48, 5);
        from = line.points().get(0);
        to = line.points().get(1);
        stepsEachWay = line.properties().number("seconds", 2) * Game.SECOND;
        setOneWay(true);
        place(from.x(), from.y());
    }

    @Override
    protected void run() {
        double time = 1 - Math.abs(world().steps() / stepsEachWay % 2 - 1);
        // Whole pixels, or a rider would be rounded to other pixels than the raft, and seem to tremble.
        travelTo(
                Canvas.pixel(Ease.IN_OUT.between(from.x(), to.x(), time)),
                Canvas.pixel(Ease.IN_OUT.between(from.y(), to.y(), time)));
    }

    @Override
    protected void draw(Canvas canvas) {
        canvas.sprite("art/raft.png", x(), y());
    }
}
