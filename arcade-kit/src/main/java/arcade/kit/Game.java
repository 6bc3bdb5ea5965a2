package arcade.kit;

import arcade.api.Action;
import arcade.api.Button;
import arcade.api.ButtonEvent;
import arcade.api.Event;
import arcade.api.GameContext;
import arcade.api.GameModule;
import arcade.api.Header;
import arcade.api.MouseButton;
import arcade.api.Plugin;
import arcade.api.Resource;
import arcade.api.Sound;
import arcade.api.Standings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * The base class of a game, and its plugin. Give it a header, and override the hooks that you need.
 *
 * <p>Every run is played by a <b>new instance</b> of your class, so fields start from their initial values and there is
 * nothing to reset. What belongs to a run, such as {@link #random}, is there from {@link #start} on, and not yet in a
 * constructor or a field's initialiser.
 *
 * <p>Each step, sixty times a second: {@link #handle} for each event, the timers that are due, {@link #step}, the
 * world's step, and {@link #draw}.
 */
public abstract class Game implements Plugin {
    /** The number of steps in a second. */
    public static final int SECOND = 60;

    private static final int ANY_PLAYER = 0;

    private final Timers timers = new Timers();
    private final List<Sound> sounds = new ArrayList<>();
    private final int[] presses = new int[Event.MAX_PLAYERS + 1];
    private @Nullable GameAdapter runs;
    private @Nullable GameContext context;
    private @Nullable World world;
    private long worldSeed;
    private long score;
    private boolean over;
    private @Nullable Standings standings;
    private boolean clicked;

    /** Returns the pictures, sounds and fonts. Called once, outside any run. */
    protected List<Resource> resources() {
        return List.of();
    }

    /** Sets a run up. */
    @Initializer
    protected void start() {}

    /** Receives each input event. For buttons, {@link #isHeld} and {@link #wasPressed} are often enough. */
    protected void handle(Event event) {}

    /** Applies the rules for one step. */
    protected void step() {}

    /**
     * Draws the picture, and changes nothing. This draws the actors; in an override, call {@code world().draw(canvas)}
     * where they belong.
     */
    protected void draw(Canvas canvas) {
        if (world != null) {
            world.draw(canvas);
        }
    }

    @Override
    public final GameModule getModule() {
        runs = new GameAdapter(this);
        return runs;
    }

    /** Returns the instance that plays the current run of this plugin's latest module, for a test to look at. */
    @SuppressWarnings("unchecked")
    public static <G extends Game> G playing(G plugin) {
        GameAdapter latest = ((Game) plugin).runs;
        return (G) Objects.requireNonNull(latest, "Pass the plugin that was started")
                .game();
    }

    /** Returns the context, which has the pointer, keys, the best score and storage. */
    public final GameContext context() {
        if (context == null) {
            throw new IllegalStateException(
                    "The run has not started: move this from the constructor or field initialiser into start()");
        }
        return context;
    }

    /** Returns the run's random numbers, which a replay repeats. */
    public final RandomGenerator random() {
        return context().random();
    }

    /** Returns the world of actors, which is stepped for you. Unless {@link #newWorld} made it, it fits the screen. */
    public final World world() {
        if (world == null) {
            Header header = getHeader();
            return newWorld(header.width(), header.height());
        }
        return world;
    }

    /** Closes the world, if there is one, and puts an empty one of this size in its place. It has no handlers. */
    public final World newWorld(int width, int height) {
        context();
        end();
        world = new World(width, height, worldSeed++);
        return world;
    }

    /** Returns the number of the current step: 0 in {@link #start}, 1 in the first {@link #step}. */
    public final int steps() {
        return (int) timers.now();
    }

    /** Runs an action once, this many steps from now. */
    public final Timer after(int steps, Runnable action) {
        return timers.set(steps, false, action);
    }

    /** Runs an action each time that this many steps have passed. */
    public final Timer every(int steps, Runnable action) {
        return timers.set(steps, true, action);
    }

    /** Says whether player 1 holds the button. */
    public final boolean isHeld(Button button) {
        return context().isHeld(button);
    }

    /** Says whether a player, counted from 1, holds the button. */
    public final boolean isHeld(Button button, int player) {
        return context().isHeld(button, player);
    }

    /** Says whether any player pressed the button in this step, however briefly. */
    public final boolean wasPressed(Button button) {
        return wasPressed(button, ANY_PLAYER);
    }

    /** Says whether a player, counted from 1, pressed the button in this step. */
    public final boolean wasPressed(Button button, int player) {
        return (presses[player] & bit(button)) != 0;
    }

    /** Says whether the left mouse button was pressed in this step, however briefly. */
    public final boolean wasClicked() {
        return clicked;
    }

    /** Returns -1 while player 1 steers left, 1 for right, and 0 for neither or both. A brief tap counts for a step. */
    public final int axisX() {
        return axisX(1);
    }

    /** Like {@link #axisX()}, for a player who is counted from 1. */
    public final int axisX(int player) {
        return axis(Button.LEFT, Button.RIGHT, player);
    }

    /** Returns -1 while player 1 steers up, 1 for down, and 0 for neither or both. A brief tap counts for a step. */
    public final int axisY() {
        return axisY(1);
    }

    /** Like {@link #axisY()}, for a player who is counted from 1. */
    public final int axisY(int player) {
        return axis(Button.UP, Button.DOWN, player);
    }

    private int axis(Button negative, Button positive, int player) {
        return (isHeldOrTapped(positive, player) ? 1 : 0) - (isHeldOrTapped(negative, player) ? 1 : 0);
    }

    private boolean isHeldOrTapped(Button button, int player) {
        return isHeld(button, player) || wasPressed(button, player);
    }

    /** Plays a sound once. */
    public final void play(String path) {
        play(Sound.play(path));
    }

    /** Starts or stops a sound. The same sound played twice in a step is heard once, not twice as loud. */
    public final void play(Sound sound) {
        for (int i = sounds.size() - 1; i >= 0; i--) {
            Sound earlier = sounds.get(i);
            if (earlier.equals(sound)) {
                return;
            }
            if (!onlyPlays(earlier) || !onlyPlays(sound)) {
                break;
            }
        }
        sounds.add(sound);
    }

    private static boolean onlyPlays(Sound sound) {
        return sound.kind() == Sound.Kind.PLAY && !sound.stopsOthers();
    }

    public final long score() {
        return score;
    }

    public final void addScore(long points) {
        score += points;
    }

    public final void setScore(long score) {
        this.score = score;
    }

    /** Ends the run after this step. */
    public final void gameOver() {
        over = true;
    }

    /** Ends a run of one of the game's modes after this step, with each player's score and the winner. */
    public final void gameOver(Standings standings) {
        this.standings = standings;
        over = true;
    }

    final Optional<Standings> finalStandings() {
        return Optional.ofNullable(standings);
    }

    public final boolean isOver() {
        return over;
    }

    final void begin(GameContext context) {
        this.context = context;
        worldSeed = context.random().nextLong();
        start();
    }

    final void receive(Event event) {
        if (event instanceof ButtonEvent press && press.action() == Action.PRESS) {
            presses[ANY_PLAYER] |= bit(press.button());
            presses[press.player()] |= bit(press.button());
        }
        clicked |= event.pressed(MouseButton.LEFT);
        handle(event);
    }

    final void advance() {
        timers.step();
        step();
        if (world != null) {
            world.step();
        }
        Arrays.fill(presses, 0);
        clicked = false;
    }

    final void end() {
        if (world != null) {
            world.close();
        }
    }

    final List<Sound> takeSounds() {
        List<Sound> taken = List.copyOf(sounds);
        sounds.clear();
        return taken;
    }

    @SuppressWarnings("EnumOrdinal")
    private static int bit(Button button) {
        return 1 << button.ordinal();
    }
}
