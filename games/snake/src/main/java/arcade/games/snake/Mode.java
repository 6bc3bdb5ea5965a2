package arcade.games.snake;

/** The rules of a mode: which garden comes next, how fast it is, what scores, and when the run ends. */
abstract sealed class Mode permits Tour, Classic, Duel {
    final SnakeGame game;

    Mode(SnakeGame game) {
        this.game = game;
    }

    /** Starts a round, with {@link SnakeGame#beginRound}. */
    abstract void beginRound();

    /** Takes one step of play. */
    abstract void play(Garden garden);

    /** Returns the path of the tune for this stage. */
    abstract String music();
}
