package arcade.games.summit;

import arcade.api.Button;
import arcade.api.Color;
import arcade.api.Line;
import arcade.kit.Canvas;
import arcade.kit.Game;
import arcade.kit.animation.Ease;
import arcade.kit.show.Jingles;
import java.util.Locale;
import java.util.OptionalInt;

/** The map of the mountain. A run with saved progress chooses its first level here, and a climb passes it between levels. */
final class Trail implements Scene {
    private static final int[] X = {44, 96, 150, 206, 258, 218, 172, 208, 230, 212, 190, 205};
    private static final int[] Y = {178, 168, 174, 160, 142, 128, 116, 100, 84, 68, 50, 26};
    private static final int WALK_STEPS = 36;
    private static final int PASSING_STEPS = 3 * Game.SECOND / 2;

    private final SummitGame game;
    private final boolean choosing;
    private int level;
    private int from;
    private int walked;

    Trail(SummitGame game, int level, boolean choosing) {
        this.game = game;
        this.level = level;
        this.choosing = choosing;
        from = choosing ? level : level - 1;
    }

    @Override
    public void step() {
        walked++;
        if (choosing) {
            game.music().playMusic(Music.DAWN);
            choose();
        }
        if (game.wasPressed(Button.A) || game.wasPressed(Button.START) || (!choosing && walked == PASSING_STEPS)) {
            game.enter(level);
        }
    }

    /** Moves by presses, with no repeat, as a terminal keeps left and right held. */
    private void choose() {
        int change = game.wasPressed(Button.RIGHT) || game.wasPressed(Button.UP)
                ? 1
                : game.wasPressed(Button.LEFT) || game.wasPressed(Button.DOWN) ? -1 : 0;
        if (change != 0) {
            from = level;
            level = Math.floorMod(level - 1 + change, game.progress().reached()) + 1;
            walked = 0;
            game.play(Jingles.SELECT);
        }
    }

    @Override
    public void draw(Canvas canvas) {
        Progress progress = game.progress();
        int reached = progress.reached();
        canvas.sprite(Art.TRAIL, 0, 0);
        for (int i = 1; i < reached; i++) {
            canvas.add(Line.of(X[i - 1], Y[i - 1], X[i], Y[i], Color.ORANGE).withThickness(2));
        }
        for (int i = 0; i < Level.COUNT; i++) {
            canvas.circle(X[i] - 5, Y[i] - 5, 10, Color.NIGHT);
            canvas.circle(X[i] - 3, Y[i] - 3, 6, i < reached ? Color.ORANGE : Color.GRAY);
            if (progress.hasStar(i + 1)) {
                canvas.sprite(Art.THINGS.animation("star").at(0), X[i], Y[i] + 8);
            }
        }
        drawClimber(canvas);
        drawPanel(canvas, progress);
    }

    private void drawClimber(Canvas canvas) {
        double share = from == level ? 1 : Math.min(1, (double) walked / (choosing ? WALK_STEPS / 3 : WALK_STEPS));
        canvas.sprite(
                Art.CLIMBER
                        .animation(share < 1 ? "run" : "idle")
                        .at(game.steps())
                        .withFlip(X[level - 1] < X[from - 1], false),
                Ease.IN_OUT.between(X[from - 1], X[level - 1], share),
                Ease.IN_OUT.between(Y[from - 1], Y[level - 1], share));
    }

    private void drawPanel(Canvas canvas, Progress progress) {
        OptionalInt best = progress.bestSteps(level);
        Hud.panel(canvas, 2, 1, 36, choosing ? 10 : 8);
        Hud.write(canvas, "LEVEL " + level + " OF " + Level.COUNT, 4, 2, Color.SILVER);
        canvas.text(Level.name(level).toUpperCase(Locale.ROOT), 16, 26, Color.YELLOW);
        Hud.write(
                canvas, best.isPresent() ? "BEST " + Hud.time(best.getAsInt()) : "NOT YET CLIMBED", 4, 6, Color.WHITE);
        Hud.write(canvas, "STARS " + progress.stars() + " OF " + Level.COUNT, 4, 7, Color.WHITE);
        if (choosing) {
            Hud.write(canvas, "Choose a level, and jump to go.", 4, 9, Color.CREAM);
        }
    }
}
