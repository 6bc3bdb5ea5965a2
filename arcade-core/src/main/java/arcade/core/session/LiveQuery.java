package arcade.core.session;

import arcade.core.host.Host;
import arcade.runtime.step.Ticks;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a query of the store. It is asked again when the store has changed, and every second, as another
 * cabinet may have written. The last answer serves meanwhile, and stays the same instance while it is equal.
 */
final class LiveQuery<T> {
    private final Host host;
    private final Supplier<CompletableFuture<List<T>>> query;
    private @Nullable CompletableFuture<List<T>> asked;
    private long askedAtChange;
    private long askedAtStep;
    private List<T> answer = List.of();

    LiveQuery(Host host, Supplier<CompletableFuture<List<T>>> query) {
        this.host = host;
        this.query = query;
    }

    /** Returns the last answer, without asking the store. */
    List<T> last() {
        return answer;
    }

    /** Drops the answer, because the question has changed. */
    void reset() {
        asked = null;
        answer = List.of();
    }

    List<T> get() {
        CompletableFuture<List<T>> pending = asked;
        if (pending != null && !pending.isDone()) {
            return answer;
        } else if (pending != null
                && !pending.isCompletedExceptionally()
                && !pending.join().equals(answer)) {
            answer = pending.join();
        }
        long now = host.clock().step();
        if (pending == null || askedAtChange != host.store().changes() || now - askedAtStep >= Ticks.PER_SECOND) {
            askedAtChange = host.store().changes();
            askedAtStep = now;
            asked = query.get();
        }
        return answer;
    }
}
