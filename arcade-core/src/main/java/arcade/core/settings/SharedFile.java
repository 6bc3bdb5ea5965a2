package arcade.core.settings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import arcade.core.base.Disk;
import arcade.core.base.Locks;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import java.util.Optional;

/** A small text file, held against other cabinets from {@link #lock} to {@link #close}, and replaced all at once. */
final class SharedFile implements AutoCloseable {
    private static final int LARGEST_KB = 256;
    private static final int MOST_LINKS = 40;

    private final Path target;
    private final FileChannel lock;

    private SharedFile(Path target, FileChannel lock) {
        this.target = target;
        this.lock = lock;
    }

    /** Returns the file's text, or nothing if there is no such file. */
    static Optional<String> read(Path file) throws IOException {
        if (Files.notExists(file)) {
            return Optional.empty();
        }
        // Not Files.newInputStream, which loads the channel classes before the first frame.
        try (InputStream in = new FileInputStream(file.toFile())) {
            byte[] bytes = in.readNBytes(LARGEST_KB * 1024 + 1);
            if (bytes.length > LARGEST_KB * 1024) {
                throw new IOException("it is larger than the limit of " + LARGEST_KB + " KB");
            }
            return Optional.of(new String(bytes, UTF_8));
        }
    }

    static SharedFile lock(Path file) throws IOException {
        Path target = file.toAbsolutePath();
        // Followed one by one, because a link's target need not exist yet.
        for (int links = 0; links < MOST_LINKS && Files.isSymbolicLink(target); links++) {
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        Path folder = Objects.requireNonNullElse(target.getParent(), target);
        Disk.folder(folder);
        return new SharedFile(target, Locks.take(beside(target, ".lock")));
    }

    /** Leaves the old text or the new on disk, whatever happens. The file keeps its permissions. */
    void replace(String text) throws IOException {
        Path draft = beside(target, ".new");
        try {
            if (Files.exists(target)) {
                if (!Files.isWritable(target)) {
                    throw new AccessDeniedException(target.toString());
                }
                Files.copy(target, draft, StandardCopyOption.COPY_ATTRIBUTES, StandardCopyOption.REPLACE_EXISTING);
            }
            Disk.touch(draft);
            Disk.share(draft);
            Files.writeString(draft, text, CREATE, TRUNCATE_EXISTING, WRITE, SYNC);
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static Path beside(Path file, String suffix) {
        return file.resolveSibling("." + file.getFileName() + suffix);
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
