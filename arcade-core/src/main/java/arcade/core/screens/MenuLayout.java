package arcade.core.screens;

import arcade.api.Area;

/** Where the parts of the menu lie, in cells. */
@SuppressWarnings("ImmutableEnumChecker") // An area is immutable.
public enum MenuLayout {
    WIDE(24, Area.of(1, 4, 19, 18), Area.of(22, 4, 40, 12), Area.of(64, 4, 15, 12), Area.of(22, 17, 57, 5)),

    /** For a terminal, where a demo can be read only at its full size. The monitor is larger, and the scores are one line. */
    TERMINAL(24, Area.of(1, 3, 19, 18), Area.of(22, 2, 57, 14), Area.of(22, 16, 57, 1), Area.of(22, 17, 57, 5)),

    /** 9 to 16, with a monitor the size of a game's screen. */
    UPRIGHT(71, Area.of(2, 38, 36, 30), Area.of(0, 4, 80, 24), Area.of(42, 38, 36, 30), Area.of(2, 30, 76, 5));

    final int rows;
    final Area list;
    final Area monitor;
    final Area scores;

    /** The game's description, its modes or controls, and its actions. */
    final Area details;

    MenuLayout(int rows, Area list, Area monitor, Area scores, Area details) {
        this.rows = rows;
        this.list = list;
        this.monitor = monitor;
        this.scores = scores;
        this.details = details;
    }

    /** Returns the screen's height in pixels. */
    public int height() {
        return TextGrid.y(rows);
    }

    /** Returns how many games show at once. */
    public int slots() {
        return list.height() / 2;
    }

    /** Returns the pixels that the monitor takes. */
    public Area monitorPixels() {
        return TextGrid.pixels(monitor);
    }
}
