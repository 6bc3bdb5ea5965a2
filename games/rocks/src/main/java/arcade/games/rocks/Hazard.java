package arcade.games.rocks;

/** What a ship can shoot, and must not touch. */
abstract class Hazard extends Body {
    /** The hits that it will survive. */
    int armor;

    Hazard(int radius, int margin) {
        super(radius, margin);
    }

    /** Returns what it is worth before the multiplier. */
    abstract int points();

    /** Says whether it can be touched yet. */
    boolean isSolid() {
        return true;
    }

    /** Leaves behind whatever it does when a blow in this direction destroys it. */
    void breakUp(double blow) {}
}
