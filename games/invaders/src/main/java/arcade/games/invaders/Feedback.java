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

/** The sounds and effects for what happens in a {@link Battle}, and the note in the status bar. */
final class Feedback {
    /** From here down, the formation is three drops or fewer from landing. */
    private static final int DANGER = Cannon.TOP - 3 * Formation.DROP;

    /** The fewest steps between two beats of the march, which would otherwise become a buzz. */
    private static final int FASTEST_BEAT = 6;

    private static final int FIREWORK_STEPS = 15;

    private static final List<Color> STREAK_COLORS =
            List.of(Color.GRAY, Color.CYAN, Color.LIME, Color.YELLOW, Color.MAGENTA);

    private final ClassicGame game;
    private final Effects effects;
    private final Loop hum;
    private int beats;
    private int lastBeatAt;

    Feedback(ClassicGame game) {
        this.game = game;
        effects = game.effects();
        hum = new Loop(game);
    }

    void announce(GameEvent event, Battle battle) {
        double x = event.x();
        double y = event.y();
        Cannon cannon = battle.cannons().get(Math.max(0, event.player() - 1));
        Streak streak = cannon.streak;
        Color color = event.species() == null
                ? Color.WHITE
                : AlienArt.of(event.species()).color();
        switch (event.kind()) {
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
            case FIRED -> game.playAt(x, Sound.play(Sounds.SHOT).withPitch(cannon.power() == null ? 1 : 1.4));
            case ALIEN_SHOT -> {
                game.playAt(
                        x,
                        Sound.play(Sounds.POP).withPitch(0.85 + 0.12 * streak.multiplier() + 0.02 * streak.progress()));
                effects.burst(x, y, 10, color, Color.WHITE);
                // From below, so that it comes to rest in the gap and hides no alien.
                effects.popUp("+" + event.points(), x, y + 28, Color.WHITE);
            }
            case SHELL_CRACKED, BOSS_GRAZED -> {
                game.playAt(x, Sound.play(Sounds.CLINK).withPitch(0.6));
                effects.burst(x, y, 6, Color.SILVER);
            }
            case MENDED -> {
                game.playAt(x, Sounds.MEND);
                effects.burst(x, y, 12, Color.YELLOW, Color.WHITE);
            }
            case BOSS_HURT -> {
                game.playAt(x, Sound.play(Sounds.POP).withPitch(0.7));
                effects.burst(x, y, 12, Color.ORANGE, Color.YELLOW);
            }
            case GUN_DESTROYED -> bigHit(event, Color.ORANGE, 6);
            case BOSS_DESTROYED -> blowUp(event);
            case BEAM_AIMED -> game.playAt(x, Sounds.CHARGE);
            case BEAM_FIRED -> {
                game.playAt(x, Sounds.BEAM);
                effects.burst(x, y, 12, Color.CYAN, Color.WHITE);
            }
            case DIVER_SHOT -> bigHit(event, color, 3);
            case SAUCER_SHOT -> {
                effects.flash(Color.ORANGE);
                bigHit(event, Color.RED, 6);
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
                effects.popUp("+" + event.points(), x, y, Color.YELLOW);
            }
            case SHIELDS_REBUILT -> {
                game.play(Sounds.POWER);
                effects.popUp("REPAIRED +" + event.points(), x, y, Color.LIME);
                for (Shield shield : battle.shields()) {
                    effects.burst(shield.centerX(), shield.centerY(), 10, Color.LIME, Color.WHITE);
                }
            }
            case STREAK_ROSE -> {
                game.play(Sound.play(Sounds.STREAK).withPitch(0.75 + 0.125 * streak.multiplier()));
                effects.popUp("x" + streak.multiplier(), x, Cannon.TOP, color(streak));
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
        if (battle.world().count(Saucer.class) == 0 || battle.standing().isEmpty()) {
            hum.stop();
        } else if (!hum.isPlaying() || game.steps() % 10 == 0) {
            double x = battle.world().first(Saucer.class).orElseThrow().centerX();
            hum.play(Sound.loop(Sounds.HUM).withPan(game.panAt(x)));
        }

        Streak first = battle.cannons().get(0).streak;
        if (battle.cannons().size() == 1) {
            String pips = Gauge.tally("●", first.progress(), Streak.HITS_PER_STEP);
            game.status().setNote("STREAK x" + first.multiplier() + " " + pips, color(first));
        } else {
            game.status()
                    .setNote(
                            brief(battle.cannons().get(0)) + " "
                                    + brief(battle.cannons().get(1)),
                            Color.CYAN);
        }
    }

    private static String brief(Cannon cannon) {
        Streak streak = cannon.streak;
        return "P" + cannon.player + " x" + streak.multiplier() + " "
                + Gauge.bar(streak.progress(), Streak.HITS_PER_STEP);
    }

    private void march() {
        if (game.steps() - lastBeatAt >= FASTEST_BEAT) {
            lastBeatAt = game.steps();
            game.play(Sound.play(Sounds.MARCH).withPitch(beats++ % 2 == 0 ? 1 : 0.8));
        }
    }

    private void bigHit(GameEvent event, Color color, int weight) {
        game.playAt(event.x(), Sounds.PRIZE);
        effects.shake(weight / 2 + 1);
        effects.burst(event.x(), event.y(), 6 * weight, color, Color.YELLOW, Color.WHITE);
        effects.popUp("+" + event.points(), event.x(), event.y() + Text.CELL_HEIGHT, Color.YELLOW);
    }

    private void wreck(double x, double y) {
        game.play(Sounds.WRECK);
        effects.flash(Color.RED);
        effects.shake(6);
        effects.burst(x, y, 48, Color.SKY, Color.WHITE, Color.ORANGE, Color.YELLOW);
    }

    private void blowUp(GameEvent event) {
        effects.flash(Color.WHITE);
        bigHit(event, Color.RED, 10);
        for (int blast = 0; blast < 7; blast++) {
            double x = event.x() + (blast * 3 % 7 - 3) * Boss.WIDTH / 7.0;
            game.after(1 + 10 * blast, () -> {
                game.playAt(x, Sounds.WRECK);
                effects.shake(5);
                effects.burst(x, event.y(), 30, Color.ORANGE, Color.YELLOW, Color.WHITE);
            });
        }
    }

    /** Sets off fireworks for so many steps. */
    void celebrate(int steps) {
        for (int rocket = 1; rocket * FIREWORK_STEPS < steps; rocket++) {
            int x = 60 + rocket * 197 % (Battle.WIDTH - 120);
            int y = 50 + rocket * 53 % 80;
            Color color = STREAK_COLORS.get(1 + rocket % (STREAK_COLORS.size() - 1));
            game.after(rocket * FIREWORK_STEPS, () -> effects.burst(x, y, 40, color, Color.WHITE));
        }
    }

    private static Color color(Streak streak) {
        return STREAK_COLORS.get(streak.multiplier() - 1);
    }
}
