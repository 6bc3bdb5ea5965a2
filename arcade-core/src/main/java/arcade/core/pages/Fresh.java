package arcade.core.pages;

import arcade.core.store.Store;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The answer to a query of the store, asked again whenever the store has changed. The last answer serves meanwhile. */
final class Fresh<T> {
    private final Store store;
    private final Supplier<CompletableFuture<T>> query;
    private @Nullable CompletableFuture<T> asked;
    private long askedAt;
    private T answer;

    Fresh(Store store, T untilAnswered, Supplier<CompletableFuture<T>> query) {
        this.store = store;
        this.query = query;
        answer = untilAnswered;
    }

    /** Returns the last answer, without troubling the store. */
    T last() {
        return answer;
    }

    /** Has the next {@link #get} ask again, for a change that this store cannot know of. */
    void expire() {
        asked = null;
    }

    T get() {
        if (asked != null && asked.isDone() && !asked.isCompletedExceptionally()) {
            answer = asked.join();
        }
        if (asked == null || (asked.isDone() && askedAt != store.changes())) {
            askedAt = store.changes();
            asked = query.get();
        }
        return answer;
    }
}
