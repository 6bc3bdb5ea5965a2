package arcade.examples.platformer;

import arcade.api.Sprite;
import arcade.kit.Body;
import arcade.kit.Canvas;
import arcade.kit.formats.Aseprite;
import arcade.kit.formats.MapLayer;

/** Walks to and fro, and turns at a wall or an edge. */
final class Beetle extends Body {
    static final Aseprite SHEET = Aseprite.read(Beetle.class, "art/beetle.json");

    private final MapLayer ground;
    private int way = -1;

    Beetle(MapLayer ground) {
        super(12, 8);
        this.ground = ground;
    }

    @Override
    protected void run() {
        setSpeedX(0.5 * way);
        moveWithGravity();
        int column = (int) (centerX() + way * width() / 2.0) / Platformer.TILE;
        int row = (int) (y() + height()) / Platformer.TILE;
        if (wasStoppedX() || (isOnGround() && ground.tile(column, row).isEmpty())) {
            way = -way;
        }
    }

    @Override
    protected void draw(Canvas canvas) {
        Sprite sprite = SHEET.animation("walk").at(world().steps());
        canvas.sprite(sprite.withFlip(way < 0, false), centerX(), y() + height());
    }
}
