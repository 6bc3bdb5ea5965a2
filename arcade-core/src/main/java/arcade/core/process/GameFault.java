package arcade.core.process;

import arcade.runtime.plugin.Blame;

/** A game failed, and its process has been ended. */
public final class GameFault extends Exception {
    private final Blame blame;
    private final long steps;
    private final long score;

    GameFault(Blame blame, long steps, long score) {
        super(blame.sentence());
        this.blame = blame;
        this.steps = steps;
        this.score = score;
    }

    /** Returns a fault that has no place in the game's code. */
    public static GameFault of(String what) {
        return new GameFault(new Blame(what, "", ""), 0, 0);
    }

    /** Returns how many steps were complete, or 0 if the process could not say. */
    public long steps() {
        return steps;
    }

    /** Returns the score after those steps. */
    public long score() {
        return score;
    }

    public Blame blame() {
        return blame;
    }
}
