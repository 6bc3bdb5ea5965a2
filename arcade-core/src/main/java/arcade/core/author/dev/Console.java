package arcade.core.author.dev;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** The last lines that a game printed. Any thread. */
final class Console {
    private static final int LINES = 4;

    private final Deque<String> lines = new ArrayDeque<>();

    synchronized void add(String line) {
        lines.add(line);
        if (lines.size() > LINES) {
            lines.remove();
        }
    }

    synchronized void clear() {
        lines.clear();
    }

    synchronized List<String> lines() {
        return List.copyOf(lines);
    }
}
