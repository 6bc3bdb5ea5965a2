package arcade.games.claim;

import arcade.api.Color;
import arcade.api.Sound;
import arcade.games.claim.Round.Claimed;
import arcade.games.claim.Round.News;
import arcade.games.claim.Round.Outcome;
import arcade.games.claim.Round.SparkAppeared;
import arcade.games.claim.Round.SparkTrapped;
import arcade.kit.maze.Cell;
import arcade.kit.show.ClassicGame;
import arcade.kit.show.Effects;
import arcade.kit.show.Gauge;
import arcade.kit.show.Loop;

/** The sound and sparkle for what happens in a {@link Round}, and the note in the status bar. */
final class Feedback {
    private static final int GAUGE = 8;

    private final ClassicGame game;
    private final Effects effects;
    private final Round round;
    private final Marker marker;
    private final Loop hum;
    private final Loop hiss;

    Feedback(ClassicGame game, Round round) {
        this.game = game;
        this.round = round;
        effects = game.effects();
        marker = round.marker();
        hum = new Loop(game);
        hiss = new Loop(game);
    }

    /** The points are what the news has earned with the multiplier. */
    void announce(News news, int points) {
        if (news instanceof Claimed claim) {
            claimed(claim, points);
        } else if (news instanceof SparkTrapped trapped) {
            Spark spark = trapped.spark();
            game.play(Sounds.TRAP);
            burst(spark.x(), spark.y(), 20, Color.YELLOW, Color.RED);
            popUp("TRAPPED +" + points, spark.x(), spark.y(), Color.YELLOW);
        } else if (news instanceof SparkAppeared appeared) {
            game.play(Sounds.SPARK);
            burst(appeared.spark().x(), appeared.spark().y(), 6, Color.YELLOW);
        }
    }

    private void claimed(Claimed claim, int points) {
        game.play(claim.pen() == Pen.FAST ? Sounds.FAST_CLAIM : Sounds.SLOW_CLAIM);
        double x = 0;
        double y = 0;
        for (Cell tile : claim.tiles()) {
            x += (double) Field.x(tile) / claim.tiles().size();
            y += (double) Field.y(tile) / claim.tiles().size();
        }
        popUp((claim.isBig() ? "BIG CUT +" : "+") + points, x, y, Color.WHITE);
        burst(Field.x(claim.end()), Field.y(claim.end()), 10, Art.color(claim.pen()), Color.WHITE);
        if (claim.isBig()) {
            effects.flash(Art.color(claim.pen()));
            effects.shake(3);
        }
    }

    /** Keeps up what lasts: the pen hums higher as its line grows, and the fuse hisses. */
    void follow() {
        boolean playing = round.outcome() == Outcome.PLAYING;
        double pitch =
                marker.pen().speed() * (0.6 + Math.min(100, marker.trail().size()) / 160.0);
        hum.playIf(
                playing && marker.isDrawing() && marker.rested() == 0,
                Sound.loop(Sounds.HUM).withPitch(pitch));
        hiss.playIf(playing && round.isFuseBurning(), Sound.loop(Sounds.HISS));
    }

    void clickPen() {
        game.play(Sound.play(Sounds.PEN).withPitch(marker.pen() == Pen.FAST ? 1 : 0.5));
    }

    void celebrate() {
        game.play(Sound.stop(Sounds.MUSIC));
        for (Tangle tangle : round.tangles()) {
            burst(tangle.pose().x(), tangle.pose().y(), 60, Color.MAGENTA, Color.YELLOW, Color.CYAN, Color.LIME);
        }
        effects.flash(Color.WHITE);
    }

    void hit(String cause) {
        game.play(Sound.stop(Sounds.MUSIC));
        game.play(Sounds.HIT);
        effects.flash(Color.RED);
        popUp(cause, marker.x(), marker.y(), Color.WHITE);
    }

    void shatter() {
        game.play(Sounds.SHATTER);
        effects.shake(6);
        burst(marker.x(), marker.y(), 48, Color.WHITE, Art.color(marker.pen()), Color.RED);
        for (int i = 0; i < marker.trail().size(); i += 3) {
            Cell cell = marker.trail().get(i);
            burst(Field.x(cell), Field.y(cell), 1, Color.RED);
        }
    }

    void revive() {
        burst(marker.x(), marker.y(), 16, Color.WHITE);
        game.play(Sound.loop(Sounds.MUSIC).asMusic());
    }

    /** Shows the pen, the way to the goal and the multiplier. */
    void showNote(int multiplier) {
        int percent = round.field().percent();
        String progress = Gauge.bar(GAUGE * percent / Round.GOAL, GAUGE) + " " + percent + "/" + Round.GOAL + "%";
        String times = multiplier > 1 ? " ×" + multiplier : "";
        game.status().setNote(marker.pen().name() + " " + progress + times, Art.color(marker.pen()));
    }

    private void popUp(String text, double x, double y, Color color) {
        effects.popUp(text, FieldView.LEFT + x, FieldView.TOP + y, color);
    }

    private void burst(double x, double y, int count, Color... colors) {
        effects.burst(FieldView.LEFT + x, FieldView.TOP + y, count, colors);
    }
}
