package arcade.core.catalog;

import arcade.core.base.Disk;
import arcade.core.base.Scratch;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.LoggerFactory;

/** Private copies of JARs, each named by its SHA-256, so that changing the original disturbs no run and no replay. */
public final class JarArchive {
    /** How long a copy stays after it was last needed: a cabinet may be playing it, or a database may be put back. */
    private static final Duration GRACE = Duration.ofDays(7);

    private final Path folder;

    /** The copies for which the folder had no room. */
    private final Map<String, Path> elsewhere = new ConcurrentHashMap<>();

    JarArchive(Path folder) {
        this.folder = folder;
    }

    public Path path(String digest) {
        return elsewhere.getOrDefault(digest, folder.resolve(digest + ".jar"));
    }

    /** Copies a JAR, and returns its digest. */
    String add(Path jar) throws IOException {
        try {
            return copy(jar, Disk.writableOrScratch(folder));
        } catch (IOException maybeFull) {
            return copy(jar, Scratch.folder());
        }
    }

    private String copy(Path jar, Path into) throws IOException {
        Path draft = Disk.draftOf(into.resolve("copy"));
        try {
            String digest;
            try (FileOutputStream out = new FileOutputStream(draft.toFile())) {
                digest = digest(jar, out);
                out.getFD().sync();
            }
            Disk.share(draft);
            Path copy = Files.move(draft, into.resolve(digest + ".jar"), StandardCopyOption.ATOMIC_MOVE);
            if (!into.equals(folder)) {
                elsewhere.put(digest, copy);
            }
            return digest;
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Returns a file's SHA-256. */
    public static String digestOf(Path jar) throws IOException {
        return digest(jar, OutputStream.nullOutputStream());
    }

    private static String digest(Path jar, OutputStream copy) throws IOException {
        try (DigestInputStream in =
                new DigestInputStream(Files.newInputStream(jar), MessageDigest.getInstance("SHA-256"))) {
            in.transferTo(copy);
            return HexFormat.of().formatHex(in.getMessageDigest().digest());
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }

    /** Keeps a copy for good, because a replay file that the cabinet does not track was made on it. */
    public void pin(String digest) {
        try {
            Disk.touch(folder.resolve(digest + ".keep"));
        } catch (IOException e) {
            LoggerFactory.getLogger(JarArchive.class).warn("Could not keep a replay's JAR: {}", Disk.why(e));
        }
    }

    /** Deletes the copies that nothing has needed for a week. The others are dated now. */
    void sweep(Set<String> needed) throws IOException {
        Instant cutoff = Instant.now().minus(GRACE);
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*.jar")) {
            for (Path file : files) {
                String digest = file.getFileName().toString().replace(".jar", "");
                if (needed.contains(digest)) {
                    var unused = file.toFile().setLastModified(System.currentTimeMillis());
                } else if (!Files.exists(folder.resolve(digest + ".keep"))
                        && Files.getLastModifiedTime(file).toInstant().isBefore(cutoff)) {
                    Files.deleteIfExists(file);
                }
            }
        }
    }
}
