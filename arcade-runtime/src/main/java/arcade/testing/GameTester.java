package arcade.testing;

import arcade.api.Action;
import arcade.api.Button;
import arcade.api.Drawable;
import arcade.api.Event;
import arcade.api.GameModule;
import arcade.api.Group;
import arcade.api.Pixels;
import arcade.api.Plugin;
import arcade.api.Sound;
import arcade.api.Standings;
import arcade.api.Text;
import arcade.runtime.render.Rasteriser;
import arcade.runtime.step.InputLog;
import arcade.runtime.step.InputScript;
import arcade.runtime.step.ModeChoice;
import arcade.runtime.step.RandomInput;
import arcade.runtime.step.RunStart;
import arcade.runtime.step.Stepper;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/**
 * Plays a game inside a test, with the same step code as the cabinet.
 *
 * <pre>{@code
 * GameTester game = GameTester.of(new Hello());
 * game.tap(Button.A).step(60);
 * assertEquals(1, game.score());
 * game.assertLooksLike(Path.of("src/test/resources/hello.png"));
 * }</pre>
 *
 * <p>Input is delivered at the start of the next step. Stepping stops at game over. What the game throws passes through.
 */
public final class GameTester implements AutoCloseable {
    private final List<String> problems = new ArrayList<>();
    private final List<Sound> sounds = new ArrayList<>();
    private final Stepper stepper;
    private ModeChoice choice = ModeChoice.NONE;
    private InputLog log = new InputLog();

    private GameTester(Plugin plugin) {
        stepper = new Stepper(plugin, problems::add);
    }

    /** Loads the game and starts a run with seed 0. */
    public static GameTester of(Plugin plugin) {
        return of(plugin, 0);
    }

    /** Loads the game and starts a run, as {@code arcade run --seed} does. */
    public static GameTester of(Plugin plugin, long seed) {
        return new GameTester(plugin).restart(seed);
    }

    /** Starts a new run with no best score and empty storage. */
    public GameTester restart(long seed) {
        return restart(seed, OptionalLong.empty(), Map.of());
    }

    /** Starts a new run of one of the game's modes, with no best score and empty storage. Other runs get the first. */
    public GameTester restart(long seed, String mode, int players) {
        return restart(seed, mode, players, OptionalLong.empty(), Map.of());
    }

    /** Starts a new run of one of the game's modes, with a best score and storage from earlier runs. */
    public GameTester restart(
            long seed, String mode, int players, OptionalLong bestScore, Map<String, String> storage) {
        return restart(new RunStart(seed, bestScore, storage, ModeChoice.of(stepper.header(), mode, players)));
    }

    /** Starts a new run with a best score and storage from earlier runs. */
    public GameTester restart(long seed, OptionalLong bestScore, Map<String, String> storage) {
        return restart(new RunStart(seed, bestScore, storage));
    }

    private GameTester restart(RunStart start) {
        log = new InputLog();
        sounds.clear();
        choice = start.choice();
        stepper.restart(start);
        return this;
    }

    /** Queues any event. */
    public GameTester send(Event event) {
        log.add(steps(), event);
        return this;
    }

    /** Holds down a button of player 1. */
    public GameTester press(Button button) {
        return press(button, 1);
    }

    /** Holds down a button of a player, counted from 1. */
    public GameTester press(Button button, int player) {
        return send(Event.button(button, Action.PRESS, player));
    }

    /** Lets go of a button of player 1. */
    public GameTester release(Button button) {
        return release(button, 1);
    }

    /** Lets go of a button of a player, counted from 1. */
    public GameTester release(Button button, int player) {
        return send(Event.button(button, Action.RELEASE, player));
    }

    /** Presses a button of player 1, runs one step, and queues the release. */
    public GameTester tap(Button button) {
        return tap(button, 1);
    }

    /** Presses a player's button, runs one step, and queues the release. */
    public GameTester tap(Button button, int player) {
        return press(button, player).step().release(button, player);
    }

    /** Runs one step. */
    public GameTester step() {
        if (!isOver()) {
            stepper.step(log.at(steps()));
            sounds.addAll(stepper.sounds());
        }
        return this;
    }

    /** Runs this many steps; sixty are a second. */
    public GameTester step(int steps) {
        return play(new InputLog(), steps);
    }

    /**
     * Steps until a condition holds.
     *
     * @throws AssertionError if it does not within this many steps, or the game ends first
     */
    public GameTester stepUntil(BooleanSupplier condition, int maxSteps) {
        for (int i = 0; !condition.getAsBoolean(); i++) {
            if (i >= maxSteps || isOver()) {
                throw new AssertionError(
                        "The condition did not hold after " + i + " steps" + (isOver() ? ", at game over" : ""));
            }
            step();
        }
        return this;
    }

    /** Runs this many steps with the text of an input file, whose frames count from now. */
    public GameTester play(String script, int steps) {
        return play(InputScript.parse(script), steps);
    }

    /** Runs this many steps with random buttons, keys, text and mouse moves, the same for the same seed. */
    public GameTester playRandomly(long seed, int steps) {
        return play(RandomInput.of(stepper.header(), choice, seed, steps), steps);
    }

    private GameTester play(InputLog input, int steps) {
        for (int i = 0; i < steps && !isOver(); i++) {
            input.at(i).forEach(this::send);
            step();
        }
        return this;
    }

    /** Returns this run's buttons, keys and typed text as the text of an input file, such as a demo. */
    public String script() {
        return InputScript.format(log);
    }

    /** Returns the module that is being played, to look at its state. */
    public <T extends GameModule> T module(Class<T> type) {
        return type.cast(stepper.game());
    }

    /** Returns how many steps this run has had. */
    public long steps() {
        return stepper.steps();
    }

    /** Returns the score after the last step. */
    public long score() {
        return stepper.score();
    }

    /** Says whether the run has ended. */
    public boolean isOver() {
        return stepper.isOver();
    }

    /** Returns each player's score and the winner, once a run of a mode has ended with them. */
    public Optional<Standings> standings() {
        return stepper.standings();
    }

    /** Says whether the game has turned text entry on. */
    public boolean isTextEntry() {
        return stepper.isTextEntry();
    }

    /** Returns the hash of the run so far, as {@code arcade run} prints it. */
    public String hash() {
        return HexFormat.of().toHexDigits(stepper.hash());
    }

    /** Returns a copy of what the game has stored. */
    public Map<String, String> storage() {
        return stepper.storage();
    }

    /** Returns the last step's drawables. */
    public List<Drawable> drawables() {
        return stepper.scene().drawables();
    }

    /** Returns the last step's drawables of one type, those inside groups included. */
    public <T extends Drawable> List<T> drawables(Class<T> type) {
        return drawables().stream()
                .flatMap(GameTester::withDescendants)
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    private static Stream<Drawable> withDescendants(Drawable drawable) {
        List<Drawable> children = drawable instanceof Group group ? group.children() : List.of();
        return Stream.concat(Stream.of(drawable), children.stream().flatMap(GameTester::withDescendants));
    }

    /** Returns the last step's texts, back to front. */
    public List<String> texts() {
        return drawables(Text.class).stream().map(Text::text).toList();
    }

    /** Returns the sounds since the last call, or since the run began. */
    public List<Sound> takeSounds() {
        List<Sound> taken = List.copyOf(sounds);
        sounds.clear();
        return taken;
    }

    /** Returns what has been reported about missing or broken resources. */
    public List<String> problems() {
        return List.copyOf(problems);
    }

    /** Returns the last step's picture, as the window shows it. */
    public Pixels pixels() {
        return Rasteriser.draw(stepper.scene());
    }

    /** Writes the last step's picture as a PNG file. */
    public GameTester screenshot(Path file) {
        Pictures.write(pixels(), file);
        return this;
    }

    /**
     * Compares the last step's picture with a PNG file, pixel for pixel.
     *
     * @throws AssertionError if the file differs or is missing; the picture is then written beside it as {@code
     *     NAME.actual.png}, to look at and, if it is right, to rename
     */
    public GameTester assertLooksLike(Path file) {
        Pictures.assertSame(pixels(), file);
        return this;
    }

    /** Closes the game's module. */
    @Override
    public void close() {
        stepper.close();
    }
}
