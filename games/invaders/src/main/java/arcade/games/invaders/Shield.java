package arcade.games.invaders;

import arcade.kit.Walls;

/** A wall of blocks that crack and then crumble. A block is half a text cell, so a terminal shows each exactly. */
final class Shield extends Walls {
    static final int BLOCK = 8;
    static final int COLUMNS = 8;
    static final int ROWS = 4;
    static final int TOP = 288;
    static final int WHOLE = 2;

    private static final String SHAPE = "..####.." + ".######." + "########" + "##....##";

    private final int[] strength;
    private int changes;

    Shield() {
        this(new int[COLUMNS * ROWS]);
    }

    private Shield(int[] strength) {
        super(COLUMNS, ROWS, BLOCK, (column, row) -> strength[row * COLUMNS + column] > 0);
        this.strength = strength;
        rebuild();
    }

    void rebuild() {
        for (int i = 0; i < strength.length; i++) {
            strength[i] = SHAPE.charAt(i) == '#' ? WHOLE : 0;
        }
        changes++;
    }

    /** Takes out one block. */
    void chip(int column, int row) {
        weaken(column, row, WHOLE);
    }

    /** Takes out one block, and weakens the four next to it. */
    void blast(int column, int row) {
        chip(column, row);
        weaken(column - 1, row, 1);
        weaken(column + 1, row, 1);
        weaken(column, row - 1, 1);
        weaken(column, row + 1, 1);
    }

    private void weaken(int column, int row, int damage) {
        if (column >= 0 && column < COLUMNS && row >= 0 && row < ROWS) {
            strength[row * COLUMNS + column] = Math.max(0, strength(column, row) - damage);
            changes++;
        }
    }

    /** Returns {@link #WHOLE}, 1 for a cracked block, or 0 where there is none. */
    int strength(int column, int row) {
        return strength[row * COLUMNS + column];
    }

    /** Returns how many of its blocks are gone. */
    int missing() {
        int missing = 0;
        for (int i = 0; i < strength.length; i++) {
            missing += SHAPE.charAt(i) == '#' && strength[i] == 0 ? 1 : 0;
        }
        return missing;
    }

    /** Returns a number that rises whenever a block may have changed. */
    int changes() {
        return changes;
    }
}
