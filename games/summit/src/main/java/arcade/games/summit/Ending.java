package arcade.games.summit;

import arcade.api.Color;
import arcade.api.Sprite;
import arcade.kit.Canvas;
import arcade.kit.Game;
import arcade.kit.show.Jingles;

/** The beacon burns, other peaks answer, the stars that were found return to the sky, and the sun rises. */
final class Ending implements Scene {
    static final int STEPS = 13 * Game.SECOND;

    private static final int MUSIC_FROM = 3 * Game.SECOND;
    private static final int DAWN_FROM = 4 * Game.SECOND;
    private static final int DAWN_STEPS = 3 * Game.SECOND;
    private static final int STAR_STEPS = 15;
    private static final int GROUND = 133;
    private static final int[] PEAK_X = {180, 24, 292};
    private static final int[] PEAK_Y = {130, 125, 121};

    /** The twelve stars outline a mountain. */
    private static final int[] STAR_X = {18, 32, 46, 60, 72, 84, 96, 108, 120, 132, 146, 158};

    private static final int[] STAR_Y = {80, 64, 48, 60, 44, 30, 16, 30, 44, 56, 68, 82};

    private final SummitGame game;
    private int steps;

    Ending(SummitGame game) {
        this.game = game;
        game.play(Jingles.VICTORY);
    }

    @Override
    public void step() {
        steps++;
        if (steps >= MUSIC_FROM) {
            game.music().playMusic(Music.DAWN);
        }
        if (steps == STEPS) {
            game.gameOver();
        }
    }

    @Override
    public void draw(Canvas canvas) {
        int dawn = Math.max(0, Math.min(255, 255 * (steps - DAWN_FROM) / DAWN_STEPS));
        canvas.sprite(Art.NIGHT, 0, 0);
        // In eight stages, as a terminal redraws all of itself for each.
        canvas.add(Sprite.of(Art.DAWN, 0, 0).withTint(Color.WHITE.withAlpha(dawn == 255 ? dawn : dawn / 32 * 32)));
        for (int peak = 0; peak < Math.min(PEAK_X.length, steps / Game.SECOND); peak++) {
            Art.glow(canvas, PEAK_X[peak], PEAK_Y[peak]);
            canvas.circle(PEAK_X[peak] - 2, PEAK_Y[peak] - 3, 4, Color.YELLOW);
        }
        for (int star = 0; star < Math.min(Level.COUNT, steps / STAR_STEPS); star++) {
            if (game.progress().hasStar(star + 1)) {
                canvas.sprite(Art.THINGS.animation("star").at(steps + 7 * star), STAR_X[star], STAR_Y[star] + 8);
            } else {
                canvas.circle(STAR_X[star] - 2, STAR_Y[star] - 2, 4, Color.GRAY);
            }
        }
        Art.glow(canvas, 94, GROUND - 24);
        canvas.sprite(Art.LANDMARKS.animation("fire").at(steps), 94, GROUND);
        canvas.sprite(Art.CLIMBER.animation("cheer").at(steps), 68, GROUND);
        if (steps >= DAWN_FROM) {
            drawTally(canvas);
        }
    }

    private void drawTally(Canvas canvas) {
        int stars = game.progress().stars();
        Hud.panel(canvas, 44, 2, 34, 11);
        canvas.text("THE SUMMIT", 184, 22, Color.YELLOW);
        Hud.write(canvas, "The peaks answer. Day breaks.", 46, 5, Color.CREAM);
        String levels = game.cleared() == Level.COUNT ? "" : ", from level " + (Level.COUNT + 1 - game.cleared());
        Hud.write(canvas, "TIME   " + Hud.time(game.clock()) + levels, 46, 7, Color.WHITE);
        Hud.write(canvas, "FALLS  " + game.falls(), 46, 8, Color.WHITE);
        Hud.write(canvas, "STARS  " + stars + " of " + Level.COUNT, 46, 9, Color.WHITE);
        Hud.write(
                canvas,
                stars == Level.COUNT ? "Every star is back in the sky." : "Cracked walls hide the rest.",
                46,
                11,
                Color.CREAM);
    }
}
