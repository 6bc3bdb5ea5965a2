package arcade.core.process;

import arcade.runtime.plugin.FaultReport;
import arcade.runtime.plugin.Inspection;
import arcade.runtime.wire.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a confined game is refused, how that shows, and what its author can use instead. */
public enum Refusal {
    PROGRAMS(
            "a confined game cannot start programs; use a Java library in its JAR",
            List.of("Cannot run program"),
            List.of("java.lang.ProcessBuilder", "java.lang.Process")),
    NETWORK(
            "a confined game has no network; put the data in its JAR, and save with context.storage()",
            List.of("SocketException", "UnknownHostException"),
            List.of(
                    "java.net.Socket",
                    "java.net.ServerSocket",
                    "java.net.DatagramSocket",
                    "java.net.HttpURLConnection",
                    "java.net.http.HttpClient",
                    "java.nio.channels.SocketChannel")),
    FILES(
            "a confined game cannot use files; read its own with getResourceAsStream(), and save with context.storage()",
            List.of(
                    "Operation not permitted",
                    "Permission denied",
                    "AccessDeniedException",
                    "FileNotFoundException",
                    "NoSuchFileException",
                    "Can't read input file"),
            List.of(
                    "java.nio.file.Files",
                    "java.io.FileInputStream",
                    "java.io.FileOutputStream",
                    "java.io.FileReader",
                    "java.io.FileWriter",
                    "java.io.RandomAccessFile",
                    "java.io.File",
                    "java.util.prefs.Preferences"));

    private final String advice;

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<String> jdkWords;

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<String> classes;

    Refusal(String advice, List<String> jdkWords, List<String> classes) {
        this.advice = advice;
        this.jdkWords = jdkWords;
        this.classes = classes;
    }

    public String advice() {
        return advice;
    }

    /** Returns the JDK's usual classes for it. */
    public List<String> classes() {
        return classes;
    }

    /** Returns the refusal that an exception's text or trace shows, if any. */
    static Optional<Refusal> shownBy(String text) {
        for (Refusal refusal : values()) {
            for (String words : refusal.jdkWords) {
                if (text.contains(words)) {
                    return Optional.of(refusal);
                }
            }
        }
        return Optional.empty();
    }

    /** Returns a fault, or the reasons why a JAR cannot be used, with advice added. */
    static Reply explain(Reply reply) {
        if (reply instanceof Reply.Fault fault) {
            FaultReport report = fault.report();
            return new Reply.Fault(report.adding(aside(report.trace())), fault.steps(), fault.score());
        } else if (reply instanceof Reply.Inspected inspected) {
            List<String> reasons = new ArrayList<>();
            for (String reason : inspected.inspection().refusals()) {
                String explained = reason + aside(reason);
                reasons.add(explained.length() <= Inspection.MAX_REASON ? explained : reason);
            }
            return new Reply.Inspected(new Inspection(inspected.inspection().plugins(), reasons));
        }
        return reply;
    }

    private static String aside(String text) {
        return shownBy(text).map(refusal -> " (" + refusal.advice + ")").orElse("");
    }
}
