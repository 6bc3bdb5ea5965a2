package arcade.core.session;

import arcade.api.Header;
import arcade.core.input.Command;
import arcade.core.input.Input;
import arcade.core.run.RunView;
import arcade.runtime.assets.Assets;
import arcade.runtime.render.Scene;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A session's pages. Only the top one gets input, and each draws over those beneath. */
public final class PageStack {
    private final List<Page> pages = new ArrayList<>();
    private final Activities activities;
    private final Scene blank;

    PageStack(Assets assets, Activities activities) {
        this.activities = activities;
        blank = new Scene(Header.DEFAULT_WIDTH, Header.DEFAULT_HEIGHT, List.of(), assets);
    }

    public void open(Page page) {
        pages.add(page);
    }

    /** Closes the top page. */
    void back() {
        Page page = pages.remove(pages.size() - 1);
        page.closed();
        activities.remove(page);
    }

    /** Closes the pages that lie over this one. */
    public void backTo(Page page) {
        while (pages.contains(page) && !isTop(page)) {
            back();
        }
    }

    public boolean isTop(Page page) {
        return !pages.isEmpty() && top() == page;
    }

    boolean has(Class<? extends Page> kind) {
        return pages.stream().anyMatch(kind::isInstance);
    }

    boolean isEmpty() {
        return pages.isEmpty();
    }

    Page top() {
        return pages.get(pages.size() - 1);
    }

    void update(Input input, int steps) {
        Page top = top();
        for (Page page : List.copyOf(pages)) {
            if (page != top && pages.contains(page)) {
                page.covered();
            }
        }
        if (isTop(top)) {
            top.update(input, steps);
        }
    }

    /** Offers a command to each page, from the top. */
    void handle(Command command) {
        int index = pages.size() - 1;
        while (index >= 0 && !pages.get(index).handle(command)) {
            index--;
        }
    }

    void displayChanging() {
        for (Page page : pages) {
            page.displayChanging();
        }
    }

    @Nullable
    RunView game() {
        for (int i = pages.size() - 1; i >= 0; i--) {
            RunView game = pages.get(i).game();
            if (game != null) {
                return game;
            }
        }
        return null;
    }

    Scene scene() {
        return scene(pages.size() - 1);
    }

    private Scene scene(int index) {
        return index < 0 ? blank : pages.get(index).scene(() -> scene(index - 1));
    }

    void closeAll() {
        while (!pages.isEmpty()) {
            back();
        }
    }
}
