package arcade.core.pages;

import arcade.api.Header;
import arcade.core.input.Command;
import arcade.core.input.Input;
import arcade.core.replay.Playback;
import arcade.runtime.assets.Assets;
import arcade.runtime.render.Scene;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The stack of pages. */
final class Stage implements AutoCloseable {
    private final List<Page> pages = new ArrayList<>();
    private final Scene blank;

    Stage(Assets assets) {
        blank = new Scene(Header.DEFAULT_WIDTH, Header.DEFAULT_HEIGHT, List.of(), assets);
    }

    void open(Page page) {
        pages.add(page);
    }

    /** Closes the top page. */
    void back() {
        pages.remove(pages.size() - 1).close();
    }

    /** Closes the pages that lie over this one. */
    void backTo(Page page) {
        while (pages.contains(page) && !isTop(page)) {
            back();
        }
    }

    /** Closes every page and opens another. */
    void reset(Page page) {
        close();
        open(page);
    }

    boolean isTop(Page page) {
        return !pages.isEmpty() && top() == page;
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
    Playback heard() {
        for (int i = pages.size() - 1; i >= 0; i--) {
            Playback heard = pages.get(i).heard();
            if (heard != null) {
                return heard;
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

    @Override
    public void close() {
        while (!pages.isEmpty()) {
            back();
        }
    }
}
