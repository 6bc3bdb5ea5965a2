package arcade.web.player;

import arcade.api.Color;
import arcade.api.Event;
import arcade.api.FocusEvent;
import arcade.core.input.Bindings;
import arcade.core.input.Command;
import arcade.core.input.Controls;
import arcade.core.input.Input;
import arcade.core.input.Mode;
import arcade.core.input.Presses;
import arcade.core.replay.ReplayFile;
import arcade.core.run.InputQueue;
import arcade.core.run.Run;
import arcade.core.screens.Banners;
import arcade.core.screens.Dialog;
import arcade.core.session.ToggledButtons;
import arcade.core.store.ScoreTable;
import arcade.core.widgets.DialogCursor;
import arcade.core.widgets.Layers;
import arcade.core.widgets.Prompts;
import arcade.core.widgets.TouchButtons;
import arcade.core.widgets.UiSound;
import arcade.runtime.assets.Assets;
import arcade.runtime.render.Scene;
import arcade.runtime.step.InputLog;
import arcade.runtime.step.ModeChoice;
import arcade.runtime.step.RunStart;
import arcade.runtime.step.Stepper;
import arcade.web.client.Client;
import arcade.web.client.Glue;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;

/** An exported game: its start card, its runs, and the dialogs over them. */
public final class Player extends Client {
    private static final int DIALOG_WIDTH = 40;
    private static final int SAVE_STEPS = 15;

    /** After game over, input is ignored for this long, so that the last shots choose nothing. */
    private static final int IGNORE_INPUT_STEPS = 40;

    private enum State {
        TITLE,
        PLAYING,
        PAUSED,
        OVER
    }

    private final String jar;
    private final Stepper game;
    private final SavedData saved = new SavedData();
    private final Assets assets = new Assets();
    private final Layers layers = new Layers(assets);
    private final Preferences preferences = new Preferences(saved, layers);
    private final ToggledButtons toggled = new ToggledButtons();
    private final Bindings bindings = Bindings.defaults();
    private final Controls controls = new Controls(bindings);
    private final List<Event> raw = new ArrayList<>();
    private final StepClock clock = new StepClock();
    private final TitleScreen title;
    private State state = State.TITLE;
    private DialogCursor dialog = new DialogCursor(this::dialog, this::play);
    /** The settings, while they lie over the start card or in the place of a dialog. */
    private @Nullable DialogCursor settings;

    private InputQueue queue = new InputQueue(new InputLog());
    private @Nullable BrowserRun run;

    /** The percentage of the usual speed, which a run keeps to its end. */
    private int speed = 100;

    private long savedChanges;
    private int stepsOver;

    private Player(GameData data, String[] stored) {
        for (int i = 0; i < stored.length; i += 2) {
            saved.accept(stored[i], stored[i + 1]);
        }
        jar = data.jar();
        game = load(data, System.err::println);
        title = new TitleScreen(game, assets, saved, preferences::speed, this::play);
    }

    private static Stepper load(GameData data, Consumer<String> problems) {
        return new Stepper(new ExportedPlugin(), budget -> new BrowserDecoders(data), problems);
    }

    /** Takes the page's {@link GameData}, and the names and values that the browser has kept, in turn. */
    @JSExport
    public static Player start(byte[] data, String[] stored) {
        return described(() -> new Player(GameData.decode(data), stored));
    }

    /** Plays the JVM's runs, and returns how this browser differs, or an empty text. */
    @JSExport
    public static String check(byte[] encoded) {
        return described(() -> {
            GameData data = GameData.decode(encoded);
            Stepper game = load(data, unneeded -> {});
            for (int i = 0; i < data.checks().size(); i++) {
                OptionalLong frame = BrowserRun.compare(game, data.checks().get(i));
                if (frame.isPresent()) {
                    return "test run " + (i + 1) + " differs by frame " + frame.getAsLong() + ".";
                }
            }
            return "";
        });
    }

    /** JavaScript gets only an exception's message. */
    private static <T> T described(Supplier<T> work) {
        try {
            return work.get();
        } catch (RuntimeException | Error e) {
            throw new IllegalStateException("It threw " + e, e);
        }
    }

    @JSExport
    public void stored(String name, String value) {
        saved.accept(name, value);
    }

    @JSExport
    public void saveReplay() {
        if (run == null) {
            Glue.notice("There is no run to save yet.");
        } else {
            pause();
            Glue.download(game.header().id() + "-" + game.score() + ".replay", ReplayFile.encode(run.replay(jar)));
        }
    }

    @Override
    protected void accept(Event event) {
        raw.add(event);
        if (event instanceof FocusEvent focus && !focus.gained()) {
            // A page that is hidden gets no more frames.
            pause();
        }
    }

    @Override
    protected void update(double millis) {
        int steps = clock.stepsUntil(millis, speed);
        Mode mode = state == State.PLAYING && run != null
                ? Mode.game(game.header(), run.start.choice(), game.isTextEntry())
                : Mode.menu(false);
        Input input = controls.poll(List.copyOf(raw), true, mode, (long) (1000 * millis));
        raw.clear();
        State before = state;
        Scene scene = described(() -> {
            input.events().stream().takeWhile(event -> state == before).forEach(this::handle);
            input.commands().forEach(this::carryOut);
            for (int i = 0; i < steps; i++) {
                step();
            }
            preferences.follow(mixer);
            return preferences.filter(scene());
        });
        show(
                scene,
                state == State.PLAYING && game.isTextEntry(),
                state == State.PLAYING
                        ? TouchButtons.forGame(game.header(), bindings)
                        : TouchButtons.forMenus(bindings));
    }

    private void handle(Event event) {
        DialogCursor open = settings;
        if (open != null) {
            if (!open.accept(event)) {
                carryOut(Command.PAUSE);
            }
            open.invalidate();
            return;
        }
        switch (state) {
            case TITLE -> {
                if (Presses.cancels(event)) {
                    openSettings();
                } else if (title.accept(event, prompts())) {
                    restart();
                }
            }
            case PLAYING ->
                toggled.translate(List.of(event), preferences::toggles).forEach(queue::add);
            case PAUSED, OVER -> {
                if ((state == State.PAUSED || stepsOver > IGNORE_INPUT_STEPS) && !dialog.accept(event)) {
                    carryOut(Command.PAUSE);
                }
                dialog.invalidate();
            }
        }
    }

    private void carryOut(Command command) {
        if (command == Command.RESTART && state != State.TITLE) {
            restart();
        } else if (command == Command.ATTENTION_LOST || (command == Command.PAUSE && state == State.PLAYING)) {
            pause();
        } else if (command == Command.PAUSE && settings != null) {
            play(UiSound.BACK);
            settings = null;
        } else if (command == Command.PAUSE && state == State.TITLE) {
            openSettings();
        } else if (command == Command.PAUSE) {
            play(UiSound.BACK);
            enter(state == State.PAUSED ? State.PLAYING : State.TITLE);
        }
    }

    private void openSettings() {
        settings = new DialogCursor(() -> preferences.dialog(prompts()), this::play);
    }

    private Prompts prompts() {
        return new Prompts(bindings, controls.device());
    }

    private void restart() {
        save();
        ModeChoice choice = title.choice();
        speed = preferences.speed();
        mixer.setSpeed(speed / 100.0);
        RunStart start = new RunStart(
                Glue.randomInt() * (1L << 32) + Glue.randomInt(), saved.best(table(choice)), saved.progress(), choice);
        run = new BrowserRun(game, start, new InputLog());
        queue = new InputQueue(new InputLog());
        savedChanges = 0;
        mixer.follow(run.soundtrack);
        enter(State.PLAYING);
        step();
    }

    private ScoreTable table(ModeChoice choice) {
        return ScoreTable.of(game.header(), choice).atSpeed(speed);
    }

    private void pause() {
        if (state == State.PLAYING) {
            enter(State.PAUSED);
        }
    }

    private void enter(State next) {
        save();
        state = next;
        stepsOver = 0;
        settings = null;
        dialog = new DialogCursor(() -> prompts().adapt(dialog()), this::play);
        controls.releaseAll();
        queue.releaseAll();
        toggled.clear();
        mixer.setPaused(next == State.PAUSED || next == State.TITLE);
    }

    private void step() {
        if (run != null && state == State.PLAYING) {
            run.step(queue);
            if (game.isOver()) {
                enter(State.OVER);
            } else if (game.steps() % SAVE_STEPS == 0) {
                save();
            }
        } else if (run != null && state == State.OVER && stepsOver < Run.ECHO_STEPS) {
            run.soundtrack.advance(game.steps() + ++stepsOver, List.of());
            mixer.setPaused(stepsOver == Run.ECHO_STEPS);
        }
    }

    private void save() {
        if (run != null && state == State.PLAYING) {
            saved.offer(table(run.start.choice()), game.score(), game.isOver());
            if (game.storageChanges() != savedChanges) {
                savedChanges = game.storageChanges();
                saved.saveProgress(game.storage());
            }
        }
    }

    private Scene scene() {
        if (settings != null) {
            return layers.screenOver(state == State.TITLE ? title.scene(prompts()) : game.scene(), settings.view());
        }
        return switch (state) {
            case TITLE -> title.scene(prompts());
            case PLAYING -> withHeldButtons(game.scene());
            case PAUSED, OVER -> layers.screenOver(game.scene(), dialog.view());
        };
    }

    private Scene withHeldButtons(Scene scene) {
        String held = toggled.label();
        return held.isEmpty() ? scene : Layers.over(scene, Banners.corner(held, false, scene.width(), scene.height()));
    }

    private Dialog dialog() {
        boolean over = state == State.OVER;
        List<Dialog.Item> items = new ArrayList<>();
        if (!over) {
            items.add(Dialog.Item.action("Resume", "Esc", () -> enter(State.PLAYING)));
        }
        items.add(Dialog.Item.action(over ? "Play again" : "Restart", prompts().of(Command.RESTART), this::restart));
        items.add(Dialog.Item.action("Settings", "…", this::openSettings));
        items.add(Dialog.Item.action("Title screen", over ? "Esc" : "", () -> enter(State.TITLE)));
        return over
                ? new Dialog(
                        "GAME OVER",
                        Color.RED,
                        DIALOG_WIDTH,
                        Results.of(game, Objects.requireNonNull(run).start),
                        items,
                        "")
                : new Dialog(
                        "PAUSED",
                        Color.CYAN,
                        DIALOG_WIDTH,
                        List.of(),
                        items,
                        game.header().name());
    }

    private void play(UiSound sound) {
        mixer.play(sound.clipIn(assets), UiSound.VOLUME);
    }
}
