package arcade.core.catalog;

import arcade.core.process.Trust;
import arcade.runtime.plugin.Inspection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/**
 * What is known of one file.
 *
 * @param stamp changes whenever the file does
 * @param digest names the private copy, if the JAR has been read; it is empty for a file that is no plugin JAR
 * @param level the trust under which it was read; under another, its code may answer otherwise
 * @param lasting whether a later launch may rely on it; a timeout or a full disk may not happen again
 */
record JarFacts(String stamp, String digest, Trust.Level level, Inspection inspection, boolean lasting) {
    /** Stands for the headers of a JAR whose code may not run, because it is neither trusted nor can be confined. */
    static final Inspection UNREAD = new Inspection(List.of(), List.of());

    private static final Inspection SLOW = Inspection.refused("its header is still being read");

    /** Returns what stands for a JAR whose header has not come in time. It is cached, so that no launch waits again. */
    static JarFacts slow(String stamp, Trust.Level level) {
        return new JarFacts(stamp, "", level, SLOW, true);
    }

    boolean isSlow() {
        return inspection.refusals().equals(SLOW.refusals());
    }

    boolean isUnread() {
        return inspection.plugins().isEmpty() && inspection.refusals().isEmpty();
    }

    static String stampOf(Path file) throws IOException {
        // A copy can keep the size and the modification time, but not the time of the change itself.
        boolean unix = file.getFileSystem().supportedFileAttributeViews().contains("unix");
        Map<String, Object> facts = Files.readAttributes(file, unix ? "unix:size,ctime,ino" : "size,lastModifiedTime");
        FileTime changed = (FileTime) Objects.requireNonNull(facts.get(unix ? "ctime" : "lastModifiedTime"));
        return facts.get("size") + " " + changed.to(TimeUnit.NANOSECONDS) + " " + facts.get("ino");
    }
}
