package arcade.core.pages;

import arcade.api.Event;
import arcade.api.Key;
import arcade.api.KeyEvent;
import arcade.api.Option;
import arcade.api.Sound;
import arcade.core.author.dev.DevRun;
import arcade.core.capture.Captures;
import arcade.core.catalog.Catalog;
import arcade.core.catalog.InstalledPlugin;
import arcade.core.home.Background;
import arcade.core.home.Memory;
import arcade.core.input.Bindings;
import arcade.core.input.Command;
import arcade.core.input.Controls;
import arcade.core.input.Input;
import arcade.core.input.Presses;
import arcade.core.play.Verifier;
import arcade.core.process.Launcher;
import arcade.core.replay.Playback;
import arcade.core.replay.Replay;
import arcade.core.settings.Settings;
import arcade.core.settings.SettingsFile;
import arcade.core.store.Conflict;
import arcade.core.store.Profile;
import arcade.core.store.Store;
import arcade.runtime.assets.Assets;
import arcade.runtime.step.Ticks;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Function;
import java.util.function.Supplier;
import org.slf4j.LoggerFactory;

/**
 * The cabinet as its pages see it: the parts that they share, and the ways from one page to another. It does one frame's
 * work in {@link #frame}, and is used by one thread at a time.
 */
public final class Cabinet implements AutoCloseable {
    private static final int IDLE_MENU_STEPS = 45 * Ticks.PER_SECOND;
    private static final int ABANDONED_STEPS = 60 * Ticks.PER_SECOND;

    final Options options;
    final Catalog catalog;
    final SettingsFile settings;
    final Memory memory;
    final Notices notices;
    final DisplayChoice displays;
    final Store store;
    final Controls controls;
    final Captures captures;
    final Assets assets = new Assets();
    final Stage stage = new Stage(assets);
    final Layers layers = new Layers(assets);
    final Speaker speaker;
    final Loader loader;

    private final Verifier verifier;
    private final LiveQuery<Conflict> conflicts;
    private Optional<String> guest;
    private Optional<String> settingsProblem = Optional.empty();
    private long idleSteps;
    private long quietSteps;
    private boolean shownFrame;

    public Cabinet(Parts parts, Options options) {
        this.options = options;
        catalog = parts.catalog();
        settings = parts.settings();
        memory = parts.memory();
        notices = parts.notices();
        displays = parts.displays();
        guest = options.player()
                .map(Settings::playerName)
                .or(() -> options.kiosk() ? Optional.of("GUEST") : Optional.empty());
        Supplier<Launcher> launcher =
                () -> Launcher.logging(parts.home(), parts.settings().current().gameHeapMb());
        store = new Store(parts.home(), notices::add);
        conflicts = new LiveQuery<>(store, () -> store.conflicts(profile()));
        controls = new Controls(settings.current().bindings());
        captures = new Captures(parts.home(), catalog.copies(), notices::add);
        verifier = new Verifier(store, catalog, launcher);
        speaker = new Speaker(parts.mixer(), assets);
        loader = new Loader(launcher, assets);
    }

    /** Takes a display's raw events, lets some steps of time pass, and returns what to show and sound. */
    public Output frame(List<Event> raw, boolean reportsReleases, int steps, long nowMicros) {
        Page before = stage.top();
        controls.setBindings(settings.current().bindings());
        Input input = controls.poll(raw, reportsReleases, before.mode(), nowMicros);
        stage.update(input, steps);
        for (Command command : input.commands()) {
            carryOut(command);
        }
        if (options.kiosk() && raw.stream().anyMatch(Cabinet::isOperatorsExit)) {
            quit();
        }
        watchIdleness(input, steps);
        if (!stage.isTop(before)) {
            controls.releaseAll();
        }
        reportSettingsProblem();
        boolean open = !isClosing();
        quietSteps = raw.isEmpty() && input.events().isEmpty() && stage.isTop(before) ? quietSteps + steps : 0;
        boolean resting = quietSteps > Ticks.PER_SECOND && stage.top().isStill();
        List<Sound> sounds = speaker.follow(
                stage.heard(),
                open && stage.top().isSounding(),
                settings.current().volume());
        return new Output(
                notices.over(stage.scene(), steps),
                sounds,
                open && stage.top().mode().textEntry(),
                resting);
    }

    /** Carries out a hotkey, or the menu item that stands for it. */
    void carryOut(Command command) {
        if (isClosing() || !allows(command)) {
            return;
        }
        switch (command) {
            case QUIT -> quit();
            case NEXT_DISPLAY, PREVIOUS_DISPLAY -> nextDisplay(command == Command.NEXT_DISPLAY ? 1 : -1);
            case FULLSCREEN -> toggleFullscreen();
            case SCREENSHOT -> {
                Playback game = stage.heard();
                captures.screenshot(
                        game == null ? "arcade" : game.game().id(),
                        game == null || stage.top() instanceof RewindPage ? stage.scene() : game.scene());
            }
            default -> stage.handle(command);
        }
    }

    boolean allows(Command command) {
        return !options.kiosk()
                || switch (command) {
                    case PAUSE, RESTART, NEXT_GAME, PREVIOUS_GAME, ATTENTION_LOST -> true;
                    default -> false;
                };
    }

    private static boolean isOperatorsExit(Event event) {
        return event instanceof KeyEvent key && key.pressed(Key.Q) && key.control() && key.alt();
    }

    /** Which display is next is decided only when the switch is made, as another may be under way. */
    private void nextDisplay(int direction) {
        if (catalog.listing().displays().size() < 2) {
            notices.add("There is no other display");
            return;
        }
        switchDisplay(current -> {
            List<InstalledPlugin> others = new ArrayList<>(catalog.listing().displays());
            if (direction < 0) {
                Collections.reverse(others);
            }
            Collections.rotate(others, -indexOf(others, current.id()));
            return others;
        });
    }

    void switchDisplay(Function<InstalledPlugin, List<InstalledPlugin>> candidates) {
        stage.displayChanging();
        displays.request(candidates);
    }

    /** Opens the choice of saved progress if one is due, and says whether it did. */
    boolean offerConflict() {
        List<Conflict> due = options.kiosk() ? List.of() : conflicts.get();
        if (!due.isEmpty()) {
            stage.open(new ConflictPage(this, due.get(0)));
        }
        return !due.isEmpty();
    }

    void resolve(Conflict conflict, boolean keepRuns) {
        store.resolve(conflict, keepRuns);
        conflicts.reset();
    }

    Profile profile() {
        return options.kiosk() ? Profile.guest(player()) : Profile.named(player());
    }

    /** Called when another display has taken over, asked for or not. */
    public void displayChanged(List<Event> lastEvents) {
        stage.displayChanging();
        controls.displayChanged(lastEvents);
    }

    private void toggleFullscreen() {
        InstalledPlugin display = displays.current();
        if (display.header().options().contains(Option.FULLSCREEN)) {
            stepOption(display, Option.FULLSCREEN, 1);
        }
    }

    void stepOption(InstalledPlugin display, Option option, int direction) {
        List<String> choices = option.choices();
        int next = Math.floorMod(
                choices.indexOf(settings.current().choice(display.id(), option)) + direction, choices.size());
        settings.update(now -> now.withOption(display.id(), option.id(), choices.get(next)));
    }

    private void watchIdleness(Input input, int steps) {
        idleSteps += steps;
        for (Event event : input.events()) {
            if (!Presses.isRepeat(event)) {
                idleSteps = 0;
            }
        }
        if (!input.commands().isEmpty() || isClosing() || stage.top().isPlayingByItself()) {
            idleSteps = 0;
        } else if (options.kiosk() && idleSteps > ABANDONED_STEPS) {
            toMenu();
        }
        if (idleSteps > IDLE_MENU_STEPS && stage.top() instanceof MenuPage && !games().isEmpty()) {
            stage.open(new AttractPage(this));
        }
    }

    private void reportSettingsProblem() {
        if (!settings.problem().equals(settingsProblem)) {
            settingsProblem = settings.problem();
            settingsProblem.ifPresent(notices::add);
        }
    }

    public void toMenu() {
        stage.close();
        stage.open(new MenuPage(this));
    }

    /** Returns a game as it is installed now, in case it has been upgraded. */
    InstalledPlugin latest(InstalledPlugin game) {
        return Objects.requireNonNullElse(catalog.listing().game(game.id()), game);
    }

    /** Leaves whatever is on the stage for a new run. */
    public void play(InstalledPlugin game) {
        start(loader.take(game));
    }

    void start(Playback playback) {
        stage.reset(new StartPage(this, playback, stage.scene()));
    }

    /** Shows a replay over whatever is on the stage. */
    public void watch(InstalledPlugin game, Replay replay) {
        stage.open(new WatchPage(this, game, replay));
    }

    /** Plays a game that is being written. */
    public void develop(DevRun run) {
        stage.reset(new DevPage(this, run));
    }

    void quit() {
        stage.close();
    }

    /** Says whether no page is left. */
    public boolean isClosing() {
        return stage.isEmpty();
    }

    /** Starts the work that has been leaving the processors to the first frame. */
    public void frameShown() {
        if (!shownFrame) {
            shownFrame = true;
            Background.start("sweep", this::sweepCopies);
        }
    }

    /** Lets go of the private copies of JARs that no replay needs. */
    private void sweepCopies() {
        try {
            // Nothing is deleted on the word of a database that has not been checked.
            store.startBackups().join();
            verifier.start();
            Optional<Set<String>> stored = store.jars().join();
            if (stored.isPresent()) {
                Set<String> needed = new HashSet<>(stored.get());
                needed.addAll(captures.faultJars());
                catalog.sweep(needed);
            }
        } catch (CompletionException | RejectedExecutionException | IOException e) {
            LoggerFactory.getLogger(Cabinet.class).debug("Sweeping is left to a later launch", e);
        }
    }

    boolean hasShownFrame() {
        return shownFrame;
    }

    String player() {
        return guest.orElse(settings.current().player());
    }

    void setPlayer(String name) {
        guest = Optional.empty();
        settings.update(now -> now.withPlayer(name));
    }

    Bindings bindings() {
        return settings.current().bindings();
    }

    /** Returns the games that are not hidden. */
    List<InstalledPlugin> games() {
        List<InstalledPlugin> games = catalog.listing().games();
        Set<String> hidden = settings.current().hiddenGames();
        return hidden.isEmpty()
                ? games
                : games.stream().filter(game -> !hidden.contains(game.id())).toList();
    }

    /** Returns the place of an id among plugins, or 0 if it is not there. */
    static int indexOf(List<InstalledPlugin> plugins, String id) {
        for (int i = 0; i < plugins.size(); i++) {
            if (plugins.get(i).id().equals(id)) {
                return i;
            }
        }
        return 0;
    }

    /** Suspends the run in progress, and waits until everything is saved. */
    @Override
    public void close() {
        try (store;
                captures;
                loader;
                stage) {
            speaker.follow(null, false, 0);
        }
    }
}
