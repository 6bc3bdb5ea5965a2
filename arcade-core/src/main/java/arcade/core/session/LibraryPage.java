package arcade.core.session;

import arcade.api.Button;
import arcade.api.Event;
import arcade.api.Header;
import arcade.api.Key;
import arcade.api.MouseButton;
import arcade.api.MouseEvent;
import arcade.api.TextEvent;
import arcade.core.catalog.Listing;
import arcade.core.input.Input;
import arcade.core.input.Mode;
import arcade.core.input.Presses;
import arcade.core.process.InstalledPlugin;
import arcade.core.screens.LibraryScreen;
import arcade.core.screens.MenuScreen;
import arcade.core.screens.View;
import arcade.core.session.Permissions.Permission;
import arcade.core.settings.Settings;
import arcade.core.widgets.Prompts;
import arcade.core.widgets.UiSound;
import arcade.runtime.render.Scene;
import arcade.runtime.step.ModeChoice;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The library: typing searches, left and right filter, and choosing a game takes it to the menu. */
final class LibraryPage extends ModalPage {
    private static final int MAX_QUERY = 30;

    private final Consumer<InstalledPlugin> done;
    private final Preview preview;
    private final ChangeDetector sources = new ChangeDetector();
    private final ChangeDetector viewSources = new ChangeDetector();
    private List<InstalledPlugin> found = List.of();
    private @Nullable InstalledPlugin game;
    private @Nullable View view;
    private String query = "";
    private int filter;
    private int first;
    private int chosenSteps;

    LibraryPage(Session session, InstalledPlugin game, Consumer<InstalledPlugin> done) {
        super(session);
        this.game = game;
        this.done = done;
        preview = new Preview(session, this);
        search(true);
    }

    private void search(boolean keepChoice) {
        found = Library.find(session, filter, query);
        choose(keepChoice && game != null ? Listing.indexOf(found, game.id()) : 0);
    }

    private int index() {
        return game == null ? 0 : Listing.indexOf(found, game.id());
    }

    private void choose(int index) {
        InstalledPlugin next = found.isEmpty() ? null : found.get(index);
        if (next == null || !next.isSame(game)) {
            chosenSteps = 0;
            preview.stop(false);
        }
        game = next;
        first = Math.max(Math.min(first, index), index - LibraryScreen.ROWS + 1);
        first = Math.max(0, Math.min(first, found.size() - LibraryScreen.ROWS));
        view = null;
    }

    @Override
    public void update(Input input, int steps) {
        if (sources.changed(session.host.catalog().listing(), session.preferences())) {
            search(true);
        }
        for (Event event : input.events()) {
            if (session.pages.isTop(this)) {
                accept(event);
            }
        }
        chosenSteps = Math.min(Preview.DELAY_STEPS, chosenSteps + steps);
        InstalledPlugin chosen = game;
        if (chosen != null && chosenSteps == Preview.DELAY_STEPS && session.pages.isTop(this)) {
            session.activities.preload(chosen);
            preview.step(chosen, steps);
        }
    }

    private void accept(Event event) {
        int target = event instanceof MouseEvent mouse && event.pressed(MouseButton.LEFT)
                ? view().targetAt(mouse)
                : View.NOTHING;
        int move = Presses.vertical(event);
        int page = Presses.page(event) * LibraryScreen.ROWS;
        if (event instanceof TextEvent typed) {
            setQuery(query + Settings.printable(typed.text()));
        } else if ((event.pressed(Key.BACKSPACE) || event.repeated(Key.BACKSPACE)) && !query.isEmpty()) {
            setQuery(query.substring(0, query.offsetByCodePoints(query.length(), -1)));
        } else if (target == LibraryScreen.SEARCH || event.pressed(Button.Y)) {
            session.pages.open(new NamePage(session, "SEARCH", query, MAX_QUERY, this::setQuery));
        } else if (target == LibraryScreen.BACK || Presses.cancels(event)) {
            leave();
        } else if (Presses.horizontal(event) != 0) {
            setFilter(Math.floorMod(filter + Presses.horizontal(event), Library.FILTERS.size()));
        } else if (target != View.NOTHING && target <= LibraryScreen.filterTarget(0)) {
            setFilter(LibraryScreen.filterTarget(0) - target);
        } else if (found.isEmpty()) {
            return;
        } else if (move != 0 || page != 0) {
            session.audio.play(UiSound.MOVE);
            choose(
                    move != 0
                            ? Math.floorMod(index() + move, found.size())
                            : Math.max(0, Math.min(found.size() - 1, index() + page)));
        } else if (target >= LibraryScreen.starTarget(0)) {
            toggleFavorite(first + target - LibraryScreen.starTarget(0));
        } else if (event.pressed(Key.TAB) || event.pressed(Button.X)) {
            toggleFavorite(index());
        } else if (target >= 0 && first + target != index()) {
            choose(first + target);
        } else if (target >= 0 || Presses.confirms(event)) {
            session.pages.back();
            done.accept(found.get(index()));
        }
    }

    private void setQuery(String text) {
        if (text.codePointCount(0, text.length()) <= MAX_QUERY) {
            query = text;
            search(false);
        }
    }

    private void setFilter(int next) {
        filter = next;
        session.audio.play(UiSound.MOVE);
        search(false);
    }

    private void toggleFavorite(int index) {
        if (session.can(Permission.CONFIGURE)) {
            session.audio.play(UiSound.CHOOSE);
            session.personal()
                    .update(now -> now.withFavoriteToggled(found.get(index).id()));
        }
    }

    /** Clears the search, or else closes the page. */
    @Override
    void leave() {
        session.audio.play(UiSound.BACK);
        if (query.isEmpty()) {
            super.leave();
        } else {
            query = "";
            search(true);
        }
    }

    private View view() {
        if (viewSources.changed(preview.path(game), session.controls.padUsedLast()) || view == null) {
            view = draw();
        }
        return view;
    }

    private View draw() {
        Set<String> favorites = session.preferences().favorites();
        List<InstalledPlugin> all = session.games();
        List<LibraryScreen.Row> rows = new ArrayList<>();
        for (InstalledPlugin each : found.subList(first, Math.min(found.size(), first + LibraryScreen.ROWS))) {
            NavigableSet<Integer> counts = Library.playerCounts(each.header());
            rows.add(new LibraryScreen.Row(
                    each.header(),
                    MenuScreen.accent(each.header(), Listing.indexOf(all, each.id())),
                    ModeChoice.range(counts.first(), counts.last()) + "P",
                    favorites.contains(each.id())));
        }
        Prompts prompts = session.prompts();
        String hint =
                (prompts.pad() || !mode().textEntry() ? prompts.of(Button.Y) : "Type to") + " search · ←→ filter · "
                        + (session.can(Permission.CONFIGURE)
                                ? (prompts.pad() ? prompts.of(Button.X) : "Tab") + " favourite · "
                                : "")
                        + (prompts.pad() ? prompts.of(Button.A) : "Enter") + " choose · " + prompts.back()
                        + (query.isEmpty() ? " back" : " clear");
        String count = found.isEmpty() ? "No game matches" : (index() + 1) + " of " + found.size();
        return new LibraryScreen(query, Library.FILTERS, filter, rows, index() - first, count, preview.path(game), hint)
                .draw();
    }

    /** A kiosk's stick and buttons may send letters, so it searches with the on-screen keyboard alone. */
    @Override
    public Mode mode() {
        return Mode.menu(session.can(Permission.OWN_SESSION));
    }

    @Override
    public Scene scene(Supplier<Scene> beneath) {
        return new Scene(Header.DEFAULT_WIDTH, Header.DEFAULT_HEIGHT, view().drawables(), session.assets);
    }
}
