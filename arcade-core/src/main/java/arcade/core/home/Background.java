package arcade.core.home;

import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import org.slf4j.LoggerFactory;

/** Threads for work that must not hold up a frame. They are all daemons. */
public final class Background {
    private Background() {}

    public static Thread start(String name, Runnable work) {
        Thread thread = thread(name, work);
        thread.start();
        return thread;
    }

    /** Starts a short job that the process waits for, should it end meanwhile. */
    public static void finish(String name, Runnable work) {
        CompletableFuture<Boolean> done = new CompletableFuture<>();
        Thread hook = new Thread(done::join);
        try {
            Runtime.getRuntime().addShutdownHook(hook);
        } catch (IllegalStateException alreadyEnding) {
            work.run();
            return;
        }
        start(name, () -> {
            try {
                work.run();
            } finally {
                done.complete(true);
                forget(hook);
            }
        });
    }

    private static void forget(Thread hook) {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException alreadyEnding) {
            // The hook is running, and has nothing left to wait for.
        }
    }

    /** Runs one job on a thread of its own. */
    public static <T> CompletableFuture<T> call(String name, Callable<T> job) {
        CompletableFuture<T> result = new CompletableFuture<>();
        start(name, () -> {
            try {
                result.complete(job.call());
            } catch (Throwable failure) {
                result.completeExceptionally(failure);
            }
        });
        return result;
    }

    /** Returns a queue of jobs that run one after the other. */
    public static ScheduledExecutorService queue(String name) {
        ScheduledThreadPoolExecutor queue = new ScheduledThreadPoolExecutor(1, work -> thread(name, work));
        queue.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        return queue;
    }

    private static Thread thread(String name, Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        thread.setUncaughtExceptionHandler(
                (failed, failure) -> LoggerFactory.getLogger(Background.class).error("{} failed", name, failure));
        return thread;
    }
}
