package arcade.games.muncher;

/** The rules of a mode: which hunts are played, by whom, and when the run ends. */
sealed interface Mode permits Classic, Haunt {
    /** Enters the first hunt. */
    void start();

    /** Returns who steers the muncher, counted from 1. */
    int muncherPlayer();

    /** Is told of the muncher's points. */
    void earn(int points);

    /** Is called after each step of a hunt. If that has ended it, arranges what follows and returns true. */
    boolean checkOutcome();

    void showStatus();

    /** Returns which of the {@link Music}'s tunes to play. */
    int stage();

    /** Says whether the picture of the ending is up. */
    default boolean isDawn() {
        return false;
    }
}
