package arcade.core.home;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/** The ways in which the cabinet writes: privately, and whole or not at all. */
public final class Disk {
    private Disk() {}

    /** Creates a folder and its missing parents, for this user alone. */
    public static Path folder(Path folder) throws IOException {
        return Files.isDirectory(folder) ? folder : Files.createDirectories(folder, permissions(folder, "rwx------"));
    }

    /** Creates a folder for this user alone, and fails if something is already there. */
    public static Path newFolder(Path folder) throws IOException {
        return Files.createDirectory(folder, permissions(folder, "rwx------"));
    }

    /** Creates an empty file for this user alone, unless it is there. The folder may be one that others can read. */
    public static void touch(Path file) throws IOException {
        if (!Files.exists(file)) {
            open(file).close();
        }
    }

    /** Opens a file for writing. A new one is for this user alone. */
    public static FileChannel open(Path file) throws IOException {
        return FileChannel.open(
                file, Set.of(StandardOpenOption.CREATE, StandardOpenOption.WRITE), permissions(file, "rw-------"));
    }

    private static FileAttribute<?>[] permissions(Path path, String modes) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(modes))}
                : new FileAttribute<?>[0];
    }

    /** Returns the folder if it can be written, and otherwise one that lasts as long as this process. */
    public static Path writableOrScratch(Path folder) throws IOException {
        try {
            if (Files.isWritable(folder(folder))) {
                return folder;
            }
        } catch (IOException readOnly) {
            // The scratch folder serves instead.
        }
        return folder(Scratch.folder().resolve(folder.getFileName()));
    }

    /** Returns a name beside a file, under which to write it before moving it into place. */
    public static Path draftOf(Path file) {
        return file.resolveSibling(file.getFileName() + "." + Leftovers.mark() + Leftovers.DRAFT);
    }

    /** Returns a few random letters and digits. */
    public static String uniqueName() {
        return Long.toString(ThreadLocalRandom.current().nextLong() >>> 12, 36);
    }

    /** Replaces a file in one move, so that nobody reads half of it. */
    public static void replace(Path file, byte[] content) throws IOException {
        folder(Objects.requireNonNull(file.toAbsolutePath().getParent()));
        Path draft = draftOf(file);
        try {
            Files.move(Files.write(draft, content), file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Says why a file operation failed. The JDK's own message is often just the path. */
    public static String why(IOException failure) {
        if (failure instanceof NoSuchFileException missing) {
            return missing.getFile() + ": no such file or folder";
        } else if (failure instanceof AccessDeniedException denied) {
            return denied.getFile() + ": permission denied";
        } else if (failure instanceof FileAlreadyExistsException taken) {
            return taken.getFile() + ": a file is in the way";
        }
        return Objects.toString(failure.getMessage(), failure.toString());
    }
}
