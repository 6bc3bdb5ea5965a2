package arcade.core.home;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** This process's temporary folder, made on first use. Those of processes that were killed are cleared then too. */
public final class Scratch {
    private static final String PREFIX = "arcade-scratch-";
    private static final Path FOLDER =
            temp().resolve(PREFIX + ProcessHandle.current().pid() + "-" + Disk.uniqueName());
    private static final AtomicBoolean MADE = new AtomicBoolean();

    private Scratch() {}

    public static Path folder() throws IOException {
        synchronized (MADE) {
            if (!MADE.get()) {
                clearAbandoned();
                Disk.newFolder(FOLDER);
                Runtime.getRuntime().addShutdownHook(new Thread(() -> delete(FOLDER)));
                MADE.set(true);
            }
        }
        return FOLDER;
    }

    private static Path temp() {
        return Path.of(System.getProperty("java.io.tmpdir"));
    }

    private static void clearAbandoned() throws IOException {
        try (DirectoryStream<Path> folders = Files.newDirectoryStream(temp(), PREFIX + "*")) {
            for (Path folder : folders) {
                Matcher name = Pattern.compile(PREFIX + "(\\d{1,18})-\\w+")
                        .matcher(folder.getFileName().toString());
                if (name.matches()
                        && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()) {
                    delete(folder);
                }
            }
        }
    }

    private static void delete(Path folder) {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        } catch (IOException | UncheckedIOException notOursOrInUse) {
            // Another user's folder, or a file that is still open: a later start clears it.
        }
    }
}
