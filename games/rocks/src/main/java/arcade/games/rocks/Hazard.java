package arcade.games.rocks;

/** What the ship can shoot, and must not touch. */
abstract class Hazard extends Body {
    Hazard(int radius, int margin) {
        super(radius, margin);
    }

    /** Returns what it is worth before the multiplier. */
    abstract int points();
}
