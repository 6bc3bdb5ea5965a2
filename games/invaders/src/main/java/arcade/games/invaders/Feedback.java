package arcade.games.invaders;

import static arcade.kit.Game.SECOND;

import arcade.api.Color;
import arcade.api.Sound;
import arcade.api.Text;
import arcade.kit.show.ClassicGame;
import arcade.kit.show.Effects;
import arcade.kit.show.Gauge;
import arcade.kit.show.Loop;
import arcade.kit.show.StatusBar;
import java.util.List;

/** The sound and sparkle for what happens in a {@link Battle}, and the note in the status bar. */
final class Feedback {
    /** From here down, the formation is three drops or fewer from landing. */
    private static final int DANGER = Cannon.TOP - 3 * Formation.DROP;

    /** The fewest steps between two notes of the march, which would otherwise become a buzz. */
    private static final int FASTEST_NOTE = 6;

    private static final List<Color> STREAK_COLORS =
            List.of(Color.GRAY, Color.CYAN, Color.LIME, Color.YELLOW, Color.MAGENTA);

    private final ClassicGame game;
    private final Effects effects;
    private final Streak streak;
    private final Loop hum;
    private int notes;
    private int lastNoteAt;
    private int shownStreak = -1;

    Feedback(ClassicGame game, Streak streak) {
        this.game = game;
        this.streak = streak;
        effects = game.effects();
        hum = new Loop(game);
    }

    void announce(News news, Battle battle) {
        double x = news.x();
        double y = news.y();
        Color color = news.species() == null
                ? Color.WHITE
                : AlienArt.of(news.species()).color();
        switch (news.kind()) {
            case STRODE -> march();
            case DROPPED -> {
                march();
                if (y >= DANGER) {
                    game.play(Sounds.ALARM);
                    effects.flash(Color.RED);
                    effects.shake(2);
                }
            }
            case DIVE_BEGAN -> game.playAt(x, Sounds.DIVE);
            case FIRED ->
                game.playAt(x, Sound.play(Sounds.SHOT).withPitch(battle.cannon().power() == null ? 1 : 1.4));
            case ALIEN_SHOT -> {
                game.playAt(
                        x,
                        Sound.play(Sounds.POP).withPitch(0.85 + 0.12 * streak.multiplier() + 0.02 * streak.progress()));
                effects.burst(x, y, 10, color, Color.WHITE);
                // From below, so that it comes to rest in the gap and hides no alien.
                effects.popUp("+" + news.points(), x, y + 28, Color.WHITE);
            }
            case DIVER_SHOT -> bigHit(news, color, 3);
            case SAUCER_SHOT -> {
                effects.flash(Color.ORANGE);
                bigHit(news, Color.RED, 6);
            }
            case DIVER_CRASHED -> {
                game.playAt(x, Sound.play(Sounds.POP).withPitch(0.6));
                effects.burst(x, y, 18, color, Art.SHIELD);
                effects.shake(2);
            }
            case BOMB_DROPPED -> game.playAt(x, Sounds.BOMB);
            case BOMB_SHOT -> {
                game.playAt(x, Sounds.CLINK);
                effects.burst(x, y, 6, Color.WHITE, Color.YELLOW);
            }
            case BOMB_LANDED -> {
                game.playAt(x, Sound.play(Sounds.CHIP).withPitch(0.5).withVolume(0.5));
                effects.burst(x, y, 3, Color.GRAY);
            }
            case SHIELD_CHIPPED -> {
                game.playAt(x, Sounds.CHIP);
                effects.burst(x, y, 4, Art.SHIELD);
            }
            case CAPSULE_CAUGHT -> {
                game.play(Sounds.POWER);
                effects.burst(x, y, 16, Color.YELLOW, Color.WHITE);
                effects.popUp("+" + news.points(), x, y, Color.YELLOW);
            }
            case SHIELDS_REBUILT -> {
                game.play(Sounds.POWER);
                effects.popUp("REPAIRED +" + news.points(), x, y, Color.LIME);
                for (Shield shield : battle.shields()) {
                    effects.burst(shield.centerX(), shield.centerY(), 10, Color.LIME, Color.WHITE);
                }
            }
            case STREAK_ROSE -> {
                game.play(Sound.play(Sounds.STREAK).withPitch(0.75 + 0.125 * streak.multiplier()));
                effects.popUp("x" + streak.multiplier(), x, Cannon.TOP, streakColor());
            }
            case STREAK_BROKE -> {
                game.play(Sounds.MISS);
                effects.popUp("MISS", x, 3 * StatusBar.HEIGHT, Color.RED);
            }
            case CANNON_LOST -> wreck(x, y);
            case INVADED -> {
                wreck(x, y);
                effects.banner("THEY HAVE LANDED", "", Color.RED, 2 * SECOND - 1);
            }
            case CLEARED -> {
                effects.flash(Color.LIME);
                effects.shake(3);
            }
        }
    }

    /** Keeps up what lasts: the saucer's hum, and the streak in the status bar. */
    void follow(Battle battle) {
        if (battle.world().count(Saucer.class) == 0 || battle.isCannonLost()) {
            hum.stop();
        } else if (!hum.isPlaying() || game.steps() % 10 == 0) {
            double x = battle.world().first(Saucer.class).orElseThrow().centerX();
            hum.play(Sound.loop(Sounds.HUM).withPan(game.panAt(x)));
        }

        int shown = streak.multiplier() * Streak.HITS_PER_STEP + streak.progress();
        if (shown != shownStreak) {
            shownStreak = shown;
            String pips = Gauge.tally("●", streak.progress(), Streak.HITS_PER_STEP);
            game.status().setNote("STREAK x" + streak.multiplier() + " " + pips, streakColor());
        }
    }

    private void march() {
        if (game.steps() - lastNoteAt >= FASTEST_NOTE) {
            lastNoteAt = game.steps();
            game.play(Sounds.march(notes++));
        }
    }

    private void bigHit(News news, Color color, int weight) {
        game.playAt(news.x(), Sounds.PRIZE);
        effects.shake(weight / 2 + 1);
        effects.burst(news.x(), news.y(), 6 * weight, color, Color.YELLOW, Color.WHITE);
        effects.popUp("+" + news.points(), news.x(), news.y() + Text.CELL_HEIGHT, Color.YELLOW);
    }

    private void wreck(double x, double y) {
        game.play(Sounds.WRECK);
        effects.flash(Color.RED);
        effects.shake(6);
        effects.burst(x, y, 48, Color.SKY, Color.WHITE, Color.ORANGE, Color.YELLOW);
    }

    private Color streakColor() {
        return STREAK_COLORS.get(streak.multiplier() - 1);
    }
}
