package arcade.core.catalog;

import arcade.core.home.Background;
import arcade.core.home.Disk;
import arcade.core.home.Failure;
import arcade.core.process.GameFault;
import arcade.core.process.GameProcess;
import arcade.core.process.Launcher;
import arcade.runtime.plugin.Inspection;
import arcade.runtime.plugin.JarInspector;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * JarArchive JARs and has other processes read their headers. One process serves JAR after JAR; when a JAR is slow, another
 * process takes over the queue, so a header that hangs delays nothing else.
 */
final class Inspectors {

    private static final int MAX_REMEMBERED = 1024;
    static final int MAX_WORKERS = 8;

    private record Job(Path jar, String stamp, Consumer<JarFacts> done) {}

    private final Launcher launcher;
    private final JarArchive copies;
    private final Map<String, Inspection> byDigest = new ConcurrentHashMap<>();
    private final Deque<Job> queue = new ArrayDeque<>();
    private @Nullable Worker inCharge;
    private int workers;

    Inspectors(Launcher launcher, JarArchive copies) {
        this.launcher = launcher;
        this.copies = copies;
    }

    /** Saves inspecting this content again under another name or date. */
    void remember(JarFacts facts) {
        byDigest.put(facts.digest(), facts.inspection());
    }

    synchronized void submit(Path jar, String stamp, Consumer<JarFacts> done) {
        queue.add(new Job(jar, stamp, done));
        staff();
    }

    private synchronized void staff() {
        if (inCharge == null && !queue.isEmpty() && workers < MAX_WORKERS) {
            workers++;
            inCharge = new Worker();
            Background.start("inspector", inCharge);
        }
    }

    private synchronized void stepAside(Worker worker) {
        if (inCharge == worker) {
            inCharge = null;
            staff();
        }
    }

    private synchronized @Nullable Job next(Worker worker) {
        Job job = inCharge == worker ? queue.poll() : null;
        if (job == null) {
            workers--;
            stepAside(worker);
            staff();
        }
        return job;
    }

    private final class Worker implements Runnable {
        private @Nullable GameProcess process;

        @Override
        public void run() {
            for (Job job = next(this); job != null; job = next(this)) {
                job.done().accept(examine(job));
            }
            if (process != null) {
                process.close();
            }
        }

        private JarFacts examine(Job job) {
            try {
                Optional<String> unfit = JarInspector.whyNoPlugin(job.jar());
                if (unfit.isPresent()) {
                    return new JarFacts(job.stamp(), "", Inspection.refused(unfit.get()), true);
                }
                String digest = copies.add(job.jar());
                Inspection known = byDigest.get(digest);
                Inspection inspection = known != null ? known : inspect(copies.path(digest));
                if (inspection.plugins().isEmpty()) {
                    return new JarFacts(job.stamp(), "", inspection, true);
                }
                if (byDigest.size() > MAX_REMEMBERED) {
                    byDigest.clear();
                }
                byDigest.put(digest, inspection);
                return new JarFacts(job.stamp(), digest, inspection, true);
            } catch (GameFault fault) {
                return new JarFacts(job.stamp(), "", HeaderReader.refusal(fault), false);
            } catch (IOException e) {
                return new JarFacts(job.stamp(), "", Inspection.refused("it cannot be read: " + Disk.why(e)), false);
            } catch (RuntimeException | Error e) {
                // Somebody waits for every job.
                return new JarFacts(job.stamp(), "", Inspection.refused(Failure.explain(e)), false);
            }
        }

        private Inspection inspect(Path copy) throws IOException, GameFault {
            GameProcess used = process;
            GameProcess reader = used != null ? used : launcher.launch();
            process = null;

            long began = System.nanoTime();
            try {
                Inspection inspection = HeaderReader.inspect(reader, copy, () -> stepAside(this));
                if (inspection.refusals().isEmpty()) {
                    process = reader;
                    return inspection;
                }
                // A refusal is remembered for good, so it must come from a process that no other JAR has spoilt.
                reader.close();
                return used == null ? inspection : inspect(copy);
            } catch (GameFault fault) {
                // A thread that an earlier JAR left behind may be what ended the process.
                if (used != null && System.nanoTime() - began < 4 * HeaderReader.SLOW_NANOS) {
                    return inspect(copy);
                }
                throw fault;
            }
        }
    }
}
