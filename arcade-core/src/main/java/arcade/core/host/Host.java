package arcade.core.host;

import arcade.core.base.Background;
import arcade.core.base.Clock;
import arcade.core.base.Failure;
import arcade.core.base.Home;
import arcade.core.base.Installation;
import arcade.core.base.StaleFiles;
import arcade.core.base.UiState;
import arcade.core.catalog.Catalog;
import arcade.core.catalog.CoverCache;
import arcade.core.process.GameLauncher;
import arcade.core.process.GameProcesses;
import arcade.core.process.InstalledPlugin;
import arcade.core.replay.Replay;
import arcade.core.run.Demo;
import arcade.core.run.EarlyReplay;
import arcade.core.run.Recording;
import arcade.core.run.Run;
import arcade.core.run.RunOptions;
import arcade.core.run.Seat;
import arcade.core.run.Timeline;
import arcade.core.settings.Players;
import arcade.core.settings.Setting;
import arcade.core.settings.Settings;
import arcade.core.settings.SettingsFile;
import arcade.core.store.Profile;
import arcade.core.store.RunRecord;
import arcade.core.store.Store;
import arcade.runtime.step.ModeChoice;
import java.net.URLConnection;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** What a process has once, and all its sessions share. Closing it suspends the runs and ends every thread and game. */
public final class Host implements AutoCloseable {
    /** With a JAR's digest, the key that is set once a run of it has failed to verify. */
    private static final String NO_SNAPSHOTS = "no-snapshots.";

    /** What the benchmark shows a core to hold. */
    private static final int RUNS_PER_CORE = 15;

    /** For verifying, inspecting and captures. */
    private static final int SPARE_PROCESSES = 8;

    private final Home home;
    private final Clock clock;
    private final SettingsFile settings;
    private final Players players;
    private final GameLauncher launcher;
    private final Background background = new Background();
    private final Set<Consumer<String>> listeners = ConcurrentHashMap.newKeySet();
    private final Set<Run> runs = ConcurrentHashMap.newKeySet();

    private final Set<Room> rooms = ConcurrentHashMap.newKeySet();
    private final DisplayLoaders displayLoaders = new DisplayLoaders();
    private final Semaphore visitorsGames;
    private final Catalog catalog;
    private final Store store;
    private final Accounts accounts;
    private final UiState uiState;
    private final Captures captures;
    private final CoverCache covers;
    private boolean closed;

    /** Opens the user's host. Plugins come from these folders or JARs, then the user's folder, then the installation's. */
    public static Host open(List<Path> sources) {
        URLConnection.setDefaultUseCaches("jar", false);
        Home home = Home.ofUser();
        SettingsFile settings = SettingsFile.open(home.settingsFile());
        List<Path> all = new ArrayList<>(sources);
        all.addAll(List.of(home.plugins(), Installation.plugins()));
        // A visitor who races a replay has two processes.
        int processes = Math.max(GameProcesses.DEFAULT_LIMIT, 2 * runLimit(settings.current()) + SPARE_PROCESSES);
        GameLauncher launcher = new GameProcesses(home, settings.current().gameHeapMb(), processes);
        TrustUpgrade.runIfDue(home, settings.current(), all, launcher);
        return new Host(home, settings, all, launcher, Clock.SYSTEM);
    }

    /** Takes over the settings and the launcher. The database is not opened until it is needed. */
    public Host(Home home, SettingsFile settings, List<Path> sources, GameLauncher launcher, Clock clock) {
        this.home = home;
        this.settings = settings;
        players = new Players(settings, home.players());
        visitorsGames = new Semaphore(runLimit(settings.current()));
        this.launcher = launcher;
        this.clock = clock;
        background.start("stale files", () -> StaleFiles.clear(home));
        catalog = new Catalog(home, sources, launcher);
        store = new Store(home, notice -> listeners.forEach(listener -> listener.accept(notice)));
        accounts = new Accounts(store.profiles(), players, clock);
        uiState = new UiState(home);
        covers = new CoverCache(home);
        captures = new Captures(home, catalog.archive());
    }

    private static int runLimit(Settings settings) {
        int chosen = settings.number(Setting.RUNS);
        return chosen > 0 ? chosen : RUNS_PER_CORE * Runtime.getRuntime().availableProcessors();
    }

    /** Starts watching the plugin folders, checking and backing up the database, verifying runs and deleting old JARs. */
    public CompletableFuture<?> startMaintenance() {
        catalog.watch();
        background.start("players", players::readAll);
        ScheduledExecutorService saver = background.queue("ui state");
        var unused = saver.scheduleWithFixedDelay(uiState::save, 2, 2, TimeUnit.SECONDS);
        Verifier verifier = new Verifier(
                store,
                catalog,
                launcher,
                background.queue("verifier"),
                game -> uiState.remember(NO_SNAPSHOTS + game.digest(), "true"));
        return background.call("maintenance", () -> {
            // Nothing is deleted on the evidence of a database that has not been checked.
            Background.await(store.startBackups().thenApply(checked -> true));
            verifier.start();
            Optional<Set<String>> needed = Background.await(store.jars());
            if (needed.isPresent()) {
                needed.get().addAll(captures.faultJars());
                catalog.sweep(needed.get());
            }
            return true;
        });
    }

    /** Has the store's notices, which may name paths, reported on its threads until {@link #stopNotifying}. */
    public void startNotifying(Consumer<String> listener) {
        listeners.add(listener);
    }

    public void stopNotifying(Consumer<String> listener) {
        listeners.remove(listener);
    }

    /** Starts loading a game to be played or watched. */
    public Timeline load(InstalledPlugin game) {
        return Timeline.seekable(
                launcher::open,
                game,
                jar -> uiState.recall(NO_SNAPSHOTS + jar.digest()).isEmpty());
    }

    /** Starts loading a game that will be shown, and never go back. */
    public Timeline loadWithoutSnapshots(InstalledPlugin game) {
        return Timeline.shown(launcher::open, game);
    }

    /** Starts loading a game that will be neither shown nor heard. */
    public Timeline loadHeadless(InstalledPlugin game) {
        return Timeline.headless(launcher::open, game);
    }

    /** Starts replaying a suspended run of a game, in case the player continues it. */
    public EarlyReplay replayEarly(InstalledPlugin game, RunRecord suspended) {
        return new EarlyReplay(suspended, load(game), recording(store.replay(suspended.id())));
    }

    /** Begins a run in a timeline that has not begun, and returns its first seat. */
    public Seat start(
            Timeline timeline, ModeChoice choice, RunOptions options, Profile profile, Consumer<String> notices) {
        Run run = new Run(store, clock, options, timeline, choice, profile, notices);
        runs.removeIf(other -> other.phase() == Run.Phase.CLOSED);
        runs.add(run);
        return run.leader();
    }

    /** Does the same for a suspended run of an installed game. The timeline may be that of its {@link EarlyReplay}. */
    public Seat resume(
            InstalledPlugin game,
            Timeline timeline,
            RunRecord suspended,
            RunOptions options,
            Profile profile,
            Consumer<String> notices) {
        Seat seat = start(timeline, suspended.table().choice(), options, profile, notices);
        CompletableFuture<Replay> claim = store.claim(suspended.id());
        seat.run().resume(suspended, game, claim, recording(claim));
        return seat;
    }

    /** Returns the runs that are being played, to join or watch. */
    public List<Run> runs() {
        return runs.stream().filter(run -> run.phase() != Run.Phase.CLOSED).toList();
    }

    /** Returns the rooms of the visitors who have a cabinet of their own. Each adds and removes its own. */
    public Set<Room> rooms() {
        return rooms;
    }

    /** Returns the permits for visitors to have a game running. Each needs one. */
    public Semaphore visitorsGames() {
        return visitorsGames;
    }

    /** Finds the version of the game that a stored replay was made on. */
    public CompletableFuture<Recording> recording(CompletableFuture<Replay> stored) {
        return background.call("recording", () -> {
            Replay replay = Background.await(stored);
            InstalledPlugin game = catalog.version(replay.game(), replay.jar());
            if (game == null) {
                throw new Failure("The game \"" + replay.game() + "\" is not installed");
            }
            return new Recording(game, replay);
        });
    }

    /** Starts a game's own demo. */
    public Demo demo(InstalledPlugin game) {
        return new Demo(loadWithoutSnapshots(game), background.call("demo", () -> Demo.Script.of(game)));
    }

    public Home home() {
        return home;
    }

    public Clock clock() {
        return clock;
    }

    public SettingsFile settings() {
        return settings;
    }

    public Players players() {
        return players;
    }

    public GameLauncher launcher() {
        return launcher;
    }

    public Catalog catalog() {
        return catalog;
    }

    public Store store() {
        return store;
    }

    public Accounts accounts() {
        return accounts;
    }

    public DisplayLoaders displayLoaders() {
        return displayLoaders;
    }

    public UiState uiState() {
        return uiState;
    }

    public CoverCache covers() {
        return covers;
    }

    public Captures captures() {
        return captures;
    }

    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        try (launcher;
                settings;
                players;
                store;
                catalog;
                captures;
                background) {
            runs.forEach(Run::close);
        }
        uiState.save();
    }
}
