package arcade.core.author;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.core.base.Disk;
import arcade.runtime.assets.Asset;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.zip.ZipFile;

/** Merges the JARs in a project's {@code lib/} into the files that its own JAR carries. */
final class Libraries {
    private static final Runtime.Version JAVA = Runtime.Version.parse("17");

    /** What describes one JAR, and would be wrong for the merged one. */
    private static final Pattern DROPPED =
            Pattern.compile("(?i)module-info\\.class|META-INF/(MANIFEST\\.MF|INDEX\\.LIST|[^/]+\\.(SF|RSA|DSA|EC))");

    private static final Pattern LICENCE =
            Pattern.compile("(?i)(META-INF/)?(LICEN[CS]E|NOTICE|COPYING)[^/]*(?<!\\.class)");

    private final Map<String, byte[]> files = new HashMap<>();
    private final Map<String, String> owners = new HashMap<>();
    private long bytesLeft = Asset.MAX_TOTAL_BYTES;

    private Libraries() {}

    /** Takes the JARs by their names, and returns the files by their paths. */
    static Map<String, byte[]> merge(Map<String, Project.Version> jars) throws BuildFailure {
        Libraries merged = new Libraries();
        for (Map.Entry<String, Project.Version> library : jars.entrySet()) {
            try (JarFile jar = new JarFile(library.getValue().file().toFile(), false, ZipFile.OPEN_READ, JAVA)) {
                merged.add(library.getKey(), jar);
            } catch (IOException e) {
                throw new BuildFailure("lib/" + library.getKey() + " cannot be read as a JAR: " + Disk.why(e));
            }
        }
        return merged.files;
    }

    private void add(String library, JarFile jar) throws IOException, BuildFailure {
        for (JarEntry entry : jar.versionedStream().toList()) {
            String name = entry.getName();
            if (entry.isDirectory() || DROPPED.matcher(name).matches()) {
                continue;
            }
            try (InputStream in = jar.getInputStream(entry)) {
                byte[] content = in.readNBytes(Math.toIntExact(bytesLeft + 1));
                bytesLeft -= content.length;
                if (bytesLeft < 0) {
                    throw new BuildFailure("with lib/" + library + " the libraries take over the limit of 256 MB");
                }
                put(
                        library,
                        LICENCE.matcher(name).matches() ? "META-INF/licenses/" + library + "/" + name : name,
                        content);
            }
        }
    }

    private void put(String library, String name, byte[] content) throws BuildFailure {
        byte[] earlier = files.putIfAbsent(name, content);
        String owner = owners.putIfAbsent(name, library);
        if (earlier == null || Arrays.equals(earlier, content)) {
            return;
        } else if (name.endsWith(".class")) {
            throw new BuildFailure("lib/" + owner + " and lib/" + library + " have different versions of " + name
                    + "; keep one of them");
        }
        files.put(name, overlay(name, content, earlier));
    }

    /** Returns one file for two of the same name: both lists of a service's providers, or else the upper one. */
    static byte[] overlay(String name, byte[] lower, byte[] upper) {
        return name.startsWith("META-INF/services/")
                ? (new String(upper, UTF_8) + "\n" + new String(lower, UTF_8)).getBytes(UTF_8)
                : upper;
    }
}
