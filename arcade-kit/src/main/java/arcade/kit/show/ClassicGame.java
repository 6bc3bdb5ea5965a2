package arcade.kit.show;

import arcade.api.Color;
import arcade.api.Header;
import arcade.api.Resource;
import arcade.api.Sound;
import arcade.kit.Canvas;
import arcade.kit.Game;
import java.util.ArrayList;
import java.util.List;

/**
 * A game of levels and lives. It opens on a {@link ReadyScreen}, has {@link Effects} and a {@link StatusBar}, and steps
 * and draws them in the right order around the game's own {@link #update} and {@link #drawField}.
 */
public abstract class ClassicGame extends Game {
    /** The lives that a run starts with. */
    public static final int LIVES = 3;

    /** The steps for which a banner usually shows, and the length of {@link Jingles#GAME_OVER}. */
    public static final int PAUSE = 3 * SECOND / 2;

    private final Header header;
    private final ReadyScreen ready;
    private final StatusBar status;
    private final Effects effects;
    private int level = 1;
    private int lives = LIVES;
    private int stillUntil;

    /** Takes what a {@link ReadyScreen} does. */
    protected ClassicGame(Header header, Color accent, String... modes) {
        this.header = header;
        ready = new ReadyScreen(header, accent, modes);
        status = new StatusBar(header);
        effects = new Effects(header);
    }

    /** Returns the game's own pictures, sounds and fonts, in as many lists as suit it. The jingles are added. */
    protected abstract List<List<Resource>> assets();

    /** Is called once, in the step in which the ready screen closes, before {@link #update}. */
    protected abstract void begin();

    /** Applies the rules for one step, from the one in which the ready screen closes. */
    protected abstract void update();

    /** Moves whatever shows behind the ready screen, in each step that begins with it up. */
    protected void idle() {}

    /** Draws the playfield, which lies under the effects and shakes with them. */
    protected abstract void drawField(Canvas canvas);

    /** Draws what must never be lost among the effects. */
    protected void drawOverEffects(Canvas canvas) {}

    @Override
    public final Header getHeader() {
        return header;
    }

    @Override
    protected final List<Resource> resources() {
        List<Resource> all = new ArrayList<>(Jingles.resources());
        for (List<Resource> some : assets()) {
            all.addAll(some);
        }
        return all;
    }

    @Override
    protected final void step() {
        effects.step();
        if (ready.isShowing()) {
            idle();
            if (!ready.step(this)) {
                return;
            }
            begin();
        }
        update();
    }

    @Override
    protected final void draw(Canvas canvas) {
        drawField(canvas);
        effects.draw(canvas);
        drawOverEffects(canvas);
        ready.draw(canvas);
        status.draw(canvas, this, level, lives);
    }

    /** Returns the ready screen, which knows the chosen mode. */
    public final ReadyScreen ready() {
        return ready;
    }

    /** Returns the status bar, for its note. */
    public final StatusBar status() {
        return status;
    }

    /** Returns the run's effects. */
    public final Effects effects() {
        return effects;
    }

    /** Returns the level, counted from 1. */
    public final int level() {
        return level;
    }

    /** Counts one level on. */
    protected final void levelUp() {
        level++;
    }

    /** Returns the lives left, the one being played included. */
    public final int lives() {
        return lives;
    }

    /** Adds lives, or takes them if the count is negative, with no jingle and without ever ending the run. */
    protected final void addLives(int count) {
        lives += count;
    }

    /** Adds a life now, and plays its jingle so many steps later, or at once for 0. */
    protected final void awardLife(int jingleDelay) {
        lives++;
        if (jingleDelay == 0) {
            play(Jingles.EXTRA_LIFE);
        } else {
            after(jingleDelay, () -> play(Jingles.EXTRA_LIFE));
        }
    }

    /** Takes a life. Play resumes so many steps later or, if that was the last, the run {@linkplain #endAfter ends}. */
    protected final void loseLife(int resumeDelay, Runnable resume, int endDelay) {
        lives--;
        if (lives > 0) {
            after(resumeDelay, resume);
        } else {
            endAfter(endDelay);
        }
    }

    /** Starts a pause that gives a big hit its weight. It covers the next so many steps, in place of any other. */
    protected final void holdStill(int steps) {
        stillUntil = steps() + steps;
    }

    /** Says whether {@link #update} should leave its rules alone, after {@link #holdStill}. The effects go on. */
    protected final boolean isHeldStill() {
        return steps() <= stillUntil;
    }

    /** Plays a sound from an x on the screen. */
    public final void playAt(double x, String path) {
        playAt(x, Sound.play(path));
    }

    /** Plays a sound from an x on the screen. */
    public final void playAt(double x, Sound sound) {
        play(sound.withPan(panAt(x)));
    }

    /** Returns the pan for an x: half way to one side at an edge of the screen, and no more than all the way beyond. */
    public final double panAt(double x) {
        return Math.max(-1, Math.min(1, x / header.width() - 0.5));
    }

    /** Plays the game-over jingle so many steps from now, and ends the run when it has finished. */
    protected final void endAfter(int steps) {
        after(steps, () -> play(Jingles.GAME_OVER));
        after(steps + PAUSE, this::gameOver);
    }
}
