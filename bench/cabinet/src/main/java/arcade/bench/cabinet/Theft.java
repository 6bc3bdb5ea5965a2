package arcade.bench.cabinet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** The time that a virtual machine is kept from its processors. From a few percent on, it spoils every figure. */
final class Theft {
    private static final int STEAL = 7;

    private final long[] before = ticks();

    Theft() throws IOException {}

    /** Returns the share of the time since this was made. */
    double percent() throws IOException {
        long[] now = ticks();
        Arrays.setAll(now, i -> now[i] - before[i]);
        return 100.0 * now[STEAL] / Arrays.stream(now).sum();
    }

    private static long[] ticks() throws IOException {
        return Arrays.stream(Files.readAllLines(Path.of("/proc/stat")).get(0).split(" +"))
                .skip(1)
                .limit(STEAL + 1)
                .mapToLong(Long::parseLong)
                .toArray();
    }
}
