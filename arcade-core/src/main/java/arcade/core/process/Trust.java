package arcade.core.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.core.base.Disk;
import arcade.core.base.Home;
import arcade.core.base.Installation;
import arcade.core.base.Locks;
import arcade.core.base.Printable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.slf4j.LoggerFactory;

/** How far each JAR is trusted, by its SHA-256. Asking never waits for the disk. Thread-safe. */
public final class Trust {
    private static final String HEADING = """
            # The JARs that you trust. `arcade trust` changes this file.
            # Each line has a level (games, displays or full), a SHA-256, and where the JAR was.
            """;

    /** Each level includes those before it. */
    public enum Level {
        /** Its code runs confined, or not at all. */
        NONE,
        /** Its header is read and its games run even where they cannot be confined. */
        GAMES,
        /** Its displays open, inside the cabinet. */
        DISPLAYS,
        /** Its games are never confined. */
        FULL;

        public boolean includes(Level other) {
            return compareTo(other) >= 0;
        }
    }

    private record Entry(Level level, String path) {}

    private final Path file;
    private final Set<String> bundled = new HashSet<>();

    /** What has been granted but could not be saved. */
    private final Map<String, Level> unsaved = new ConcurrentHashMap<>();

    private volatile Map<String, Entry> saved = Map.of();
    private List<String> lines = List.of();

    /** Reads the user's list, and the build's list of what came with the cabinet. Either may be missing. */
    public Trust(Path file, Path bundledList) {
        this.file = file;
        for (String line : linesOrNone(bundledList)) {
            bundled.add(line.substring(0, Math.max(0, line.indexOf(' '))));
        }
        bundled.remove("");
        refresh();
    }

    public static Trust of(Home home) {
        return new Trust(home.trustFile(), Installation.bundledList());
    }

    public boolean cameWithArcade(String digest) {
        return bundled.contains(digest);
    }

    public Level level(String digest) {
        Level least = cameWithArcade(digest) ? Level.DISPLAYS : Level.NONE;
        return higher(least, higher(savedLevel(digest), unsaved.getOrDefault(digest, Level.NONE)));
    }

    private Level savedLevel(String digest) {
        Entry entry = saved.get(digest);
        return entry == null ? Level.NONE : entry.level();
    }

    private static Level higher(Level one, Level other) {
        return one.includes(other) ? one : other;
    }

    /** Takes in what other cabinets and commands have changed. */
    public synchronized void refresh() {
        List<String> now = linesOrNone(file);
        if (!now.equals(lines)) {
            lines = now;
            saved = parse(now);
        }
    }

    /** Trusts a JAR at least this far. If that cannot be saved, it still holds until the process ends. */
    public synchronized void grant(String digest, Level level, Path jar) throws IOException {
        if (!savedLevel(digest).includes(level)) {
            unsaved.merge(digest, level, Trust::higher);
            change(entries -> {
                Entry old = entries.get(digest);
                entries.put(digest, new Entry(old == null ? level : higher(old.level(), level), nameOf(jar)));
                return true;
            });
            unsaved.remove(digest);
        }
    }

    /** Does the same where a failure to save is not worth stopping for. */
    public void tryGrant(String digest, Level level, Path jar) {
        try {
            grant(digest, level, jar);
        } catch (IOException e) {
            LoggerFactory.getLogger(Trust.class).warn("Could not save the trust in {}: {}", jar, Disk.why(e));
        }
    }

    /** Ends the trust in this content, and in all that has been trusted at this path. Says whether there was any. */
    public synchronized boolean revoke(String digest, Path jar) throws IOException {
        unsaved.remove(digest);
        return change(entries -> entries.entrySet()
                .removeIf(entry ->
                        entry.getKey().equals(digest) || entry.getValue().path().equals(nameOf(jar))));
    }

    /** Creates the user's list if it is missing. */
    public synchronized void create() throws IOException {
        change(entries -> true);
    }

    private static String nameOf(Path jar) {
        return Printable.line(jar.toAbsolutePath().normalize().toString()).strip();
    }

    /** Applies an edit, which says whether it changed anything, to what the file holds now. */
    private boolean change(Predicate<Map<String, Entry>> edit) throws IOException {
        Disk.folder(Objects.requireNonNull(file.getParent()));
        FileChannel lock = Locks.take(file.resolveSibling("trusted.lock"));
        try (lock) {
            Map<String, Entry> entries = parse(read(file));
            if (!edit.test(entries)) {
                return false;
            }
            StringBuilder text = new StringBuilder(HEADING);
            entries.forEach((digest, entry) -> text.append(
                            String.join(" ", entry.level().name().toLowerCase(Locale.ROOT), digest, entry.path()))
                    .append('\n'));
            Disk.replace(file, text.toString().getBytes(UTF_8));
            return true;
        } finally {
            refresh();
        }
    }

    /** A line that makes no sense trusts nothing. */
    private static Map<String, Entry> parse(List<String> lines) {
        Map<String, Entry> entries = new LinkedHashMap<>();
        for (String line : lines) {
            StringTokenizer words = new StringTokenizer(line);
            String word = words.countTokens() >= 2 ? words.nextToken() : "";
            for (Level level : Level.values()) {
                if (level.name().equalsIgnoreCase(word)) {
                    String digest = words.nextToken().toLowerCase(Locale.ROOT);
                    entries.put(
                            digest,
                            new Entry(
                                    level,
                                    words.hasMoreTokens() ? words.nextToken("").strip() : ""));
                }
            }
        }
        return entries;
    }

    private static List<String> read(Path file) throws IOException {
        try {
            return new String(Files.readAllBytes(file), UTF_8)
                    .replace("\uFEFF", "")
                    .lines()
                    .toList();
        } catch (NoSuchFileException none) {
            return List.of();
        }
    }

    private static List<String> linesOrNone(Path file) {
        try {
            return read(file);
        } catch (IOException unreadable) {
            return List.of();
        }
    }
}
