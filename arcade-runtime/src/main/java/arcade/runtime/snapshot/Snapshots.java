package arcade.runtime.snapshot;

import arcade.runtime.plugin.PluginLoader;
import arcade.runtime.step.Stepper;
import arcade.runtime.step.Ticks;
import arcade.runtime.wire.Reply;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Decides when one loaded game is snapshotted, and tells the host which steps it can go back to. A game that has been
 * refused once gets no more snapshots. Nothing here throws into the game, whose threads may call in.
 */
public final class Snapshots {
    /** The steps between two snapshots take this many times as long as one, which with its garbage makes its share 2%. */
    private static final int SPACING = 70;
    /** On the way back to an earlier step they may be this close, as each shortens the next seeks by more than it costs. */
    private static final int SPACING_IN_SEEK = 4;

    private static final long FIRST_ESTIMATE_NANOS = 250_000;

    /** About what a state of small objects costs. A snapshot that took no longer than that was not held up. */
    private static final int NANOS_PER_BYTE = 2;
    /** The snapshots may take an eighth of the heap, and one of them half of that. */
    private static final long MAX_BUDGET = Runtime.getRuntime().maxMemory() / 8;

    private static final String HEAP_FULL = "it leaves no room for them in its heap";

    private interface Work {
        void on(SnapshotStore store) throws Refusal;
    }

    private final Consumer<Reply> host;
    private final StaticsLoader loader;
    private final List<Class<?>> classes = new ArrayList<>();
    /** Classes with static fields and no initialiser. Reflection on them must wait until no class is being loaded. */
    private final Queue<Class<?>> newlyDefined = new ConcurrentLinkedQueue<>();

    private final AtomicReference<@Nullable String> refusal = new AtomicReference<>();
    /** The JVM clears this before it would report a full heap, so snapshots cost a game none of its memory. */
    private @Nullable SoftReference<SnapshotStore> kept;

    private boolean refusalSent;
    private long costNanos = FIRST_ESTIMATE_NANOS;
    private long nanosSinceLast;

    public Snapshots(Path jar, Consumer<Reply> host) throws IOException {
        this.host = host;
        loader = new StaticsLoader(jar, this);
    }

    /** Returns the loader that the game must come from. */
    public PluginLoader loader() {
        return loader;
    }

    /** Takes a snapshot and drops it, so that the classes and layouts of the first real one are loaded ahead. */
    public synchronized void warmUp(Stepper game) {
        try {
            GameState state = new GameState(MAX_BUDGET / 2);
            state.addRoots(game, classes);
            var unused = state.save();
        } catch (Refusal | OutOfMemoryError | LinkageError | StackOverflowError laterIfAtAll) {
            // Only the state after a restart decides whether a game gets snapshots.
        }
    }

    /** Forgets the last run's snapshots, and takes the first of a new run. */
    public synchronized void begin(Stepper game) {
        kept = new SoftReference<>(new SnapshotStore(MAX_BUDGET));
        attempt(store -> {
            store.state.addRoots(game, classes);
            take(store, 0, 0);
        });
        reportRefusal();
    }

    /** Takes a snapshot if one is due, after a step that took this long on the way to a target. */
    public synchronized void stepped(long step, long nanos, long target) {
        nanosSinceLast += nanos;
        attempt(store -> {
            store.noteStep(nanos);
            long last = Objects.requireNonNull(store.steps().floor(step));
            long aim = target - Ticks.PER_SECOND;
            boolean halfway = step < store.steps().last() && step <= aim && step - last >= aim - step;
            if (last == step) {
                nanosSinceLast = 0;
            } else if (nanosSinceLast >= costNanos * (halfway ? SPACING_IN_SEEK : SPACING)) {
                take(store, step, step);
            }
        });
        reportRefusal();
    }

    /** Forgets the snapshots after a step, because the input from there on has changed. */
    public synchronized void dropAfter(long step) {
        attempt(store -> store.dropAfter(step));
    }

    /** Restores a snapshot, and says whether it did. The furthest step played is saved first, to come back to. */
    public synchronized boolean restore(long step, long now) {
        attempt(store -> {
            if (now > store.steps().last()) {
                take(store, now, step);
            }
        });
        attempt(store -> {
            checkThreads();
            addDefinedClasses(store);
            store.restore(step);
            nanosSinceLast = 0;
        });
        reportRefusal();
        return !refusalSent;
    }

    synchronized void initialised(Class<?> type) {
        classes.add(type);
        attempt(store -> store.state.addInitialised(type));
    }

    void defined(Class<?> type) {
        newlyDefined.add(type);
    }

    void refuse(String reason) {
        refusal.compareAndSet(null, reason);
    }

    private void attempt(Work work) {
        if (kept == null || refusal.get() != null) {
            return;
        }
        try {
            SnapshotStore store = kept.get();
            if (store == null) {
                throw new Refusal(HEAP_FULL);
            }
            work.on(store);
        } catch (Refusal e) {
            refuse(String.valueOf(e.getMessage()));
        } catch (OutOfMemoryError e) {
            refuse(HEAP_FULL);
        } catch (LinkageError | StackOverflowError e) {
            refuse("its fields cannot be read: " + e);
        }
    }

    private void reportRefusal() {
        String reason = refusal.get();
        if (reason != null && !refusalSent) {
            kept = null;
            refusalSent = true;
            host.accept(new Reply.Refused(reason));
        }
    }

    private void take(SnapshotStore store, long step, long focus) throws Refusal {
        long began = System.nanoTime();
        addDefinedClasses(store);
        List<Long> dropped = store.take(step, focus);
        checkThreads();
        host.accept(new Reply.Kept(step, dropped));
        // A pause of the collector or of the machine must not leave a long gap.
        long plausible = Math.max(2 * costNanos, NANOS_PER_BYTE * store.bytesAt(step));
        costNanos = Math.min(System.nanoTime() - began, plausible);
        nanosSinceLast = 0;
    }

    private void addDefinedClasses(SnapshotStore store) {
        for (Class<?> type = newlyDefined.poll(); type != null; type = newlyDefined.poll()) {
            classes.add(type);
            store.state.addZeroed(type);
        }
    }

    /** Finds a thread that no field refers to. One that the game has started inherits its loader. */
    private void checkThreads() throws Refusal {
        Thread[] threads = new Thread[2 * Thread.activeCount()];
        int count = Thread.enumerate(threads);
        for (int i = 0; i < count; i++) {
            if (threads[i] != Thread.currentThread() && threads[i].getContextClassLoader() == loader) {
                throw new Refusal("it runs the thread \"" + threads[i].getName() + "\"");
            }
        }
    }
}
