package arcade.games.summit;

import arcade.api.Area;
import arcade.api.Color;
import arcade.api.Sprite;
import arcade.games.summit.Thing.Kind;
import arcade.kit.Actor;
import arcade.kit.Camera;
import arcade.kit.Canvas;
import arcade.kit.Game;
import arcade.kit.World;
import arcade.kit.formats.MapLayer;
import arcade.kit.formats.TiledMap;
import arcade.kit.pool.Particles;
import java.util.Locale;

/** The picture of a {@link Climb}: its map through a camera that looks ahead, the climber, the flood and the captions. */
final class StageView {
    private static final int LOOK_AHEAD = 36;

    /** How far the climber rises before the camera follows, so that a jump keeps the ground in view. */
    private static final int FREE_RISE = 56;

    private static final int TITLE_STEPS = 2 * Game.SECOND;
    private static final int SIGN_REACH = 40;
    private static final int FLOOD_TILE = 48;
    private static final Color LAVA = Color.rgb(0xc02c20);
    private static final Color SNOW = Color.rgb(0xe6eeff);

    /** The point that the camera follows. */
    private static final class Focus extends Actor {
        Focus() {
            super(2, 2);
        }
    }

    private final SummitGame game;
    private final TiledMap map;
    private final Climb climb;
    private final Camera camera;
    private final Focus focus = new Focus();
    private final Particles dust;
    private int ahead;
    private double footing;
    private String result = "";

    /** How far the climber, whom the rules stop at the flag, is drawn below that place on the way to the ground. */
    private double settled;

    StageView(SummitGame game, TiledMap map, Climb climb) {
        this.game = game;
        this.map = map;
        this.climb = climb;
        World world = game.newWorld(map.width(), map.height());
        world.add(focus, 0, 0);
        camera = world.newCamera(Area.of(0, Hud.HEIGHT, SummitGame.WIDTH, SummitGame.HEIGHT - Hud.HEIGHT));
        camera.setDeadZone(8, 16);
        camera.setSmoothing(0.86);
        game.effects().setCamera(world, camera);
        dust = new Particles(map.width(), map.height(), Tile.SIZE);
        dust.setDrag(0.08);
        centerCamera();
    }

    void centerCamera() {
        ahead = LOOK_AHEAD / 2;
        footing = climb.climber().y();
        placeFocus();
        camera.follow(focus);
    }

    private void placeFocus() {
        Climber climber = climb.climber();
        boolean held = climber.isOnGround() || climber.isClinging();
        footing = held ? climber.y() : Math.max(climber.y(), Math.min(footing, climber.y() + FREE_RISE));
        focus.place(climber.x() + ahead, footing - 3 * Tile.SIZE / 2.0);
    }

    void step() {
        Climber climber = climb.climber();
        if (Math.abs(climber.speedX()) > Climber.RUN / 2) {
            ahead = Math.max(-LOOK_AHEAD, Math.min(LOOK_AHEAD, ahead + climber.facing()));
        }
        placeFocus();
        dust.step();
        MapLayer cover = map.layer("cover");
        if (cover.isVisible()
                && cover.tile(Tile.cell(climber.x()), Tile.lastCell(climber.y()))
                        .isPresent()) {
            cover.setVisible(false);
            game.play(Sounds.SECRET);
        }
        for (int i = 0; i < 3 && climb.state() == Climb.State.ARRIVED; i++) {
            settled += climb.blocks(climber.box().moved(0, settled + 1)) || settled > SummitGame.HEIGHT ? 0 : 1;
        }
    }

    /** Throws specks evenly over an arc of so many degrees about straight up. */
    void puff(double x, double y, int count, int arc, Color color) {
        for (int i = 0; i < count; i++) {
            dust.emit(x, y, 270 + arc * ((i + 0.5) / count - 0.5), i % 2 == 0 ? 1.4 : 0.9, 16, 2, color);
        }
    }

    void removeTile(double x, double y) {
        map.layer("ground").setTile(Tile.cell(x), Tile.cell(y), null);
    }

    void showResult(String line) {
        result = line;
    }

    void draw(Canvas canvas, int number) {
        map.draw(
                canvas,
                camera,
                game.steps(),
                "things",
                scene -> new ThingView(scene, climb, game.steps()).draw(camera.view()));
        camera.draw(canvas, scene -> {
            dust.draw(scene);
            drawClimber(scene);
            drawFlood(scene);
        });
        String title = Level.name(number).toUpperCase(Locale.ROOT);
        if (!result.isEmpty()) {
            Hud.card(canvas, number == Level.COUNT ? "THE BEACON IS LIT" : title + " CLEAR", result);
        } else if (climb.time() < TITLE_STEPS) {
            Hud.card(canvas, title, climb.level().first(Kind.SIGN).text());
        } else {
            drawSign(canvas);
        }
    }

    private void drawSign(Canvas canvas) {
        for (Thing thing : climb.level().things()) {
            if (thing.kind() == Kind.SIGN
                    && thing.home().grown(SIGN_REACH).overlaps(climb.climber().box())) {
                Hud.caption(canvas, thing.text());
            }
        }
    }

    private void drawClimber(Canvas canvas) {
        Climber climber = climb.climber();
        if (climb.state() == Climb.State.FALLEN) {
            return;
        }
        double y = climber.y() + settled;
        Sprite sprite = Art.CLIMBER.animation(pose(climber)).at(game.steps());
        canvas.sprite(sprite.withFlip(climber.facing() < 0, false), climber.x(), y);
        if (climber.hasFeather()) {
            Art.glow(canvas, climber.x(), y - 8);
            canvas.sprite(Art.THINGS.animation("feather").at(game.steps()), climber.x() - 9 * climber.facing(), y - 6);
        }
    }

    private String pose(Climber climber) {
        if (climb.state() == Climb.State.ARRIVED) {
            return "cheer";
        } else if (climber.isClinging()) {
            return "cling";
        } else if (climber.isOnGround() || climber.speedY() == 0) {
            return Math.abs(climber.speedX()) > 0.3 ? "run" : "idle";
        }
        return climber.speedY() < 0 ? "jump" : "fall";
    }

    private void drawFlood(Canvas canvas) {
        Flood flood = climb.level().flood();
        if (!flood.exists()) {
            return;
        }
        Area view = camera.view().intersection(Area.of(0, 0, map.width(), map.height()));
        int right = view.x() + view.width();
        int bottom = view.y() + view.height();
        if (flood.isLava()) {
            int top = Canvas.pixel(-climb.front()) - 8;
            canvas.rect(view.x(), top + FLOOD_TILE, view.width(), Math.max(0, bottom - top), LAVA);
            for (int x = 0; x < right; x += FLOOD_TILE) {
                canvas.sprite(Art.FLOODS.animation("lava").at(game.steps()), x, top);
            }
        } else {
            int left = Canvas.pixel(climb.front()) + 6 - FLOOD_TILE;
            canvas.rect(view.x(), view.y(), Math.max(0, left - view.x()), view.height(), SNOW);
            for (int y = game.steps() % FLOOD_TILE - FLOOD_TILE; y < bottom; y += FLOOD_TILE) {
                canvas.sprite(Art.FLOODS.animation("avalanche").at(game.steps()), left, y);
            }
        }
    }
}
