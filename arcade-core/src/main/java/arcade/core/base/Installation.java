package arcade.core.base;

import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Objects;

/** Where this copy of the cabinet is. Its JARs lie together in {@code host/}, beside {@code lib/}. */
public final class Installation {
    private Installation() {}

    /** Returns the bundled plugins' folder. A checkout's launcher names its own, as it runs a staged copy. */
    public static Path plugins() {
        String named = System.getProperty("arcade.lib");
        return named != null ? Path.of(named) : root().resolve("lib");
    }

    /** Returns the file in which the build has listed the SHA-256 of each plugin that comes with the cabinet. */
    public static Path bundledList() {
        return root().resolve("host").resolve("bundled.sha256");
    }

    /** Returns the folder of the exporter's JARs, which are on no class path of the cabinet's. */
    public static Path exporter() {
        return root().resolve("host").resolve("exporter");
    }

    public static Path root() {
        return jarOf(Installation.class).resolve("../..").normalize();
    }

    /** Returns the JAR, or the folder, that a class of the cabinet comes from. */
    public static Path jarOf(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    public static String version() {
        return Objects.requireNonNullElse(Installation.class.getPackage().getImplementationVersion(), "unreleased");
    }
}
