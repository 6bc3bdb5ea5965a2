package arcade.bench.web;

/** What sending {@link DemoFrames#COUNT} frames took. */
record Cost(long bytes, double cpuSeconds) {
    double kilobytesASecond() {
        return bytes * 60.0 / DemoFrames.COUNT / 1000;
    }

    double microsAFrame() {
        return cpuSeconds * 1e6 / DemoFrames.COUNT;
    }
}
