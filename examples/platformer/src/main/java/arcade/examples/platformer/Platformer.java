package arcade.examples.platformer;

import arcade.api.Area;
import arcade.api.Button;
import arcade.api.Color;
import arcade.api.Header;
import arcade.api.Resource;
import arcade.api.Wave;
import arcade.kit.Actor;
import arcade.kit.Answer;
import arcade.kit.Body;
import arcade.kit.Camera;
import arcade.kit.Canvas;
import arcade.kit.Contact;
import arcade.kit.Game;
import arcade.kit.Walls;
import arcade.kit.World;
import arcade.kit.formats.MapLayer;
import arcade.kit.formats.MapObject;
import arcade.kit.formats.TiledMap;
import arcade.kit.show.Effects;
import arcade.kit.show.Jingles;
import arcade.kit.show.StatusBar;
import arcade.kit.show.Tones;
import java.util.ArrayList;
import java.util.List;

/** A fox runs home through a level that is made in Tiled. */
public final class Platformer extends Game {
    static final int TILE = 16;

    private static final String LEVEL = "maps/level.tmx";
    private static final Header HEADER = Header.game(MAGIC, "platformer", "Platformer")
            .withDescription("Get the fox home before dark.")
            .withScreen(320, 192)
            .withControl("Run", Button.LEFT, Button.RIGHT)
            .withControl("Jump", Button.A)
            .withControl("Drop", Button.DOWN)
            .withLatchedDirections(Button.LEFT, Button.RIGHT);

    private static final class Den extends Actor {
        Den(MapObject door) {
            super((int) door.width(), (int) door.height());
        }
    }

    private final Effects effects = new Effects(HEADER);
    private final StatusBar status = new StatusBar(HEADER);
    private TiledMap map;
    private Camera camera;
    private double startX;
    private double startY;
    MapLayer ground;
    int lives = 3;

    @Override
    public Header getHeader() {
        return HEADER;
    }

    @Override
    protected List<Resource> resources() {
        List<Resource> all = new ArrayList<>(Jingles.resources());
        all.addAll(TiledMap.read(Platformer.class, LEVEL).resources());
        all.addAll(List.of(
                Fox.SHEET.resource(),
                Beetle.SHEET.resource(),
                Resource.tones("jump", Tones.fading(Wave.PULSE, 280, 620, 130, 0.3)),
                Resource.tones("bounce", Tones.fading(Wave.TRIANGLE, 160, 900, 260, 0.8)),
                Resource.tones("ouch", Tones.fading(Wave.SAW, 500, 60, 450, 0.5))));
        return all;
    }

    @Override
    protected void start() {
        map = TiledMap.read(Platformer.class, LEVEL);
        ground = map.layer("ground");
        World world = newWorld(map.width(), map.height());
        camera = world.newCamera(Area.of(0, StatusBar.HEIGHT, 320, 192 - StatusBar.HEIGHT));
        camera.setDeadZone(24, 40);
        camera.setSmoothing(0.85);
        effects.setCamera(world, camera);

        world.add(ground.walls(tile -> !tile.type().equals("ledge")));
        world.add(ground.walls(tile -> tile.type().equals("ledge"))).setOneWay(true);
        map.layer("actors").objects().forEach(this::spawn);

        world.solid(Fox.class, Raft.class);
        world.onTouch(Body.class, Walls.class, (body, walls, contact) -> touchTile(body, contact));
        world.onTouch(Fox.class, Beetle.class, (fox, beetle) -> meet(fox, beetle));
        world.onTouch(Fox.class, Den.class, (fox, den) -> arrive(fox));
    }

    private void spawn(MapObject object) {
        switch (object.type()) {
            case "fox" -> {
                startX = object.x();
                startY = object.y();
                spawnFox();
            }
            case "beetle" -> stand(new Beetle(ground), object.x(), object.y());
            case "raft" -> world().add(new Raft(object));
            case "den" -> world().add(new Den(object), object.x(), object.y());
            default -> throw new IllegalArgumentException(object + " is nothing that this game knows");
        }
    }

    private void spawnFox() {
        camera.follow(stand(new Fox(this), startX, startY));
    }

    private Body stand(Body body, double x, double y) {
        return world().add(body, x - body.width() / 2.0, y - body.height());
    }

    /** A tile's class, which is set in the tileset, says what it does. */
    private Answer touchTile(Body body, Contact contact) {
        int column = contact.column();
        int row = contact.row();
        String type = ground.tile(column, row).orElseThrow().type();
        if (type.equals("earth") || type.equals("ledge")) {
            return contact.slide();
        }
        double x = (column + 0.5) * TILE;
        switch (body instanceof Fox ? type : "") {
            case "coin" -> {
                ground.setTile(column, row, null);
                reward(10, x, (row + 0.5) * TILE, Color.YELLOW);
                play(Jingles.SELECT);
            }
            case "lamp" -> {
                ground.setTile(column, row, map.tile("lit lamp"));
                startX = x;
                startY = (row + 1) * TILE;
                effects.burst(x, row * TILE, 10, Color.CREAM);
                play(Jingles.START);
            }
            case "spring" -> {
                body.setSpeedY(-8.2);
                play("bounce");
            }
            case "water" -> hurt(body);
            default -> {}
        }
        return Answer.CONTINUE;
    }

    private void meet(Fox fox, Beetle beetle) {
        if (fox.speedY() > 0 && !fox.isOnGround()) {
            beetle.remove();
            fox.setSpeedY(-4.5);
            reward(50, beetle.centerX(), beetle.y(), Color.RED);
            camera.shake(2);
            play("bounce");
        } else {
            hurt(fox);
        }
    }

    private void reward(int points, double x, double y, Color color) {
        addScore(points);
        effects.burst(x, y, 4, color, Color.WHITE);
    }

    private void hurt(Body fox) {
        fox.remove();
        effects.burst(fox.centerX(), fox.y(), 16, Color.ORANGE, Color.CREAM);
        camera.shake(5);
        play("ouch");
        after(SECOND, --lives > 0 ? this::spawnFox : this::gameOver);
    }

    private void arrive(Fox fox) {
        fox.remove();
        int bonus = 100 * lives + 5 * Math.max(0, 120 - steps() / SECOND);
        addScore(bonus);
        effects.banner("HOME!", "BONUS " + bonus, Color.YELLOW, 2 * SECOND);
        play(Jingles.LEVEL_CLEAR);
        after(2 * SECOND, this::gameOver);
    }

    @Override
    protected void step() {
        effects.step();
    }

    @Override
    protected void draw(Canvas canvas) {
        map.draw(canvas, camera, steps(), "actors", world()::draw);
        effects.draw(canvas);
        status.draw(canvas, this, 0, lives);
    }
}
