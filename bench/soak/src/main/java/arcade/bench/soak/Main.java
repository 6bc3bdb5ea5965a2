package arcade.bench.soak;

import arcade.bench.Report;
import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code bench/run soak [faults|kills|wear] [PERCENT]}, or {@code bench/run soak fuzz [SECONDS]}. It needs Linux. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) throws IOException {
        Matcher words =
                Pattern.compile("(faults|kills|wear|fuzz)? ?([1-9]\\d{0,5})?").matcher(String.join(" ", arguments));
        if (!words.matches()) {
            System.err.println("usage: bench/run soak [faults|kills|wear] [PERCENT], or bench/run soak fuzz [SECONDS]");
            System.exit(2);
        }
        List<String> parts = words.group(1) == null ? List.of("faults", "kills", "wear") : List.of(words.group(1));
        int size = words.group(2) == null ? 100 : Integer.parseInt(words.group(2));
        Report report = new Report();
        for (String part : parts) {
            switch (part) {
                case "faults" -> Faults.measure(report);
                case "kills" -> Kills.measure(report, 2 * size);
                case "wear" -> Soak.measure(report, size);
                default -> Fuzzing.measure(report, size);
            }
        }
        report.exit();
    }
}
