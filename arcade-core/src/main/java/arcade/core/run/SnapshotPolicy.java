package arcade.core.run;

import arcade.core.process.InstalledPlugin;
import arcade.runtime.step.Ticks;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Decides for one timeline whether its game takes snapshots, and which of them a seek restores. */
final class SnapshotPolicy {
    private final Predicate<InstalledPlugin> allowed;
    /** Why they have been given up, for this version of the game. */
    private @Nullable String failure;

    SnapshotPolicy(Predicate<InstalledPlugin> allowed) {
        this.allowed = allowed;
    }

    static SnapshotPolicy never() {
        return new SnapshotPolicy(any -> false);
    }

    /** Returns the same policy with no failure, for a game that is loaded afresh. */
    SnapshotPolicy renewed() {
        return new SnapshotPolicy(allowed);
    }

    boolean wants(InstalledPlugin game) {
        return failure == null && allowed.test(game);
    }

    /** Gives them up if they may have caused a game's fault, or its difference from its past, and says whether it did. */
    boolean giveUpAfterFailure(Playback playback, long end) {
        if (playback.fault != null) {
            return playback.isRepeatingSteps(end) && giveUp("after a restore it " + playback.fault.getMessage());
        }
        return playback.takesSnapshots
                && playback.difference.isPresent()
                && giveUp("with them it differs by frame " + playback.difference.getAsLong());
    }

    private boolean giveUp(String reason) {
        failure = reason;
        return true;
    }

    /** Keeps a game's refusal, so that the process that replaces it is not asked again. */
    void keepRefusalOf(Playback playback) {
        failure = failure(playback).orElse(null);
    }

    Optional<String> failure(Playback playback) {
        return Optional.ofNullable(failure).or(playback.snapshots::refusal);
    }

    boolean canGoBack(Playback playback) {
        return failure == null && playback.snapshots.has(0);
    }

    /**
     * Returns the snapshot from which to reach a target: to go back, or to skip more than a second.
     *
     * @param liveEnd whether the target is where live play stopped, whose own snapshot needs no steps to be checked
     */
    OptionalLong toRestore(Playback playback, long target, boolean liveEnd) {
        if (liveEnd && playback.snapshots.has(target)) {
            return OptionalLong.of(target);
        }
        long now = playback.status.steps();
        OptionalLong before = failure == null ? playback.snapshots.before(target) : OptionalLong.empty();
        return target < now || before.orElse(0) > now + Ticks.PER_SECOND ? before : OptionalLong.empty();
    }
}
