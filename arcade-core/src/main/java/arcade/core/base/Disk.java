package arcade.core.base;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/**
 * The ways in which the cabinet writes: whole or not at all, and for this user alone. In a folder that its group can
 * write, what is created is the group's too.
 */
public final class Disk {
    private static final int STICKY = 01000;
    private static final int GROUP_WRITE = 020;

    /** Writes a file's content. */
    public interface Writer {
        void write(Path file) throws IOException;
    }

    private Disk() {}

    /** Creates a folder and its missing parents. */
    public static Path folder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            folder(Objects.requireNonNull(folder.toAbsolutePath().getParent()));
            share(Files.createDirectories(folder, permissions(folder, "rwx------")));
        }
        return folder;
    }

    /** Creates a folder for this user alone, and fails if something is already there. */
    public static Path newFolder(Path folder) throws IOException {
        return Files.createDirectory(folder, permissions(folder, "rwx------"));
    }

    static void tryPrivateFolder(Path folder) {
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder, permissions(folder, "rwx------"));
            }
        } catch (IOException e) {
            // Whatever has to be written there reports it.
        }
    }

    /** Creates an empty file, unless it is there. */
    public static void touch(Path file) throws IOException {
        if (!Files.exists(file)) {
            open(file).close();
        }
    }

    /** Opens a file for writing, and creates it if need be. */
    public static FileChannel open(Path file) throws IOException {
        boolean isNew = !Files.exists(file);
        FileChannel channel = FileChannel.open(
                file, Set.of(StandardOpenOption.CREATE, StandardOpenOption.WRITE), permissions(file, "rw-------"));
        if (isNew) {
            share(file);
        }
        return channel;
    }

    /** A sticky folder, such as /tmp, lets all write in it but is not for sharing. */
    static boolean isShared(Path folder) {
        try {
            return ((int) Files.getAttribute(folder, "unix:mode") & (STICKY | GROUP_WRITE)) == GROUP_WRITE;
        } catch (IOException | UnsupportedOperationException e) {
            return false;
        }
    }

    /** Opens a file or folder to the group of the folder that it lies in, if that group can write there. */
    public static void share(Path path) {
        Path parent = Objects.requireNonNull(path.toAbsolutePath().getParent());
        if (!isShared(parent)) {
            return;
        }
        try {
            PosixFileAttributeView view = Files.getFileAttributeView(path, PosixFileAttributeView.class);
            view.setGroup(
                    Files.readAttributes(parent, PosixFileAttributes.class).group());
            view.setPermissions(PosixFilePermissions.fromString(Files.isDirectory(path) ? "rwxrwx---" : "rw-rw----"));
        } catch (IOException anotherUsers) {
            // It stays as it is.
        }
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
        return file.resolveSibling(file.getFileName() + "." + StaleFiles.mark() + StaleFiles.DRAFT);
    }

    /** Returns a few random letters and digits. */
    public static String uniqueName() {
        return Long.toString(ThreadLocalRandom.current().nextLong() >>> 12, 36);
    }

    /** Replaces one of the cabinet's own files. */
    public static void replace(Path file, byte[] content) throws IOException {
        folder(Objects.requireNonNull(file.toAbsolutePath().getParent()));
        replace(file, draft -> {
            touch(draft);
            Files.write(draft, content);
        });
    }

    /** Creates or replaces a file in one move, so that a failure leaves the old one. A pipe or device is written to. */
    public static void replace(Path file, Writer writer) throws IOException {
        boolean exists = Files.exists(file);
        if (exists && !Files.isRegularFile(file)) {
            writer.write(file);
            return;
        }
        Path target = exists ? file.toRealPath() : file;
        Path draft = draftOf(target);
        try {
            writer.write(draft);
            sync(draft);
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Waits until a file's content would survive a power cut. */
    public static void sync(Path file) throws IOException {
        try (FileChannel channel = open(file)) {
            channel.force(true);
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

    /** Returns any text as part of a file's name. */
    public static String fileNameOf(String text) {
        return URLEncoder.encode(text, UTF_8).replace("*", "%2A");
    }
}
