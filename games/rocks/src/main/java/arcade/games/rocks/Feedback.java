package arcade.games.rocks;

import arcade.api.Color;
import arcade.api.SeededRandom;
import arcade.api.Sound;
import arcade.kit.Canvas;
import arcade.kit.geometry.Angles;
import arcade.kit.pool.Particles;
import arcade.kit.show.ClassicGame;
import arcade.kit.show.Effects;
import arcade.kit.show.Gauge;
import arcade.kit.show.Loop;
import arcade.kit.show.StatusBar;
import java.util.random.RandomGenerator;

/** The sound and sparkle for what happens in the {@link Belt}, and the note in the status bar. */
final class Feedback {
    private static final int GAUGE = 5;

    private final ClassicGame game;
    private final Effects effects;
    private final Particles exhaust = new Particles(Belt.WIDTH, Belt.HEIGHT, 0);
    private final RandomGenerator random = SeededRandom.of(0);
    private final Loop engine;
    private final Loop siren;
    private int multiplier = 1;
    private int beat;
    private int untilBeat;

    Feedback(ClassicGame game) {
        this.game = game;
        effects = game.effects();
        engine = new Loop(game);
        siren = new Loop(game);
    }

    void announce(News news) {
        Body body = news.body();
        switch (news.kind()) {
            case FIRED -> game.playAt(body.centerX(), body instanceof Ship ? Sounds.SHOT : Sounds.BOLT);
            case ARRIVED -> {
                game.playAt(body.centerX(), Sounds.ARRIVE);
                burst(body, 14, colorOf(body));
            }
            case WARPED -> {
                game.playAt(body.centerX(), Sounds.WARP);
                burst(body, 10, colorOf(body));
            }
            case DESTROYED -> {
                explode(body);
                popUp(news, "", Color.WHITE);
            }
            case CLOSE_CALL -> {
                explode(body);
                game.playAt(body.centerX(), Sounds.CLOSE_CALL);
                popUp(news, "!", Color.ORANGE);
            }
            case COLLECTED -> {
                game.playAt(body.centerX(), Sound.play(Sounds.CRYSTAL).withPitch(0.875 + 0.125 * multiplier));
                burst(body, 12, Color.YELLOW);
                popUp(news, "", Color.YELLOW);
            }
        }
    }

    /** Keeps the loops, the exhaust, the note and the pulse up to date. The pulse quickens as a level wears on. */
    void follow(Belt belt, int levelSteps) {
        Ship ship = belt.ship().orElse(null);
        engine.playIf(ship != null && ship.isBurning(), Sound.loop(Sounds.ENGINE));
        siren.playIf(ship != null && game.world().count(Saucer.class) > 0, Sound.loop(Sounds.SIREN));
        exhaust.step();
        if (ship != null) {
            if (ship.isBurning()) {
                trail(ship);
            }
            if (belt.multiplier() < multiplier) {
                game.play(Sounds.DROP);
            }
            if (!belt.isCleared() && --untilBeat <= 0) {
                untilBeat = Math.max(13, 30 - levelSteps / 150);
                game.play(Sounds.pulse(beat++));
            }
        }
        multiplier = belt.multiplier();
        showNote(belt, ship != null && ship.canWarp());
    }

    /** Shows the multiplier, a gauge of its time, and whether the warp is charged. */
    private void showNote(Belt belt, boolean charged) {
        int lit = Gauge.lit(belt.multiplierLeft(), Belt.MULTIPLIER_STEPS, GAUGE);
        String note = "×" + multiplier + " " + Gauge.bar(lit, GAUGE) + (charged ? "   WARP" : "   ····");
        game.status().setNote(note, lit > 0 ? Color.YELLOW : Color.GRAY);
    }

    void drawExhaust(Canvas canvas) {
        exhaust.draw(canvas);
    }

    private void trail(Ship ship) {
        double back = ship.helm.heading() + 180;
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
        Color color = colorOf(body);
        if (body instanceof Rock rock) {
            game.playAt(rock.centerX(), Sound.play(Sounds.CRACK).withPitch(1.7 - rock.radius / 34.0));
            burst(rock, 4 + rock.radius / 3, color);
            Shard.scatter(rock, color, 20);
            if (rock.size == Rock.Size.LARGE) {
                effects.shake(2);
            }
        } else {
            boolean ship = body instanceof Ship;
            game.playAt(body.centerX(), ship ? Sounds.WRECK : Sounds.SAUCER_DOWN);
            burst(body, 36, color);
            Shard.scatter(body, color, ship ? 100 : 40);
            effects.flash(ship ? Color.RED : color);
            effects.shake(ship ? 7 : 4);
        }
    }

    private void burst(Body body, int count, Color color) {
        effects.burst(body.centerX(), body.centerY() + StatusBar.HEIGHT, count, color, color, Color.WHITE);
    }

    private void popUp(News news, String suffix, Color color) {
        if (news.points() > 0) {
            Body body = news.body();
            effects.popUp("+" + news.points() + suffix, body.centerX(), body.centerY(), color);
        }
    }

    private static Color colorOf(Body body) {
        if (body instanceof Saucer saucer) {
            return saucer.hunter ? Color.RED : Color.MAGENTA;
        }
        return body instanceof Rock rock ? rock.art.color : Color.CYAN;
    }
}
