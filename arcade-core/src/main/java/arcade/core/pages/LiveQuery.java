package arcade.core.pages;

import arcade.core.store.Store;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a query of the store. It is asked again when the store has changed, and every second, as another
 * cabinet may have written. The last answer serves meanwhile, and stays the same instance while it is equal.
 */
final class LiveQuery<T> {
    private static final long REFRESH_NANOS = 1_000_000_000;

    private final Store store;
    private final Supplier<CompletableFuture<List<T>>> query;
    private @Nullable CompletableFuture<List<T>> asked;
    private long askedAtChange;
    private long askedAtNanos;
    private List<T> answer = List.of();

    LiveQuery(Store store, Supplier<CompletableFuture<List<T>>> query) {
        this.store = store;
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
        long now = System.nanoTime();
        if (pending == null || askedAtChange != store.changes() || now - askedAtNanos >= REFRESH_NANOS) {
            askedAtChange = store.changes();
            askedAtNanos = now;
            asked = query.get();
        }
        return answer;
    }
}
