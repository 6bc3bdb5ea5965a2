package arcade.core.author.check;

import arcade.core.base.Printable;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** The findings of a check, written out as they are made. */
public final class Report {
    private static final int MAX_LISTED = 8;

    private final Consumer<String> out;
    private int faults;

    public Report(Consumer<String> out) {
        this.out = out;
    }

    void heading(String text) {
        out.accept(Printable.line(text));
    }

    void pass(String topic, String text) {
        write("ok", topic, text);
    }

    /** Tells of something that the author should know, but that does not stand in the way of shipping. */
    void note(String topic, String text) {
        write("note", topic, text);
    }

    void fail(String topic, String text) {
        faults++;
        write("FAIL", topic, text);
    }

    /** Has the first few of many like findings written, and counts the rest. */
    <T> void list(List<T> findings, Consumer<T> writer) {
        findings.stream().limit(MAX_LISTED).forEach(writer);
        if (findings.size() > MAX_LISTED) {
            detail("and " + (findings.size() - MAX_LISTED) + " more");
        }
    }

    /** Adds lines under the last finding. */
    void detail(String lines) {
        lines.lines()
                .forEach(
                        line -> out.accept(" ".repeat(20) + Printable.line(line).strip()));
    }

    private void write(String verdict, String topic, String text) {
        out.accept(String.format(Locale.ROOT, "  %-6s%-12s%s", verdict, topic, Printable.line(text)));
    }

    public boolean isFit() {
        return faults == 0;
    }

    public void conclude(Path jar) {
        String count = faults == 1 ? "1 fault" : faults + " faults";
        heading(jar.getFileName() + (isFit() ? " is fit to ship." : " is not fit to ship: " + count + "."));
    }
}
