package arcade.games.rocks;

import arcade.api.Color;
import arcade.api.SeededRandom;
import arcade.api.Sound;
import arcade.api.Text;
import arcade.kit.Canvas;
import arcade.kit.geometry.Angles;
import arcade.kit.pool.Particles;
import arcade.kit.show.Caption;
import arcade.kit.show.ClassicGame;
import arcade.kit.show.Effects;
import arcade.kit.show.Loop;
import arcade.kit.show.StatusBar;
import java.util.random.RandomGenerator;

/** The sounds and effects for what happens in the {@link Belt}, and what lies behind it: the sky and the captions. */
final class Feedback {
    private static final int CAPTION_TOP = 3 * Text.CELL_HEIGHT;

    private final ClassicGame game;
    private final Effects effects;
    private final Particles exhaust = new Particles(Belt.WIDTH, Belt.HEIGHT, 0);
    private final RandomGenerator random = SeededRandom.of(0);
    private final Loop engine;
    private final Loop siren;
    private final Loop music;
    private final Caption caption;
    private int multiplier = 1;
    private int stage;

    Feedback(ClassicGame game) {
        this.game = game;
        effects = game.effects();
        engine = new Loop(game);
        siren = new Loop(game);
        music = new Loop(game);
        caption = new Caption(game, CAPTION_TOP);
    }

    /** Changes to a level's sky and music, and names what is new in it. */
    void introduce(String title, Level level) {
        Feature feature = level.highlight().orElse(null);
        introduce(feature == null ? title : title + ": " + feature.title(), feature == null ? "" : feature.hint, level);
    }

    void introduce(String title, String detail, Level level) {
        stage = level.stage();
        music.playMusic(Music.of(stage));
        caption(title, detail, Color.CYAN);
    }

    void caption(String title, String detail, Color color) {
        caption.show(title, detail, color);
    }

    void stopMusic() {
        music.stop();
    }

    void announce(GameEvent event) {
        Body body = event.body();
        double x = body.centerX();
        switch (event.kind()) {
            case FIRED -> game.playAt(x, body instanceof Ship ? Sounds.SHOT : Sounds.BOLT);
            case MISFIRED -> game.playAt(x, Sounds.CLICK);
            case ARRIVED -> {
                game.playAt(x, body instanceof Comet ? Sounds.ALARM : Sounds.ARRIVE);
                burst(body, 14, Art.colorOf(body));
            }
            case WARPED -> {
                game.playAt(x, Sounds.WARP);
                burst(body, 10, Art.colorOf(body));
            }
            case DENTED -> {
                game.playAt(x, body instanceof Ship ? Sounds.CRACK : Sounds.CLANG);
                burst(body, body instanceof Ship ? 18 : 5, Art.colorOf(body));
            }
            case DESTROYED, CLOSE_CALL -> explode(body);
            case COLLECTED -> collected((Pickup) body);
        }
    }

    void showPoints(GameEvent event) {
        Body body = event.body();
        if (body instanceof Pickup pickup && pickup.kind != Pickup.Kind.CRYSTAL) {
            return;
        }
        boolean close = event.kind() == GameEvent.Kind.CLOSE_CALL;
        if (close) {
            game.playAt(body.centerX(), Sounds.CLOSE_CALL);
        }
        Color color = close ? Color.ORANGE : body instanceof Pickup ? Color.YELLOW : Color.WHITE;
        effects.popUp("+" + event.points() + (close ? "!" : ""), body.centerX(), body.centerY(), color);
    }

    private void collected(Pickup pickup) {
        burst(pickup, 12, Art.colorOf(pickup));
        if (pickup.kind == Pickup.Kind.CRYSTAL) {
            game.playAt(pickup.centerX(), Sound.play(Sounds.CRYSTAL).withPitch(0.875 + 0.125 * multiplier));
        } else {
            game.playAt(pickup.centerX(), Sounds.POD);
            effects.popUp(pickup.kind.name(), pickup.centerX(), pickup.centerY(), Art.colorOf(pickup));
        }
    }

    /** Keeps the loops and the exhaust up to date. */
    void follow(Belt belt) {
        exhaust.step();
        boolean flying = false;
        boolean burning = false;
        for (Ship ship : belt.ships()) {
            flying = true;
            if (ship.isBurning()) {
                burning = true;
                trail(ship);
            }
        }
        engine.playIf(burning, Sound.loop(Sounds.ENGINE));
        siren.playIf(flying && belt.world().count(Saucer.class) > 0, Sound.loop(Sounds.SIREN));
        if (flying && belt.multiplier() < multiplier) {
            game.play(Sounds.DROP);
        }
        multiplier = belt.multiplier();
    }

    void drawBack(Canvas canvas) {
        canvas.add(Sky.sprite(stage));
        caption.draw(canvas);
        exhaust.draw(canvas);
    }

    private void trail(Ship ship) {
        double back = ship.heading() + 180;
        exhaust.emit(
                ship.centerX() + 16 * Angles.cos(back),
                ship.centerY() + 16 * Angles.sin(back),
                back + random.nextDouble(-18, 18),
                random.nextDouble(1, 2.2),
                random.nextInt(8, 18),
                2,
                random.nextBoolean() ? Color.ORANGE : Color.GOLD);
    }

    private void explode(Body body) {
        Color color = Art.colorOf(body);
        if (body instanceof Ship || body instanceof Mothership) {
            game.playAt(body.centerX(), Sounds.WRECK);
            burst(body, 20 + 2 * body.radius, color);
            Shard.scatter(body, color, 100);
            effects.flash(body instanceof Ship ? Color.RED : Color.WHITE);
            effects.shake(7);
        } else if (body instanceof Saucer || (body instanceof Rock rock && rock.material == Rock.Material.MAGMA)) {
            game.playAt(body.centerX(), Sounds.BLAST);
            burst(body, 36, color);
            Shard.scatter(body, color, 40);
            effects.flash(color);
            effects.shake(4);
        } else {
            game.playAt(body.centerX(), Sound.play(Sounds.CRACK).withPitch(1.7 - body.radius / 34.0));
            burst(body, 4 + body.radius / 3, color);
            Shard.scatter(body, color, 20);
            if (body.radius >= Rock.Size.LARGE.radius) {
                effects.shake(2);
            }
        }
    }

    private void burst(Body body, int count, Color color) {
        effects.burst(body.centerX(), body.centerY() + StatusBar.HEIGHT, count, color, color, Color.WHITE);
    }
}
