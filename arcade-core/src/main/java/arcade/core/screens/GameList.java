package arcade.core.screens;

import static arcade.core.screens.TextGrid.x;
import static arcade.core.screens.TextGrid.y;

import arcade.api.Area;
import arcade.api.Color;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The menu's list of games. Its targets are each game's index, {@link MenuScreen#EARLIER} and {@link MenuScreen#LATER}.
 *
 * @param shown the games in view, with covers of the smallest size
 * @param first the index of the first of those
 * @param chosen the index of the chosen game, which is in view
 * @param count how many games there are
 */
public record GameList(List<CoverArt> shown, int first, int chosen, int count) {
    /** Returns null if there are no games. */
    @Nullable
    CoverArt current() {
        return shown.isEmpty() ? null : shown.get(chosen - first);
    }

    void draw(TextGrid grid, MenuLayout layout) {
        Area area = layout.list;
        int indent = layout == MenuLayout.TERMINAL ? 1 : 6;
        for (int i = 0; i < shown.size(); i++) {
            CoverArt game = shown.get(i);
            int row = area.y() + 2 * i;
            boolean current = first + i == chosen;
            Color ground = current ? game.accent() : TextGrid.CARD;
            grid.plate(x(area.x()) - 2, y(row) - 6, x(area.width()) + 4, 28, ground);
            grid.fill(area.x(), row, area.width(), 1, ground);
            grid.target(first + i, Area.of(x(area.x()), y(row) - 7, x(area.width()), 30));
            if (layout == MenuLayout.TERMINAL) {
                grid.text(area.x(), row, "▌", game.accent());
            } else {
                grid.ornament(game.draw(
                        CoverArt.Size.ICON,
                        Area.of(x(area.x()), y(row) - 4, CoverArt.Size.ICON.width, CoverArt.Size.ICON.height)));
            }
            String name = Words.fit((current ? "► " : "") + game.game().name(), area.width() - indent);
            grid.text(area.x() + indent, row, name, current ? Color.BLACK : Color.SILVER);
        }
        if (count > shown.size()) {
            int row = area.y() + area.height();
            int arrow = area.width() / 4;
            grid.centered(area.x() + (area.width() + 1) / 2, row, (chosen + 1) + " of " + count, Color.GRAY);
            grid.text(area.x() + 1, row, "▲", first > 0 ? Color.SILVER : Color.SLATE);
            grid.text(area.x() + area.width() - 2, row, "▼", first + shown.size() < count ? Color.SILVER : Color.SLATE);
            grid.target(MenuScreen.EARLIER, area.x(), row, arrow, 1);
            grid.target(MenuScreen.LATER, area.x() + area.width() - arrow, row, arrow, 1);
        }
    }
}
