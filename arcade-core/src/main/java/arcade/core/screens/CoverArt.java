package arcade.core.screens;

import arcade.api.Align;
import arcade.api.Area;
import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Group;
import arcade.api.Header;
import arcade.api.Rect;
import arcade.api.Sprite;
import arcade.api.Text;
import arcade.core.base.Printable;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How a game is pictured: by its cover, or else by its name on its colour.
 *
 * @param picture the path of the cover, or null while there is none
 */
public record CoverArt(Header game, Color accent, @Nullable String picture) {
    /** The sizes in which covers are shown. */
    public enum Size {
        ICON(40, 24),
        TILE(112, 64),
        FULL(MenuScreen.MONITOR_WIDTH, MenuScreen.MONITOR_HEIGHT);

        public final int width;
        public final int height;

        Size(int width, int height) {
            this.width = width;
            this.height = height;
        }
    }

    private static final int STRIPES = 4;

    /** Returns it in the middle of some pixels, as large as fits. Its picture must have the given size. */
    public Drawable draw(Size size, Area area) {
        TextGrid grid = new TextGrid();
        grid.add(Rect.of(area.x(), area.y(), area.width(), area.height(), accent.mix(Color.NIGHT, 0.8)));
        if (picture == null) {
            lettering(grid, size, area);
        } else {
            double scale = Math.min((double) area.width() / size.width, (double) area.height() / size.height);
            grid.add(Sprite.of(
                            picture,
                            area.x() + (int) (area.width() - scale * size.width) / 2,
                            area.y() + (int) (area.height() - scale * size.height) / 2)
                    .withScale(scale));
        }
        return Group.of(grid.view().drawables()).withClip(area);
    }

    private void lettering(TextGrid grid, Size size, Area area) {
        int stripe = area.height() / 16;
        for (int i = 1; i <= STRIPES; i++) {
            int y = area.y() + area.height() - i * stripe;
            grid.ornament(Rect.of(area.x(), y, area.width(), stripe, accent.mix(Color.NIGHT, 0.15 * i + 0.1)));
        }
        String name = Printable.line(game.name()).strip().toUpperCase(Locale.ROOT);
        int columns = area.width() / Text.CELL_WIDTH - 4;
        String text = size == Size.FULL || name.isEmpty()
                ? Words.fit(name, columns)
                : name.substring(0, name.offsetByCodePoints(0, 1));
        int scale = size == Size.ICON ? 1 : Math.max(1, Math.min(3, columns / Math.max(1, Words.width(text))));
        int top = area.y() + (area.height() - stripe - scale * Text.CELL_HEIGHT) / 2;
        grid.add(Text.of(text, area.x() + area.width() / 2, top, Color.WHITE)
                .withAlign(Align.CENTER)
                .withScale(scale));
    }
}
