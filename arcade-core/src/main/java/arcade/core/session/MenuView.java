package arcade.core.session;

import arcade.api.Drawable;
import arcade.api.Group;
import arcade.api.Header;
import arcade.core.catalog.Listing;
import arcade.core.input.Command;
import arcade.core.process.InstalledPlugin;
import arcade.core.screens.CoverArt;
import arcade.core.screens.GameList;
import arcade.core.screens.MenuLayout;
import arcade.core.screens.MenuScreen;
import arcade.core.screens.View;
import arcade.core.session.Permissions.Permission;
import arcade.core.settings.Setting;
import arcade.core.widgets.ControlLabels;
import arcade.core.widgets.Prompts;
import arcade.core.widgets.Scrolling;
import arcade.runtime.step.Ticks;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers what the menu shows, and draws it again only when some of that has changed. */
final class MenuView {
    private static final int BEAT_STEPS = 15;

    /** The lights move for this long after a game is chosen. */
    private static final int LIGHTS_STEPS = 30 * Ticks.PER_SECOND;

    private final Session session;
    private final Covers covers;
    private final PreloadedCover loadedCover;
    private final TopScores scores;
    private final ChangeDetector sources = new ChangeDetector();
    private final ChangeDetector pageSources = new ChangeDetector();
    private @Nullable InstalledPlugin game;
    private View view = new View(List.of(), Map.of());
    private Drawable cover = Group.of();
    private boolean stale = true;
    private boolean coverLoaded;
    private int lit;
    private int first;

    MenuView(Session session) {
        this.session = session;
        covers = new Covers(session);
        loadedCover = new PreloadedCover(session);
        scores = new TopScores(session.host);
    }

    /** Turns to the game that has been chosen. */
    void follow(@Nullable InstalledPlugin chosen) {
        game = chosen;
        scores.follow(chosen == null ? null : chosen.header());
        coverLoaded = false;
        lit = 0;
        stale = true;
    }

    /** {@code settled} is whether games may now be loaded for their covers. */
    void update(int steps, boolean settled) {
        long before = beat();
        lit = Math.min(LIGHTS_STEPS, lit + steps);
        scores.refresh();
        if (!coverLoaded && game != null && game.header().cover().isPresent() && loadedCover.path(game) != null) {
            coverLoaded = true;
            stale = true;
        }
        stale |= covers.update(each -> settled && each.header().cover().isPresent());
        stale |= beat() != before;
    }

    private long beat() {
        return session.effects().flashes() ? lit / BEAT_STEPS : -1;
    }

    /** Says whether it must be drawn again, given the page's own values that it was drawn from. */
    boolean isStale(@Nullable Object... ofPage) {
        stale |= pageSources.changed(ofPage);
        stale |= sources.changed(
                session.host.catalog().listing(),
                session.settings(),
                session.displays.current(),
                session.preferences(),
                session.controls.device(),
                scores.last());
        return stale;
    }

    void draw(List<InstalledPlugin> games, int chosen, List<String> actions, int gameActions, int action) {
        MenuLayout layout = UprightFrame.layoutOf(session);
        Prompts prompts = session.prompts();
        boolean configures = session.can(Permission.CONFIGURE);
        covers.beginDrawing();
        cover = game == null
                ? Group.of()
                : covers.art(game, chosen, CoverArt.Size.FULL).draw(CoverArt.Size.FULL, layout.monitorPixels());
        view = new MenuScreen(
                        session.settings().get(Setting.TITLE),
                        layout,
                        list(games, chosen, layout),
                        actions,
                        gameActions,
                        action,
                        game == null ? List.of() : ControlLabels.of(game.header(), prompts, 1, false),
                        scores.last(),
                        new MenuScreen.Control(
                                configures ? prompts.secondary() : "",
                                session.can(Permission.OWN_SESSION)
                                        ? session.profile().name()
                                        : "FREE PLAY"),
                        new MenuScreen.Control(
                                configures ? prompts.of(Command.NEXT_DISPLAY) : "",
                                configures ? session.displays.current().name() : ""),
                        "↑↓ game · ←→ action · " + prompts.confirm() + " choose",
                        warning(),
                        beat())
                .draw();
        stale = false;
    }

    /** The list scrolls only when the chosen game would leave it, so that a second click finds the same game. */
    private GameList list(List<InstalledPlugin> games, int chosen, MenuLayout layout) {
        first = Scrolling.first(first, chosen, layout.slots(), games.size());
        List<CoverArt> shown = new ArrayList<>();
        for (int i = first; i < Math.min(games.size(), first + layout.slots()); i++) {
            if (Math.abs(i - chosen) == 1) {
                // Fetched ahead, so that it shows at once.
                covers.art(games.get(i), i, CoverArt.Size.FULL);
            }
            Header header = games.get(i).header();
            shown.add(
                    layout == MenuLayout.TERMINAL
                            ? new CoverArt(header, MenuScreen.accent(header, i), null)
                            : covers.art(games.get(i), i, CoverArt.Size.ICON));
        }
        return new GameList(shown, first, chosen, games.size());
    }

    private String warning() {
        List<Listing.Rejected> rejected = session.host.catalog().listing().problems();
        if (rejected.isEmpty() || !session.can(Permission.CONFIGURE)) {
            return "";
        }
        String more = rejected.size() > 1 ? " (+" + (rejected.size() - 1) + ")" : "";
        return "✗ " + rejected.get(0).file().getFileName() + more + ": "
                + rejected.get(0).reason();
    }

    /** Returns the menu as it was last drawn, without the monitor's picture. */
    View last() {
        return view;
    }

    /** Returns the chosen game's cover, placed on the monitor. */
    Drawable cover() {
        return cover;
    }

    void stop() {
        covers.stop();
    }
}
