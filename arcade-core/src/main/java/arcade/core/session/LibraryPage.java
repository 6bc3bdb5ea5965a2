package arcade.core.session;

import arcade.api.Button;
import arcade.api.ButtonEvent;
import arcade.api.Event;
import arcade.api.Header;
import arcade.api.Key;
import arcade.api.KeyEvent;
import arcade.api.MouseButton;
import arcade.api.TextEvent;
import arcade.core.catalog.Listing;
import arcade.core.input.Input;
import arcade.core.input.Mode;
import arcade.core.input.Presses;
import arcade.core.process.InstalledPlugin;
import arcade.core.screens.CoverArt;
import arcade.core.screens.LibraryScreen;
import arcade.core.screens.View;
import arcade.core.session.Permissions.Permission;
import arcade.core.settings.Settings;
import arcade.core.widgets.Prompts;
import arcade.core.widgets.Scrolling;
import arcade.core.widgets.UiSound;
import arcade.runtime.render.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The library: typing searches, the directions move among the covers and up to the filters, and choosing a game takes it to the menu. */
final class LibraryPage extends ModalPage {
    private static final int MAX_QUERY = 30;
    private static final int COLUMNS = LibraryScreen.COLUMNS;
    private static final String STAR_KEY = "*";

    /** Games are loaded for their covers only once the grid has stood still for this long. */
    private static final int SETTLE_STEPS = 20;

    private final Consumer<InstalledPlugin> done;
    private final Covers covers;
    private final ChangeDetector sources = new ChangeDetector();
    private final ChangeDetector viewSources = new ChangeDetector();
    private List<InstalledPlugin> found;
    private @Nullable View view;
    private String query = "";
    private int filter;
    private int chosen;
    private boolean onFilters;
    private int firstRow;
    private int stillSteps;

    LibraryPage(Session session, InstalledPlugin game, Consumer<InstalledPlugin> done) {
        super(session);
        this.done = done;
        covers = new Covers(session);
        found = List.of(game);
        search(true);
    }

    private void search(boolean keepChoice) {
        String id = keepChoice && !found.isEmpty() ? found.get(chosen).id() : "";
        found = Library.find(session, filter, query);
        choose(Listing.indexOf(found, id));
    }

    private int rows() {
        return LibraryScreen.rows(UprightFrame.layoutOf(session));
    }

    private void choose(int index) {
        chosen = Math.max(0, Math.min(found.size() - 1, index));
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
        stillSteps = Math.min(SETTLE_STEPS, stillSteps + steps);
        if (session.pages.isTop(this) && covers.update(game -> stillSteps == SETTLE_STEPS)) {
            view = null;
        }
    }

    private void accept(Event event) {
        int target = event.pressed(MouseButton.LEFT) ? view().clicked(event) : View.NOTHING;
        int tile = firstRow * COLUMNS + target;
        if (event.pressed(Button.X)
                || (event instanceof TextEvent typed && typed.text().equals(STAR_KEY))) {
            toggleFavorite(chosen);
        } else if (event instanceof TextEvent typed) {
            setQuery(query + Settings.printable(typed.text()));
        } else if ((event.pressed(Key.BACKSPACE) || event.repeated(Key.BACKSPACE)) && !query.isEmpty()) {
            setQuery(query.substring(0, query.offsetByCodePoints(query.length(), -1)));
        } else if (target == LibraryScreen.SEARCH || event.pressed(Button.Y)) {
            session.pages.open(new NamePage(session, "SEARCH", query, MAX_QUERY, this::setQuery));
        } else if (target == LibraryScreen.BACK || Presses.cancels(event)) {
            leave();
        } else if (target != View.NOTHING && target <= LibraryScreen.filterTarget(0)) {
            setFilter(LibraryScreen.filterTarget(0) - target);
        } else if (filterStep(event) != 0) {
            setFilter(Math.floorMod(filter + filterStep(event), Library.FILTERS.size()));
        } else if (target >= LibraryScreen.starTarget(0)) {
            toggleFavorite(tile - LibraryScreen.starTarget(0));
        } else if (target >= 0 && (onFilters || tile != chosen)) {
            move(tile - chosen);
        } else if (!found.isEmpty() && !onFilters && (target >= 0 || Presses.confirms(event))) {
            session.pages.back();
            done.accept(found.get(chosen));
        } else {
            steer(
                    event,
                    target == LibraryScreen.EARLIER ? -1 : target == LibraryScreen.LATER ? 1 : Presses.page(event));
        }
    }

    /** Tab, L and R change the filter from anywhere, and left and right do while the cursor is on the filters. */
    private int filterStep(Event event) {
        if (event instanceof KeyEvent key && key.pressed(Key.TAB)) {
            return key.shift() ? -1 : 1;
        } else if (event instanceof ButtonEvent && Presses.page(event) != 0) {
            return Presses.page(event);
        }
        return onFilters || found.isEmpty() ? Presses.horizontal(event) : 0;
    }

    private void steer(Event event, int pages) {
        int down = Presses.vertical(event);
        if (onFilters && (down > 0 || Presses.confirms(event))) {
            move(0);
        } else if (down < 0 && chosen < COLUMNS) {
            onFilters |= event.pressed(Button.UP);
            view = null;
        } else if (down != 0 || pages != 0 || Presses.horizontal(event) != 0) {
            move(Presses.horizontal(event) + COLUMNS * (down + pages * rows()));
        }
    }

    private void move(int places) {
        session.audio.play(UiSound.MOVE);
        onFilters = false;
        choose(chosen + places);
    }

    private void setQuery(String text) {
        if (text.codePointCount(0, text.length()) <= MAX_QUERY) {
            query = text;
            onFilters = false;
            stillSteps = 0;
            search(false);
        }
    }

    private void setFilter(int next) {
        filter = next;
        stillSteps = 0;
        session.audio.play(UiSound.MOVE);
        search(false);
    }

    private void toggleFavorite(int index) {
        if (session.can(Permission.PERSONALIZE) && index < found.size()) {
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
        if (viewSources.changed(UprightFrame.layoutOf(session), session.controls.device()) || view == null) {
            view = draw();
        }
        return view;
    }

    private void scrollToChosen() {
        int before = firstRow;
        firstRow = Scrolling.first(firstRow, chosen / COLUMNS, rows(), (found.size() + COLUMNS - 1) / COLUMNS);
        stillSteps = firstRow == before ? stillSteps : 0;
    }

    private View draw() {
        scrollToChosen();
        int first = firstRow * COLUMNS;
        Set<String> favorites = session.preferences().favorites();
        List<InstalledPlugin> all = session.games();
        List<LibraryScreen.Tile> tiles = new ArrayList<>();
        covers.beginDrawing();
        for (int i = first; i < Math.min(found.size(), first + rows() * COLUMNS); i++) {
            InstalledPlugin game = found.get(i);
            String star = favorites.contains(game.id())
                    ? "★"
                    : i == chosen && !onFilters && session.can(Permission.PERSONALIZE) ? "+" : "";
            tiles.add(new LibraryScreen.Tile(
                    covers.art(game, Listing.indexOf(all, game.id()), CoverArt.Size.TILE), star));
        }
        return new LibraryScreen(
                        UprightFrame.layoutOf(session),
                        query,
                        Library.FILTERS,
                        filter,
                        tiles,
                        onFilters || found.isEmpty() ? -1 : chosen - first,
                        found.isEmpty() ? "" : (chosen + 1) + " of " + found.size(),
                        Library.whyEmpty(filter, query),
                        hint())
                .draw();
    }

    private String hint() {
        Prompts prompts = session.prompts();
        String leaving = prompts.back() + (query.isEmpty() ? " back" : " clear");
        if (prompts.touch()) {
            return "Tap a game, a filter or the search · " + leaving;
        }
        boolean buttons = !prompts.keyboard() || !mode().textEntry();
        return (buttons ? prompts.of(Button.Y) : "Type to") + " search · "
                + (buttons ? prompts.of(Button.R) : "Tab") + " filter · "
                + (session.can(Permission.PERSONALIZE)
                        ? (buttons ? prompts.of(Button.X) : STAR_KEY) + " favourite · "
                        : "")
                + (prompts.keyboard() ? "Enter" : prompts.confirm()) + " choose · " + leaving;
    }

    /** A kiosk's stick and buttons may send letters, so it searches with the on-screen keyboard alone. */
    @Override
    public Mode mode() {
        return Mode.menu(session.can(Permission.OWN_SESSION));
    }

    @Override
    public boolean isStill() {
        return true;
    }

    @Override
    public void closed() {
        covers.stop();
    }

    @Override
    public Scene scene(Supplier<Scene> beneath) {
        return new Scene(
                Header.DEFAULT_WIDTH, UprightFrame.layoutOf(session).height(), view().drawables(), session.assets);
    }
}
