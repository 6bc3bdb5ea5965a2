package arcade.runtime.process;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.TimeUnit;

/** Counts the time in which the calling thread computes, sleeps or is blocked, but not its wait for a processor. */
final class CpuClock {
    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();

    CpuClock() {
        threads.setThreadContentionMonitoringEnabled(true);
    }

    long nanos() {
        ThreadInfo thread = threads.getThreadInfo(Thread.currentThread().getId());
        return threads.getCurrentThreadCpuTime()
                + TimeUnit.MILLISECONDS.toNanos(thread.getWaitedTime() + thread.getBlockedTime());
    }
}
