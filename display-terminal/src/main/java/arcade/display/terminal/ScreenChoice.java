package arcade.display.terminal;

import arcade.display.terminal.cells.Depth;
import arcade.display.terminal.graphics.KittyTiles;
import arcade.display.terminal.graphics.Placement;
import arcade.display.terminal.graphics.SixelTiles;
import arcade.display.terminal.paint.Layout;
import arcade.display.terminal.tty.Capabilities;
import java.util.List;

/** Everything that decides how frames are shown. When any of it changes, the screen is chosen and drawn afresh. */
final class ScreenChoice {
    /** The kinds of picture. */
    enum Picture {
        GLYPHS,
        BLOCKS,
        SIXEL,
        KITTY
    }

    /** In place of a choice of picture: glyphs or blocks, whichever suits the size. */
    static final String ANY_CHARACTERS = "characters";

    // The cell of a VT340, for a terminal that does not tell its own.
    private static final int ASSUMED_CELL_WIDTH = 10;
    private static final int ASSUMED_CELL_HEIGHT = 20;

    private final int width;
    private final int height;
    private final int columns;
    private final int rows;
    private final int cellWidth;
    private final int cellHeight;
    private final int sixelColours;
    private final boolean rawFont;
    private final Depth depth;
    private final Picture picture;

    /** Takes the sizes of the frame and of the terminal, and the player's choices for the two options. */
    ScreenChoice(int width, int height, int columns, int rows, Capabilities terminal, String picture, String colours) {
        this.width = width;
        this.height = height;
        this.columns = columns;
        this.rows = rows;
        boolean measured = terminal.cellWidth(columns) > 0 && terminal.cellHeight(rows) > 0;
        cellWidth = measured ? terminal.cellWidth(columns) : ASSUMED_CELL_WIDTH;
        cellHeight = measured ? terminal.cellHeight(rows) : ASSUMED_CELL_HEIGHT;
        sixelColours = terminal.sixelColours();
        rawFont = terminal.mayUseRawFont();
        depth = switch (colours) {
            case "true" -> Depth.TRUE;
            case "256" -> Depth.INDEXED;
            case "16" -> Depth.BASIC;
            case "none" -> Depth.NONE;
            default -> terminal.depth();
        };
        this.picture = choose(picture, terminal, measured && depth != Depth.NONE && !picture.equals(ANY_CHARACTERS));
    }

    /** Graphics that the terminal did not confirm are never sent: the player could not see to undo the choice. */
    private Picture choose(String wanted, Capabilities terminal, boolean graphicsSuit) {
        if (wanted.equals("glyphs")) {
            return Picture.GLYPHS;
        } else if (wanted.equals("blocks")) {
            return Picture.BLOCKS;
        } else if (wanted.equals("kitty") && terminal.hasKittyGraphics()) {
            return Picture.KITTY;
        } else if (wanted.equals("sixel") && terminal.hasSixel()) {
            return Picture.SIXEL;
        } else if (graphicsSuit && terminal.hasKittyGraphics() && isLegible(stretched())) {
            return Picture.KITTY;
        } else if (graphicsSuit && terminal.hasSixel() && isLegible(scaled())) {
            return Picture.SIXEL;
        }
        return Layout.hasRoomForBlocks(width, height, columns, rows) ? Picture.BLOCKS : Picture.GLYPHS;
    }

    /** A picture that must shrink loses text and shots, which characters keep. */
    private boolean isLegible(Placement place) {
        return place.width() >= width && place.height() >= height;
    }

    private Placement stretched() {
        return Placement.stretched(width, height, columns, rows, cellWidth, cellHeight);
    }

    private Placement scaled() {
        return Placement.scaled(width, height, columns, rows, cellWidth, cellHeight);
    }

    Picture picture() {
        return picture;
    }

    Depth depth() {
        return depth;
    }

    boolean isSameAs(ScreenChoice other) {
        return facts().equals(other.facts());
    }

    private List<Object> facts() {
        return List.of(width, height, columns, rows, cellWidth, cellHeight, sixelColours, rawFont, depth, picture);
    }

    boolean isTooSmall() {
        return columns < Layout.columnsNeeded(width) || rows < Layout.rowsNeeded(height);
    }

    Screen newScreen() {
        if (isTooSmall()) {
            return new TooSmallScreen(columns, rows, Layout.columnsNeeded(width), Layout.rowsNeeded(height));
        }
        return switch (picture) {
            case KITTY -> new PixelScreen(new KittyTiles(stretched()), width, height);
            case SIXEL -> new PixelScreen(new SixelTiles(scaled(), sixelColours), width, height);
            case GLYPHS, BLOCKS ->
                new CellScreen(
                        Layout.fit(width, height, columns, rows, picture == Picture.GLYPHS),
                        columns,
                        rows,
                        depth,
                        rawFont);
        };
    }
}
