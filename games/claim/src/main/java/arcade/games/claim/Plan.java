package arcade.games.claim;

import arcade.kit.maze.Cell;
import java.util.ArrayList;
import java.util.List;

/** A field as it starts: a line of text for each row of tiles. Any tile that is not {@link #LAND} is open. */
record Plan(String text) {
    /** Ground that is uncovered from the start, and does not count towards the goal. */
    static final char LAND = '#';

    static final char ASH = ',';
    static final char TANGLE = 'T';
    static final char GREAT_TANGLE = 'B';
    static final char MITE = 'm';
    static final char SPINNER = 's';
    static final char GEM = 'g';
    static final char CLOCK = 'c';

    Plan {
        text = text.replace("\r", "").replace("\n", "");
    }

    /** Returns the middle cell of each tile that has this character. */
    List<Cell> find(char kind) {
        List<Cell> tiles = new ArrayList<>();
        for (int i = text.indexOf(kind); i >= 0; i = text.indexOf(kind, i + 1)) {
            tiles.add(Field.tile(i));
        }
        return tiles;
    }
}
