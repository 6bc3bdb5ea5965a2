package arcade.core.base;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** One owner's threads. Closing interrupts them and waits for their end. Thread-safe. */
public final class Background implements AutoCloseable {
    /** A thread that ignores its interrupt is left behind after this long. All are daemons. */
    private static final long CLOSE_TIMEOUT_MILLIS = 2000;

    private final Set<Thread> threads = ConcurrentHashMap.newKeySet();
    private final List<ExecutorService> queues = new CopyOnWriteArrayList<>();

    /** Runs one job on a thread of its own. Whatever it throws completes the result. */
    public <T> CompletableFuture<T> call(String name, Callable<T> job) {
        CompletableFuture<T> result = new CompletableFuture<>();
        call(name, job, result);
        return result;
    }

    /** Does the same for a result that has been handed out already. */
    public <T> void call(String name, Callable<T> job, CompletableFuture<T> result) {
        start(name, () -> {
            try {
                result.complete(job.call());
            } catch (Throwable failure) {
                result.completeExceptionally(failure);
            }
        });
    }

    public void start(String name, Runnable work) {
        thread(name, work).start();
    }

    /** Returns a queue of jobs that run one after the other. Its thread starts with the first. */
    public ScheduledExecutorService queue(String name) {
        ScheduledThreadPoolExecutor queue = new ScheduledThreadPoolExecutor(1, work -> thread(name, work));
        queue.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        queues.add(queue);
        return queue;
    }

    private Thread thread(String name, Runnable work) {
        threads.removeIf(thread -> thread.getState() == Thread.State.TERMINATED);
        Thread thread = new Thread(work, "arcade " + name);
        thread.setDaemon(true);
        thread.setUncaughtExceptionHandler(
                (failed, failure) -> LoggerFactory.getLogger(Background.class).error("{} failed", name, failure));
        threads.add(thread);
        return thread;
    }

    /** Waits for a result as {@code join} does, but throws a {@link CancellationException} if interrupted. */
    public static <T> T await(CompletableFuture<T> result) {
        return Objects.requireNonNull(await(result, Long.MAX_VALUE));
    }

    /** Does the same for this long at most, and returns null if there is no result by then. */
    public static <T> @Nullable T await(CompletableFuture<T> result, long nanos) {
        try {
            return result.get(nanos, TimeUnit.NANOSECONDS);
        } catch (TimeoutException e) {
            return null;
        } catch (ExecutionException e) {
            throw new CompletionException(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    @Override
    public void close() {
        queues.forEach(ExecutorService::shutdownNow);
        threads.forEach(Thread::interrupt);
        join();
    }

    /** Waits for the threads to end by themselves. */
    public void join() {
        try {
            for (Thread thread : threads) {
                thread.join(CLOSE_TIMEOUT_MILLIS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
