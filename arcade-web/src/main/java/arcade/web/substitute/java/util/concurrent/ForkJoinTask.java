package arcade.web.substitute.java.util.concurrent;

import org.jspecify.annotations.Nullable;

/** As much as the rasteriser uses. With one thread, a task runs as it is forked. */
public final class ForkJoinTask<V> {
    private final Runnable work;
    private boolean done;

    private ForkJoinTask(Runnable work) {
        this.work = work;
    }

    public static ForkJoinTask<?> adapt(Runnable work) {
        return new ForkJoinTask<>(work);
    }

    public ForkJoinTask<V> fork() {
        work.run();
        done = true;
        return this;
    }

    public boolean tryUnfork() {
        return false;
    }

    public boolean isDone() {
        return done;
    }

    public @Nullable V join() {
        return null;
    }
}
