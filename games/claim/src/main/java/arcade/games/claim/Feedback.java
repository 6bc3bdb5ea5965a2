package arcade.games.claim;

import arcade.api.Color;
import arcade.api.Sound;
import arcade.games.claim.ClaimGame.Phase;
import arcade.games.claim.GameEvent.Appeared;
import arcade.games.claim.GameEvent.Claimed;
import arcade.games.claim.GameEvent.Collected;
import arcade.games.claim.GameEvent.Hit;
import arcade.games.claim.GameEvent.Trapped;
import arcade.kit.maze.Cell;
import arcade.kit.show.Effects;
import arcade.kit.show.Jingles;
import arcade.kit.show.Loop;

/** The sounds and effects for what happens in a {@link Round}. */
final class Feedback {
    private final ClaimGame game;
    private final Effects effects;
    private final Loop tune;
    private final Loop hum;
    private final Loop hiss;

    Feedback(ClaimGame game) {
        this.game = game;
        effects = game.effects();
        tune = new Loop(game);
        hum = new Loop(game);
        hiss = new Loop(game);
    }

    /** The points are what the event has earned with any multiplier. */
    void announce(GameEvent event, int points) {
        if (event instanceof Claimed claim) {
            claimed(claim, points);
        } else if (event instanceof Trapped trapped) {
            game.play(Sounds.TRAP);
            burst(trapped.cell(), 20, Color.YELLOW, Color.RED);
            popUp("TRAPPED +" + points, trapped.cell(), Color.YELLOW);
        } else if (event instanceof Collected collected) {
            boolean gem = collected.prize().kind() == Prize.Kind.GEM;
            game.play(gem ? Sounds.GEM : Sounds.CLOCK);
            burst(collected.prize().tile(), 20, gem ? Color.LIME : Color.SKY, Color.WHITE);
            popUp(gem ? "GEM +" + points : "FROZEN!", collected.prize().tile(), Color.WHITE);
        } else if (event instanceof Appeared appeared) {
            game.play(Sounds.SPARK);
            burst(appeared.cell(), 6, Color.YELLOW);
        } else if (event instanceof Hit hit) {
            hit(hit);
        }
    }

    private void claimed(Claimed claim, int points) {
        Color color = Art.color(claim.player(), claim.pen());
        game.play(claim.pen() == Pen.FAST ? Sounds.FAST_CLAIM : Sounds.SLOW_CLAIM);
        burst(claim.end(), 10, color, Color.WHITE);
        if (!claim.tiles().isEmpty()) {
            int columns = 0;
            int rows = 0;
            for (Cell tile : claim.tiles()) {
                columns += tile.column();
                rows += tile.row();
            }
            Cell middle = new Cell(
                    columns / claim.tiles().size(), rows / claim.tiles().size());
            popUp((claim.big() ? "BIG CUT +" : "+") + points, middle, Color.WHITE);
        }
        if (claim.big()) {
            effects.flash(color);
            effects.shake(3);
        }
    }

    private void hit(Hit hit) {
        Marker marker = hit.marker();
        Cell place = Field.cellAt(marker.x(), marker.y());
        game.play(Sounds.HIT);
        effects.flash(Color.RED);
        popUp(hit.cause() + "!", place, Color.WHITE);
        game.after(RoundView.SHATTERS_AFTER, () -> {
            game.play(Sounds.SHATTER);
            effects.shake(6);
            burst(place, 48, Color.WHITE, Art.color(marker.player()), Color.RED);
            for (int i = 0; i < marker.trail().size(); i += 3) {
                burst(marker.trail().get(i), 1, Color.RED);
            }
        });
    }

    /**
     * Keeps up what lasts. The pen hums higher as the longest line grows, and a fuse hisses. The tune drags while the foes
     * are frozen, and is muted after a hit, so that it keeps its place.
     */
    void follow() {
        Round round = game.round();
        double pitch = 0;
        boolean burning = false;
        for (Marker marker : round.markers()) {
            if (marker.isDrawing() && !marker.isHit() && marker.rested() == 0) {
                pitch = Math.max(
                        pitch,
                        marker.pen().speed()
                                * (0.6 + Math.min(100, marker.trail().size()) / 160.0));
            }
            burning |= marker.isFuseBurning();
        }
        if (game.isPlaying() && pitch > 0) {
            hum.play(Sound.loop(Sounds.HUM).withPitch(pitch));
        } else {
            hum.stop();
        }
        hiss.playIf(game.isPlaying() && burning, Sound.loop(Sounds.HISS));
        tune.playIf(
                game.isPlaying() || (game.phase() == Phase.LIFE_LOST && game.lives() > 0),
                Sound.loop(Music.of(round.level().picture()))
                        .withVolume(game.isPlaying() ? 1 : 0)
                        .withPitch(round.frozen() > 0 ? 0.75 : 1)
                        .asMusic());
    }

    void clickPen(Marker marker) {
        game.play(Sound.play(Sounds.PEN).withPitch(marker.pen() == Pen.FAST ? 1 : 0.5));
    }

    void celebrate() {
        game.play(Jingles.LEVEL_CLEAR);
        for (Foe foe : game.round().foes()) {
            burst(foe.cell(), foe instanceof Tangle ? 60 : 12, Color.MAGENTA, Color.YELLOW, Color.CYAN, Color.LIME);
        }
        effects.flash(Color.WHITE);
    }

    void revive(Marker marker) {
        burst(marker.node(), 16, Color.WHITE);
    }

    private void popUp(String text, Cell cell, Color color) {
        effects.popUp(text, FieldView.LEFT + Field.x(cell), FieldView.TOP + Field.y(cell), color);
    }

    private void burst(Cell cell, int count, Color... colors) {
        effects.burst(FieldView.LEFT + Field.x(cell), FieldView.TOP + Field.y(cell), count, colors);
    }
}
