package arcade.runtime.step;

/** A game returned something that the contract or a limit forbids. The message is for its author. */
public final class BrokenContract extends RuntimeException {
    public BrokenContract(String message) {
        super(message);
    }
}
