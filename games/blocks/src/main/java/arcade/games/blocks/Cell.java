package arcade.games.blocks;

/** A place in a well, or a distance between two. */
record Cell(int x, int y) {
    Cell turnedRight() {
        return new Cell(y, -x);
    }
}
