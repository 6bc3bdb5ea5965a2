package arcade.games.blast;

/** What stands on a cell. All but {@link #NONE} stop bombers and bombs. */
enum Block {
    NONE,
    BRICK,
    BOX,
    /** Goes off like a bomb when a blast reaches it. */
    KEG,
    /** A box that has been hit, until its flame is out. */
    BURNING,
    /** A piece of the wall that closes in. */
    SLAB;

    boolean isPermanent() {
        return this == BRICK || this == SLAB;
    }
}
