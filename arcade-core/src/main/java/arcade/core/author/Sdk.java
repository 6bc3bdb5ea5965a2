package arcade.core.author;

import arcade.core.base.Failure;
import arcade.core.base.Installation;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.slf4j.LoggerFactory;

/** The folder of JARs that are for authors. It is on no class path of the cabinet's. */
public record Sdk(Path folder) {
    public static Sdk installed() {
        return new Sdk(Installation.root().resolve("sdk"));
    }

    Path jar(String name) {
        Path jar = folder.resolve(name);
        if (!Files.isRegularFile(jar)) {
            throw new Failure(jar + " is missing; install Arcade again");
        }
        return jar;
    }

    Path kit() {
        return jar("arcade-kit.jar");
    }

    /** Returns what a plugin is compiled against. SLF4J is for displays, and JSpecify's annotations need no bundling. */
    List<Path> classPath() {
        return List.of(jar("arcade-api.jar"), kit(), jar("jspecify.jar"), Installation.jarOf(LoggerFactory.class));
    }
}
