package arcade.runtime.snapshot;

/** Why a game cannot be snapshotted. The message completes "It has no snapshots, as". */
final class Refusal extends Exception {
    Refusal(String reason) {
        super(reason, null, false, false);
    }
}
