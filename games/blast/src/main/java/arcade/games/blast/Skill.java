package arcade.games.blast;

/** How well the computer plays. */
enum Skill {
    EASY(16, 36, 30, 35, 30),
    FAIR(8, 20, 12, 55, 75),
    HARD(2, 8, 4, 80, 100),
    /** No rival is this quick. */
    PERFECT(0, 0, 0, 80, 100);

    /** The most steps for which it pauses on a cell while it is in no danger. */
    final int pause;

    /** The steps for which it stands before it flees from another's bomb. */
    final int reaction;

    /** How many in a hundred such bombs it notices late, perhaps too late. */
    final int lapses;

    /** How many in a hundred chances to bomb a rival it takes. */
    final int aggression;

    /** For how many in a hundred of its bombs it makes sure that no rival can bar the way out. */
    final int caution;

    Skill(int pause, int reaction, int lapses, int aggression, int caution) {
        this.pause = pause;
        this.reaction = reaction;
        this.lapses = lapses;
        this.aggression = aggression;
        this.caution = caution;
    }

    /** Says whether it looks for bombs that leave a rival no way out, and keeps out of dead ends itself. */
    boolean knowsTraps() {
        return this != EASY;
    }
}
