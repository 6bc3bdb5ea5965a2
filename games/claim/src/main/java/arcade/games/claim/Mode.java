package arcade.games.claim;

/** The rules of a mode: which rounds are played, what a hit costs, and when the run ends. */
sealed interface Mode permits Gallery, Duel {
    /** Enters the next round. */
    void start();

    /** Gives a player points, and returns what they have come to. */
    int earn(int player, int points);

    /** Arranges what follows a hit. */
    void handleHit(Marker marker);

    /** Is called after each step of a round. If that has ended it, arranges what follows. */
    void checkOutcome();

    void showStatus();
}
