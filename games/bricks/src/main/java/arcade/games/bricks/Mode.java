package arcade.games.bricks;

/** One way to play: where the walls come from, and when the level changes. */
sealed interface Mode permits Journey, Descent {
    /** Returns the court that the run begins in. */
    Court firstCourt();

    /** Does its part of a step of play, after the court's. */
    void update(Court court);

    /** Is called when a life has been lost. */
    void lifeLost();

    /** Returns what is left to do in this level: bricks to break, or hits on the warden. */
    int toGo(Court court);
}
