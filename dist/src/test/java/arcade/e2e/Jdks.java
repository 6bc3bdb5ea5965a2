package arcade.e2e;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The other JDKs that are installed beside the one that runs the tests. */
final class Jdks {
    private Jdks() {}

    /** Returns the home of one JDK for each other version from 17 on. */
    static Collection<Path> others() throws IOException {
        Map<Integer, Path> byVersion = new TreeMap<>();
        for (File home :
                Path.of(System.getProperty("java.home")).getParent().toFile().listFiles()) {
            Path release = home.toPath().resolve("release");
            if (Files.exists(release) && Files.isExecutable(home.toPath().resolve("bin/javac"))) {
                Matcher version = Pattern.compile("JAVA_VERSION=\"(\\d+)").matcher(Files.readString(release));
                if (version.find()) {
                    byVersion.put(Integer.parseInt(version.group(1)), home.toPath());
                }
            }
        }
        byVersion
                .keySet()
                .removeIf(
                        version -> version < 17 || version == Runtime.version().feature());
        return byVersion.values();
    }
}
