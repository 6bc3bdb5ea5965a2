package arcade.core.session;

import arcade.core.base.Clock;
import arcade.core.host.Host;
import arcade.runtime.step.Ticks;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a query of the store. It is asked again when the store has changed, and every second, as another
 * cabinet may have written. One that is slow is repeated less often, so that it takes a tenth of the store's time. The last
 * answer serves meanwhile, and stays the same instance while it is equal.
 */
final class LiveQuery<T> {
    private final Host host;
    private final Supplier<CompletableFuture<List<T>>> query;
    private @Nullable CompletableFuture<List<T>> asked;
    private long askedAtChange;
    private long askedAtStep;
    private volatile long stepsApart = Ticks.PER_SECOND;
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
        if (pending == null || askedAtChange != host.store().changes() || now - askedAtStep >= stepsApart) {
            askedAtChange = host.store().changes();
            askedAtStep = now;
            long began = Clock.SYSTEM.step();
            asked = query.get()
                    .whenComplete((result, failure) ->
                            stepsApart = Math.max(Ticks.PER_SECOND, 10 * (Clock.SYSTEM.step() - began)));
        }
        return answer;
    }
}
