package arcade.core.base;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Clears the temporary folders and half-written files of cabinets that were killed. */
public final class StaleFiles {
    static final String DRAFT = ".part";

    private StaleFiles() {}

    /** Returns the end of a new name: this process's id, a dash, and something unique. */
    static String mark() {
        return ProcessHandle.current().pid() + "-" + Disk.uniqueName();
    }

    /** Deletes what bears the mark of a process that is gone. */
    public static void clear(Home home) {
        for (Path temp : new HashSet<>(List.of(Scratch.temp(), Scratch.socketParent()))) {
            clear(temp, Scratch.PREFIX, "");
        }
        Path sqlite = home.nativesRoot().resolve("sqlite");
        for (Path folder : List.of(
                home.cache(),
                sqlite,
                home.data(),
                home.backups(),
                home.plugins(),
                home.copies(),
                home.captures(),
                home.faults())) {
            clear(folder, "", DRAFT);
        }
    }

    private static void clear(Path folder, String prefix, String suffix) {
        for (String name : Objects.requireNonNullElse(folder.toFile().list(), new String[0])) {
            if (name.startsWith(prefix)
                    && name.endsWith(suffix)
                    && isAbandoned(name.substring(0, name.length() - suffix.length()))) {
                delete(folder.resolve(name));
            }
        }
    }

    private static boolean isAbandoned(String name) {
        Matcher mark = Pattern.compile("\\.(\\d{1,18})-[0-9a-z]+$").matcher(name);
        return mark.find() && ProcessHandle.of(Long.parseLong(mark.group(1))).isEmpty();
    }

    /** Deletes a file or a whole folder, without following links. */
    public static void delete(Path path) {
        try (Stream<Path> files = Files.walk(path)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        } catch (IOException | UncheckedIOException notOursOrInUse) {
            // Another user's, or still open: a later start clears it.
        }
    }
}
