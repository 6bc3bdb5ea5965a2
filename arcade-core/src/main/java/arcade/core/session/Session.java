package arcade.core.session;

import arcade.api.Color;
import arcade.api.Event;
import arcade.api.Option;
import arcade.api.Sound;
import arcade.api.server.Dismissal;
import arcade.api.server.Visitor;
import arcade.core.base.UiState;
import arcade.core.catalog.Listing;
import arcade.core.host.Host;
import arcade.core.host.Room;
import arcade.core.input.Bindings;
import arcade.core.input.Command;
import arcade.core.input.Controls;
import arcade.core.input.Input;
import arcade.core.process.InstalledPlugin;
import arcade.core.run.Origin;
import arcade.core.run.Recording;
import arcade.core.run.RunView;
import arcade.core.screens.MenuScreen;
import arcade.core.session.Permissions.Permission;
import arcade.core.settings.Setting;
import arcade.core.settings.Settings;
import arcade.core.settings.SettingsFile;
import arcade.core.store.Conflict;
import arcade.core.store.Profile;
import arcade.core.widgets.Layers;
import arcade.core.widgets.Prompts;
import arcade.core.widgets.TouchButtons;
import arcade.runtime.assets.Assets;
import arcade.runtime.render.EffectFilter;
import arcade.runtime.render.Scene;
import arcade.runtime.step.ModeChoice;
import arcade.runtime.stream.ViewerFrame;
import java.net.URI;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * One person at a screen. A frame is {@link #step} with the display's events, and then {@link #draw}. Neither touches a
 * file or starts a process, and the only wait is for the answer of the game on top, for half a step at most. Thread-safe;
 * pages run under its lock.
 */
public final class Session implements AutoCloseable {
    /**
     * Who a session is for.
     *
     * @param profile who plays, if not the player named in the settings
     * @param seed the seed of every run, which then is not ranked
     */
    public record Options(
            Optional<Profile> profile, Permissions permissions, OptionalLong seed, Optional<Remote> remote) {
        public static final Options OWNER = new Options(Optional.empty(), Permissions.OWNER, OptionalLong.empty());

        /** For somebody at this machine. */
        public Options(Optional<Profile> profile, Permissions permissions, OptionalLong seed) {
            this(profile, permissions, seed, Optional.empty());
        }
    }

    public final Host host;
    public final Notices notices;
    public final Activities activities;
    public final PageStack pages;
    public final DisplayRequests displays;
    public final SessionCaptures captures;
    final Assets assets = new Assets();
    public final Layers layers = new Layers(assets);
    public final SessionAudio audio = new SessionAudio(assets);
    final Controls controls;
    final LocalPlayers localPlayers = new LocalPlayers(this);
    final NamePrompt namePrompt = new NamePrompt(this);
    final Rooms rooms;
    final RunStarter starter;

    private final Permissions permissions;

    private final LiveQuery<Conflict> conflicts;
    private final UprightFrame upright;
    private final Optional<Remote> remote;
    private final Appearance appearance = new Appearance(layers, audio);
    private final Idleness idleness = new Idleness(this);
    private final SessionPace pace = new SessionPace();
    private Optional<Profile> profile;
    private @Nullable Turns turns;
    private boolean inBrowser;
    private Optional<String> settingsProblem = Optional.empty();
    /** The picture since the last step, with no sounds. */
    private @Nullable Output drawn;

    /** Opens with no page. {@code display} is the one that will be tried first. */
    public Session(Host host, Options options, InstalledPlugin display) {
        this.host = host;
        profile = options.profile();
        permissions = options.permissions();
        remote = options.remote();
        notices = new Notices(can(Permission.SEE_HOST_NOTICES));
        rooms = new Rooms(this);
        captures = new SessionCaptures(host, notices, remote);
        starter = new RunStarter(this, options.seed());
        activities = new Activities(host, can(Permission.LOAD_AHEAD), isRemote());
        pages = new PageStack(assets, activities);
        displays = new DisplayRequests(host, deviceSettings(), display);
        controls = new Controls(bindings());
        upright = new UprightFrame(this);
        conflicts = new LiveQuery<>(host, () -> host.store().conflicts(profile()));

        appearance.follow(preferences());
        if (can(Permission.SEE_HOST_NOTICES)) {
            host.startNotifying(notices);
        }
    }

    /** Takes a display's raw events, and lets the steps pass that are due by the clock. */
    public synchronized void step(List<Event> raw, boolean reportsReleases) {
        if (isOpen()) {
            rooms.follow();
        }
        OptionalInt due = isOpen() ? pace.pass(host.clock().step(), pages.top(), !raw.isEmpty()) : OptionalInt.empty();
        if (due.isEmpty()) {
            return;
        } else if (pace.hasDisplayJustFrozen()) {
            displayChanged(List.of());
        }
        updatePages(raw, reportsReleases, due.getAsInt());
        updateOutput(due.getAsInt());
    }

    private void updatePages(List<Event> raw, boolean reportsReleases, int steps) {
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
        idleness.follow(input, steps);
        if (!pages.isTop(before)) {
            controls.releaseAll();
        }
        if (raw.isEmpty() && input.events().isEmpty() && pages.isTop(before)) {
            pace.noteNoChange(steps);
        } else {
            pace.noteChange();
        }
    }

    private void updateOutput(int steps) {
        reportSettingsProblem();
        notices.pass(steps);
        layers.setCancelLabel(prompts().back());
        appearance.follow(preferences());
        audio.setSpeed(isOpen() ? pages.top().speed() : 100);
        audio.follow(
                rooms.isPad() ? null : pages.game(),
                isOpen() && pages.top().isSounding(),
                deviceSettings().current().volume());
        drawn = null;
    }

    /** Returns the picture, and the sounds since the last call. */
    public synchronized Output draw() {
        pace.noteDraw();
        if (drawn == null) {
            Scene scene = notices.over(upright.around(effects().apply(pages.scene())));
            drawn = new Output(
                    appearance.recolor(scene),
                    List.of(),
                    isOpen() && pages.top().mode().textEntry());
        }
        List<Sound> sounds = audio.takeSounds();
        return sounds.isEmpty() ? drawn : new Output(drawn.scene(), sounds, drawn.textEntry());
    }

    /** Returns all that a viewer at another screen needs of a frame. */
    synchronized ViewerFrame forViewer(Output output) {
        inBrowser = true;
        RunView game = isOpen() && pages.top() instanceof PlayPage ? pages.game() : null;
        return new ViewerFrame(
                output.scene(),
                output.textEntry(),
                game == null
                        ? TouchButtons.forMenus(bindings())
                        : TouchButtons.forGame(game.game().header(), bindings()),
                game != null && rooms.isPad(),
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

    /** Returns the file with this person's controls and accessibility settings. */
    SettingsFile personal() {
        Profile player = profile();
        return isRemote() || player.guest() ? deviceSettings() : host.players().of(player.name());
    }

    /** Returns the file with the volume and the displays' options: the cabinet's, or a visitor's own. */
    SettingsFile deviceSettings() {
        return isRemote() ? remote.orElseThrow().settings() : host.settings();
    }

    UiState uiState() {
        return isRemote() ? remote.orElseThrow().uiState() : host.uiState();
    }

    boolean isRemote() {
        return remote.isPresent();
    }

    /** Says whether the present display streams its frames to the browser's page. */
    boolean isInBrowser() {
        return inBrowser;
    }

    Optional<SignIn> signIn() {
        return remote.map(Remote::signIn);
    }

    Settings preferences() {
        return personal().current();
    }

    Settings settings() {
        return host.settings().current();
    }

    EffectFilter effects() {
        return appearance.effects();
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
                captures.screenshot(
                        game == null ? "arcade" : game.game().id(), game == null ? pages.scene() : game.scene());
            }
            default -> pages.handle(command);
        }
    }

    /** Pauses because another display has taken over. {@code lastEvents} are the old one's that came too late. */
    public synchronized void displayChanged(List<Event> lastEvents) {
        inBrowser = false;
        pages.displayChanging();
        controls.displayChanged(lastEvents);
        pace.noteChange();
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

    /** Closes every page, and opens the menu or, in another's room, the page of that. */
    public synchronized void toMenu() {
        boolean first = !isOpen();
        turns = null;
        pages.closeAll();
        rooms.room().show(profile().name(), null, null);
        pages.open(rooms.membership()
                .<Page>map(place -> new RoomPage(this, place))
                .orElseGet(() -> new MenuPage(this, first)));
    }

    /** Opens the page that finds out who a visitor is. They may have given a name already. */
    public synchronized void greet(String name) {
        pages.open(SignInPage.greeting(this, signIn().orElseThrow(), name));
    }

    /** Lets this person invite others, if they may. A visitor's room is also shown in the lobby. */
    public synchronized void setInvitations(Invitations invitations) {
        rooms.setInvitations(invitations);
    }

    /** Goes into another session's room. Without a role, this person is asked for one. */
    public synchronized void enter(Room room, Optional<Visitor.Role> role) {
        rooms.enter(room, signIn().map(SignIn::key).orElse(profile().id()), role);
        toMenu();
    }

    /** Says whether this person is a spectator in a run, and has no dialog open. */
    public synchronized boolean isWatching() {
        return isOpen() && pages.top() instanceof PlayPage play && !play.plays();
    }

    /** Notes whether a visitor's link holds, for the owner of their room to see. */
    public synchronized void setConnected(boolean connected) {
        rooms.membership().ifPresent(place -> place.member.setConnected(connected));
    }

    /** Says whether closing it would take this person out of a game or a room, or others out of theirs. */
    public synchronized boolean isEngaged() {
        return activities.hasOwnGame() || rooms.hasOtherPeople();
    }

    /** Returns why a visitor's session is over, if it is. */
    public synchronized Optional<Dismissal> dismissal() {
        return !isOpen()
                ? Optional.of(rooms.departure())
                : idleness.exceeds(Setting.DISCONNECT_MINUTES, 60) ? Optional.of(Dismissal.IDLE) : Optional.empty();
    }

    /** Opens the menu and, in a home where nobody has played or given a name, asks for one. */
    public synchronized void launch() {
        toMenu();
        if (profile.isEmpty()) {
            namePrompt.begin();
        }
    }

    /** Closes every page, and begins a run or, in a game with modes, shows its start card. */
    public synchronized void play(InstalledPlugin game) {
        starter.play(game, Origin.OWN);
    }

    /** Closes every page, and begins a run of a mode that the game offers. */
    public synchronized void play(InstalledPlugin game, ModeChoice choice) {
        starter.play(game, choice, Origin.OWN);
    }

    /** Shows a replay over the other pages. */
    public synchronized void watch(Recording recording) {
        starter.watch(recording);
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
    void setTurns(@Nullable Turns round) {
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

    /** Returns the names of the buttons on the device that the player used last. */
    Prompts prompts() {
        return new Prompts(bindings(), controls.device());
    }

    /** Returns the games that are not hidden. */
    List<InstalledPlugin> games() {
        List<InstalledPlugin> games = host.catalog().listing().games();
        Set<String> hidden = host.settings().current().hiddenGames();
        return hidden.isEmpty()
                ? games
                : games.stream().filter(game -> !hidden.contains(game.id())).toList();
    }

    /** Returns the colour that a game has in the menu. */
    Color accentOf(InstalledPlugin game) {
        return MenuScreen.accent(game.header(), Listing.indexOf(games(), game.id()));
    }

    /** Returns a game as it is installed now, in case it has been upgraded. */
    InstalledPlugin latest(InstalledPlugin game) {
        return Objects.requireNonNullElse(host.catalog().listing().game(game.id()), game);
    }

    /** Returns the room that others enter to take part in this person's games. */
    public synchronized Room room() {
        return rooms.room();
    }

    /** Says whether it has a page. It has none once the player has quit. */
    public synchronized boolean isOpen() {
        return !pages.isEmpty();
    }

    /** Leaves any run, which is suspended if this session leads it. It does not wait for the store. */
    @Override
    public synchronized void close() {
        pages.closeAll();
        rooms.close();
        activities.dropLoadedAhead();
        activities.releaseUnusedPermit();
        audio.follow(null, false, 0);
        host.stopNotifying(notices);
    }
}
