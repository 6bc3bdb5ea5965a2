package arcade.kit.show;

import arcade.api.Color;
import arcade.api.Event;
import arcade.api.GameMode.Judging;
import arcade.api.Header;
import arcade.api.Resource;
import arcade.api.Sound;
import arcade.api.Standings;
import arcade.kit.Canvas;
import arcade.kit.Game;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game of levels and lives. It has {@link Effects} and a {@link StatusBar}, and steps and draws them in the right
 * order around the game's own {@link #update} and {@link #drawField}.
 *
 * <p>If its header has modes, play begins in the first step, after the cabinet's start card. Otherwise it opens on a
 * {@link ReadyScreen}.
 *
 * <p>Several players share the lives and the score. {@link #addPoints} also keeps each one's part, and these parts are
 * the standings when the run ends. In a contest, show the sides with {@link StatusBar#setRivals(List)}, hide the level
 * and the lives with {@link #showLevelAndLives}, and end with {@link #winAfter}.
 */
public abstract class ClassicGame extends Game {
    /** The lives that a run starts with. */
    public static final int LIVES = 3;

    /** The most lives that a game with modes can have. */
    public static final int MAX_LIVES = 5;

    /** The steps for which a banner usually shows, and the length of {@link Jingles#GAME_OVER}. */
    public static final int PAUSE = 3 * SECOND / 2;

    private final Header header;
    private final @Nullable ReadyScreen ready;
    private final StatusBar status;
    private final Effects effects;
    private final long[] points = new long[Event.MAX_PLAYERS];
    private boolean begun;
    private boolean showsLevel = true;
    private boolean showsLives = true;
    private int level = 1;
    private int lives = LIVES;
    private int stillUntil;

    /** Takes a header, which should have modes. */
    protected ClassicGame(Header header) {
        this(header, header.color().orElse(Color.CYAN));
    }

    /** Takes what a {@link ReadyScreen} does, for a header without modes. */
    protected ClassicGame(Header header, Color accent, String... modes) {
        this.header = header;
        ready = header.modes().isEmpty() ? new ReadyScreen(header, accent, modes) : null;
        status = new StatusBar(header);
        effects = new Effects(header);
    }

    /** Returns the game's own pictures, sounds and fonts, in as many lists as suit it. The jingles are added. */
    protected abstract List<List<Resource>> assets();

    /** Is called once, in the first step of play, before {@link #update}. */
    protected void begin() {}

    /** Applies the rules for one step of play. */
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
        return Jingles.resourcesWith(assets());
    }

    @Override
    protected final void step() {
        effects.step();
        if (!begun) {
            if (ready == null) {
                play(Jingles.START);
            } else {
                idle();
                if (!ready.step(this)) {
                    return;
                }
            }
            begun = true;
            begin();
        }
        update();
    }

    @Override
    protected final void draw(Canvas canvas) {
        drawField(canvas);
        effects.draw(canvas);
        drawOverEffects(canvas);
        if (ready != null) {
            ready.draw(canvas);
        }
        status.draw(canvas, this, showsLevel ? level : 0, showsLives ? lives : 0);
    }

    /**
     * Returns the ready screen, which knows the choice that it offered.
     *
     * @throws IllegalStateException if the header has modes
     */
    public final ReadyScreen ready() {
        if (ready == null) {
            throw new IllegalStateException("A game with modes has no ready screen: read context().mode()");
        }
        return ready;
    }

    /** Returns the status bar, for its note. */
    public final StatusBar status() {
        return status;
    }

    /** Says which of the two the status bar shows. At first it shows both. */
    protected final void showLevelAndLives(boolean level, boolean lives) {
        showsLevel = level;
        showsLives = lives;
    }

    /** Adds to the score, and to the part of it that a player, counted from 1, has earned. */
    public final void addPoints(int player, long count) {
        points[player - 1] += count;
        addScore(count);
    }

    /** Gives each player an equal part of some points, rounded down, and returns the sum of the parts. */
    public final int sharePoints(int count) {
        int players = context().players();
        for (int player = 1; player <= players; player++) {
            addPoints(player, count / players);
        }
        return count / players * players;
    }

    /** Returns what {@link #addPoints} has given a player, counted from 1. */
    public final long pointsOf(int player) {
        return points[player - 1];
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
    public final void levelUp() {
        level++;
    }

    /** Returns the lives left, the one being played included. */
    public final int lives() {
        return lives;
    }

    /** Adds lives, or takes them if the count is negative, with no jingle and without ever ending the run. */
    public final void addLives(int count) {
        lives = header.modes().isEmpty() ? lives + count : Math.min(MAX_LIVES, lives + count);
    }

    /**
     * Adds a life now, and plays its jingle so many steps later, or at once for 0. At the cap it does neither.
     *
     * @return whether a life was added
     */
    public final boolean awardLife(int jingleDelay) {
        int before = lives;
        addLives(1);
        if (lives == before) {
            return false;
        }
        if (jingleDelay == 0) {
            play(Jingles.EXTRA_LIFE);
        } else {
            after(jingleDelay, () -> play(Jingles.EXTRA_LIFE));
        }
        return true;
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

    /** Starts a short pause after a big hit. It covers the next so many steps, in place of any other. */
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
    public final void endAfter(int steps) {
        after(steps, () -> play(Jingles.GAME_OVER));
        after(steps + PAUSE, this::finish);
    }

    /**
     * Plays the victory jingle so many steps from now, and ends the run when it has finished.
     *
     * @param winners the people who have won a contest, counted from 1; none for the ending of a game played together
     */
    public final void winAfter(int steps, int... winners) {
        after(steps, () -> play(Jingles.VICTORY));
        after(steps + 2 * PAUSE, () -> finish(winners));
    }

    private void finish(int... winners) {
        int players = context().players();
        boolean contest = StatusBar.judging(header, context().mode()) == Judging.WINNER;
        if (header.modes().isEmpty() || (players == 1 && !contest)) {
            gameOver();
            return;
        }
        Standings standings = Standings.of(Arrays.copyOf(points, players));
        for (int winner : winners) {
            standings = standings.withWinner(winner);
        }
        gameOver(standings);
    }
}
