package arcade.core.session;

import arcade.api.Event;
import arcade.api.Option;
import arcade.api.Sound;
import arcade.core.base.Failure;
import arcade.core.catalog.Listing;
import arcade.core.host.Captures;
import arcade.core.host.Host;
import arcade.core.input.Bindings;
import arcade.core.input.Command;
import arcade.core.input.Controls;
import arcade.core.input.Input;
import arcade.core.input.Presses;
import arcade.core.process.InstalledPlugin;
import arcade.core.replay.Replay;
import arcade.core.run.History;
import arcade.core.run.InputQueue;
import arcade.core.run.Origin;
import arcade.core.run.Recording;
import arcade.core.run.Rival;
import arcade.core.run.Run;
import arcade.core.run.RunView;
import arcade.core.run.Seat;
import arcade.core.session.Permissions.Permission;
import arcade.core.settings.Setting;
import arcade.core.settings.Settings;
import arcade.core.settings.SettingsFile;
import arcade.core.store.Conflict;
import arcade.core.store.Profile;
import arcade.core.store.RunRecord;
import arcade.core.store.ScoreTable;
import arcade.core.widgets.Layers;
import arcade.core.widgets.Prompts;
import arcade.core.widgets.TouchButtons;
import arcade.runtime.assets.Assets;
import arcade.runtime.render.EffectFilter;
import arcade.runtime.render.Scene;
import arcade.runtime.step.ModeChoice;
import arcade.runtime.step.Ticks;
import arcade.runtime.stream.ViewerFrame;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One person at a screen. A frame is {@link #step} with the display's events, and then {@link #draw}. Neither touches a
 * file or starts a process, and the only wait is for the answer of the game on top, for half a step at most. Thread-safe;
 * pages run under its lock.
 */
public final class Session implements AutoCloseable {
    /** After a second without input, a page that is still is updated only this often. */
    private static final int STILL_STEPS = 10;

    /** A display that takes no frame for this long has frozen, and a player who cannot see must not lose lives. */
    private static final int FROZEN_STEPS = 3 * Ticks.PER_SECOND;

    /**
     * Who a session is for.
     *
     * @param profile who plays, if not the player named in the settings
     * @param seed the seed of every run, which then is not ranked
     */
    public record Options(Optional<Profile> profile, Permissions permissions, OptionalLong seed) {
        public static final Options OWNER = new Options(Optional.empty(), Permissions.OWNER, OptionalLong.empty());
    }

    public final Host host;
    public final Notices notices = new Notices();
    public final Activities activities;
    public final PageStack pages;
    public final DisplayRequests displays;
    final Assets assets = new Assets();
    public final Layers layers = new Layers(assets);
    public final SessionAudio audio = new SessionAudio(assets);
    final Controls controls;
    final Party party = new Party(this);

    private final Permissions permissions;
    private final Run.Options runOptions;
    private final LiveQuery<Conflict> conflicts;
    private final UprightFrame upright;
    private final ChangeDetector appliedSettings = new ChangeDetector();
    private EffectFilter effects = EffectFilter.ALL;
    private @Nullable Recolorer recolorer;
    private Optional<Profile> profile;
    private @Nullable Turns turns;
    private Optional<String> settingsProblem = Optional.empty();
    /** The picture since the last step, with no sounds. */
    private @Nullable Output drawn;

    private OptionalLong lastStep = OptionalLong.empty();
    private long stepsSinceDraw;
    private long stepsSinceInput;
    private long stepsUnchanged;

    /** Opens with no page. {@code display} is the one that will be tried first. */
    public Session(Host host, Options options, InstalledPlugin display) {
        this.host = host;
        profile = options.profile();
        permissions = options.permissions();
        runOptions = new Run.Options(
                options.seed(),
                can(Permission.CONTINUE),
                () -> preferences().number(Setting.SPEED),
                Origin.OWN,
                List.of());
        activities = new Activities(host);
        pages = new PageStack(assets, activities);
        displays = new DisplayRequests(host, display);
        controls = new Controls(bindings());
        upright = new UprightFrame(this);
        conflicts = new LiveQuery<>(host, () -> host.store().conflicts(profile()));

        followSettings();
        if (can(Permission.SEE_HOST_NOTICES)) {
            host.startNotifying(notices);
        }
    }

    /** Takes a display's raw events, and lets the steps pass that are due by the clock. */
    public synchronized void step(List<Event> raw, boolean reportsReleases) {
        long now = host.clock().step();
        long elapsed = now - lastStep.orElse(now - 1);
        boolean still =
                stepsUnchanged > Ticks.PER_SECOND && isOpen() && pages.top().isStill();
        if (!isOpen() || (still && raw.isEmpty() && elapsed < STILL_STEPS)) {
            return;
        }
        lastStep = OptionalLong.of(now);
        if (stepsSinceDraw < FROZEN_STEPS && stepsSinceDraw + elapsed >= FROZEN_STEPS) {
            displayChanged(List.of());
        }
        stepsSinceDraw += elapsed;
        int steps = (int) Math.min(elapsed, !still ? InputQueue.MAX_CATCH_UP : raw.isEmpty() ? STILL_STEPS : 1);

        Page before = pages.top();
        controls.setBindings(bindings());
        boolean service = can(Permission.SERVICE) && ServicePage.isAskedFor(raw) && !pages.has(ServicePage.class);
        Input input = controls.poll(
                service ? List.of() : upright.within(raw),
                reportsReleases,
                before.mode(),
                host.clock().nanos() / 1000);
        pages.update(input, steps);
        activities.poll(pages);
        input.commands().forEach(this::carryOut);
        if (service && isOpen()) {
            pages.open(new ServicePage(this));
        }
        watchIdleness(input, steps);
        if (!pages.isTop(before)) {
            controls.releaseAll();
        }
        stepsUnchanged = raw.isEmpty() && input.events().isEmpty() && pages.isTop(before) ? stepsUnchanged + steps : 0;
        reportSettingsProblem();
        notices.pass(steps);
        layers.setCancelLabel(prompts().back());
        followSettings();
        audio.setSpeed(isOpen() ? pages.top().speed() : 100);
        audio.follow(
                pages.game(),
                isOpen() && pages.top().isSounding(),
                host.settings().current().volume());
        drawn = null;
    }

    /** Returns the picture, and the sounds since the last call. */
    public synchronized Output draw() {
        stepsSinceDraw = 0;
        if (drawn == null) {
            Scene scene = notices.over(upright.around(effects.apply(pages.scene())));
            drawn = new Output(
                    recolorer == null ? scene : recolorer.apply(scene),
                    List.of(),
                    isOpen() && pages.top().mode().textEntry());
        }
        List<Sound> sounds = audio.takeSounds();
        return sounds.isEmpty() ? drawn : new Output(drawn.scene(), sounds, drawn.textEntry());
    }

    /** Returns all that a viewer at another screen needs of a frame. */
    public synchronized ViewerFrame forViewer(Output output) {
        RunView game = isOpen() && pages.top() instanceof PlayPage ? pages.game() : null;
        return new ViewerFrame(
                output.scene(),
                output.textEntry(),
                game == null
                        ? TouchButtons.forMenus(bindings())
                        : TouchButtons.forGame(game.game().header(), bindings()),
                audio.settings(),
                audio.effectsAmong(output.sounds()));
    }

    /** Asks the player to open a display's address, until the result is completed. Leaving that page completes it too. */
    public synchronized CompletableFuture<?> awaitViewer(URI address) {
        CompletableFuture<?> wait = new CompletableFuture<>();
        if (isOpen()) {
            pages.open(new AddressPage(this, address, wait));
        }
        return wait;
    }

    /** Applies the settings that change what this person sees and hears. No run depends on them. */
    private void followSettings() {
        Settings now = preferences();
        if (appliedSettings.changed(now.changed())) {
            effects = new EffectFilter(now.isOn(Setting.FLASHES), now.isOn(Setting.SHAKES));
            layers.setEffects(effects);
            ColorFilter colors = new ColorFilter(now.get(Setting.COLOR_FILTER), now.isOn(Setting.HIGH_CONTRAST));
            recolorer = colors.isOff() ? null : new Recolorer(colors);
            audio.setVolumes(now.number(Setting.MUSIC_VOLUME), now.number(Setting.EFFECTS_VOLUME));
        }
    }

    /** Returns the file with this person's controls and accessibility settings. */
    SettingsFile personal() {
        Profile player = profile();
        return player.guest() ? host.settings() : host.players().of(player.name());
    }

    Settings preferences() {
        return personal().current();
    }

    Settings settings() {
        return host.settings().current();
    }

    EffectFilter effects() {
        return effects;
    }

    /** Carries out a hotkey, or the menu item that stands for it. */
    void carryOut(Command command) {
        if (!isOpen() || !allows(command)) {
            return;
        }
        switch (command) {
            case QUIT -> pages.closeAll();
            case NEXT_DISPLAY, PREVIOUS_DISPLAY -> {
                if (displays.others(false).isEmpty()) {
                    notices.accept("There is no other display");
                } else {
                    pages.displayChanging();
                    displays.next(command == Command.PREVIOUS_DISPLAY);
                }
            }
            case FULLSCREEN -> displays.stepOption(displays.current(), Option.FULLSCREEN, 1);
            case SCREENSHOT -> {
                RunView game = pages.game();
                announce(host.captures()
                        .screenshot(
                                game == null ? "arcade" : game.game().id(),
                                game == null ? pages.scene() : game.scene()));
            }
            default -> pages.handle(command);
        }
    }

    /** Pauses because another display has taken over. {@code lastEvents} are the old one's that came too late. */
    public synchronized void displayChanged(List<Event> lastEvents) {
        pages.displayChanging();
        controls.displayChanged(lastEvents);
        stepsUnchanged = 0;
    }

    private void watchIdleness(Input input, int steps) {
        boolean active = !input.commands().isEmpty() || !isOpen() || pages.top().isPlayingByItself();
        for (Event event : input.events()) {
            active |= !Presses.isRepeat(event);
        }
        stepsSinceInput = active ? 0 : stepsSinceInput + steps;
        if (isIdleFor(Setting.ABANDON_SECONDS) && !can(Permission.OWN_SESSION) && !(pages.top() instanceof MenuPage)) {
            toMenu();
        }
        if (isIdleFor(Setting.ATTRACT_SECONDS) && pages.top() instanceof MenuPage && !games().isEmpty()) {
            pages.open(new AttractPage(this));
        }
    }

    private boolean isIdleFor(Setting seconds) {
        long limit = (long) settings().number(seconds) * Ticks.PER_SECOND;
        return limit > 0 && stepsSinceInput > limit;
    }

    private void reportSettingsProblem() {
        Optional<String> problem = host.settings().problem().isPresent()
                ? host.settings().problem()
                : personal().problem();
        if (!problem.equals(settingsProblem) && can(Permission.SEE_HOST_NOTICES)) {
            settingsProblem = problem;
            settingsProblem.ifPresent(notices);
        }
    }

    /** Closes every page, and opens the menu. */
    public synchronized void toMenu() {
        boolean first = !isOpen();
        turns = null;
        pages.closeAll();
        pages.open(new MenuPage(this, first));
    }

    /** Opens the menu and, in a home where nobody has played or given a name, asks for one. */
    public synchronized void launch() {
        toMenu();
        if (profile.isEmpty()
                && !host.settings().namesPlayer()
                && !host.home().database().toFile().exists()) {
            pages.open(new NamePage(this, "YOUR NAME", "", Settings.MAX_NAME_LENGTH, this::setPlayer));
        }
    }

    /** Closes every page, and begins a run or, in a game with modes, shows its start card. */
    public synchronized void play(InstalledPlugin game) {
        play(game, Origin.OWN);
    }

    void play(InstalledPlugin game, Origin origin) {
        turns = null;
        if (game.header().modes().isEmpty()) {
            play(game, ModeChoice.NONE, origin);
        } else if (can(Permission.PLAY)) {
            host.uiState().remember(MenuPage.LAST_GAME, game.id());
            pages.closeAll();
            pages.open(new StartPage(this, game, origin));
        }
    }

    /** Plays the game that lies some places on from another in the menu. */
    void playNext(InstalledPlugin game, int places) {
        List<InstalledPlugin> games = games();
        if (!games.isEmpty()) {
            play(games.get(Math.floorMod(Listing.indexOf(games, game.id()) + places, games.size())));
        }
    }

    /** Closes every page, and begins a run of a mode that the game offers. */
    public synchronized void play(InstalledPlugin game, ModeChoice choice) {
        play(game, choice, Origin.OWN);
    }

    void play(InstalledPlugin game, ModeChoice choice, Origin origin) {
        if (can(Permission.PLAY)) {
            sit(
                    host.start(
                            activities.take(game),
                            choice,
                            runOptions.from(origin).with(party.first(choice.players())),
                            profile(),
                            notices),
                    0);
        }
    }

    /** Says whether a game has a daily challenge here: it must be ranked, and no seed may have been chosen. */
    boolean offersDaily(InstalledPlugin game) {
        return can(Permission.PLAY)
                && runOptions.seed().isEmpty()
                && game.installed()
                && ScoreTable.of(game.header()).ranks();
    }

    /** Begins a run from the same start as a replay, with that beside it. */
    void race(Recording recording) {
        play(recording.game(), recording.replay().start().choice(), new Origin.Race(recording.replay()));
    }

    void resume(InstalledPlugin game, RunRecord run) {
        Run.Options options = runOptions.from(run.table().isDaily() ? Origin.DAILY : Origin.OWN);
        sit(host.resume(game, activities.take(game, run), run, options, profile(), notices), run.steps());
    }

    /** Takes a seat in another session's run, or watches it if this one may not play. A {@link Failure} says if it is full. */
    public synchronized void join(Run run) {
        sit(can(Permission.PLAY) ? run.join(profile(), notices) : run.watch(profile(), notices), 0);
    }

    private void sit(Seat seat, long resumedSteps) {
        host.uiState().remember(MenuPage.LAST_GAME, seat.run().view().game().id());
        Rival rival = seat.leads() && seat.run().origin() instanceof Origin.Race race
                ? new Rival(
                        seat, race.rival(), host.loadHeadless(seat.run().view().game()))
                : null;
        Library.notePlayed(this, seat.run().view().game().id());
        PlayPage page = new PlayPage(this, seat, resumedSteps, rival);
        pages.closeAll();
        activities.dropPreloaded();
        activities.add(page, rival == null ? seat : rival);
        pages.open(page);
    }

    /** Shows a replay over the other pages. */
    public synchronized void watch(Recording recording) {
        pages.open(new WatchPage(this, recording));
    }

    /** Opens the choice of saved progress if one is due, and says whether it did. */
    boolean offerConflict() {
        List<Conflict> due = can(Permission.CONTINUE) ? conflicts.get() : List.of();
        if (!due.isEmpty()) {
            conflicts.reset();
            pages.open(new ConflictPage(this, due.get(0)));
        }
        return !due.isEmpty();
    }

    /** Saves a game's last moments as a GIF. Where too few of them could be kept, it plays the run again to get them. */
    public void saveGif(RunView game, List<History.Moment> moments, Supplier<Replay> run) {
        if (moments.stream().anyMatch(History.Moment::isLarge)) {
            notices.accept("Saving a GIF… Quitting would cancel it");
            long first = Math.max(1, game.status().steps() - Captures.GIF_STEPS);
            announce(host.captures()
                    .gif(run.get(), first, () -> host.loadWithoutSnapshots(game.game()))
                    .exceptionallyCompose(notTheSameAgain -> host.captures().gif(game, moments)));
        } else if (!moments.isEmpty()) {
            notices.accept("Saving a GIF…");
            announce(host.captures().gif(game, moments));
        }
    }

    void announce(CompletableFuture<Path> capture) {
        var unused = capture.whenComplete((file, failure) ->
                notices.accept(failure == null ? "Saved " + file : "Not saved: " + Failure.explain(failure)));
    }

    boolean can(Permission permission) {
        return permissions.has(permission);
    }

    boolean allows(Command command) {
        return permissions.allows(command);
    }

    /** Returns who plays now, which is another person during their turn. */
    Profile profile() {
        return turns == null ? ownProfile() : turns.player();
    }

    @Nullable
    Turns turns() {
        return turns;
    }

    /** Begins a round, which lasts until the menu or another game is opened. */
    void setTurns(Turns round) {
        turns = round;
    }

    Profile ownProfile() {
        return profile.orElse(Profile.named(host.settings().current().player()));
    }

    void setPlayer(String name) {
        profile = Optional.empty();
        host.settings().update(now -> now.withPlayer(name));
    }

    public Bindings bindings() {
        return preferences().bindings();
    }

    /** Returns the names of keys or pad buttons, whichever the player used last. */
    Prompts prompts() {
        return new Prompts(bindings(), controls.padUsedLast());
    }

    /** Returns the games that are not hidden. */
    List<InstalledPlugin> games() {
        List<InstalledPlugin> games = host.catalog().listing().games();
        Set<String> hidden = host.settings().current().hiddenGames();
        return hidden.isEmpty()
                ? games
                : games.stream().filter(game -> !hidden.contains(game.id())).toList();
    }

    /** Returns a game as it is installed now, in case it has been upgraded. */
    InstalledPlugin latest(InstalledPlugin game) {
        return Objects.requireNonNullElse(host.catalog().listing().game(game.id()), game);
    }

    /** Says whether it has a page. It has none once the player has quit. */
    public synchronized boolean isOpen() {
        return !pages.isEmpty();
    }

    /** Leaves any run, which is suspended if this session leads it. It does not wait for the store. */
    @Override
    public synchronized void close() {
        pages.closeAll();
        activities.dropPreloaded();
        audio.follow(null, false, 0);
        host.stopNotifying(notices);
    }
}
