package arcade.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Runs {@code ./arcade} in an empty checkout, whose Maven only links to what has been staged already. */
class CheckoutIT extends UserTest {
    private static final List<String> MODULES = List.of("arcade-core", "display-sdl", "games/snake", "dist");

    /** Runs a command, and says whether that built first. */
    private boolean builds(Object... command) {
        Tool.Result result = Tool.run(user.prepare(command).directory(folder.toFile()));
        assertThat(result.status()).as(result.err()).isZero();
        return result.err().contains("arcade: building");
    }

    @BeforeEach
    void makeCheckout() throws IOException {
        Files.copy(Arcade.CHECKOUT.resolve("arcade"), folder.resolve("arcade"), StandardCopyOption.COPY_ATTRIBUTES);
        for (String module : MODULES) {
            Files.createDirectories(folder.resolve(module + "/src/main"));
            Files.createFile(folder.resolve(module + "/pom.xml"));
        }
        Files.createFile(folder.resolve("pom.xml"));
        Files.createFile(folder.resolve("games/pom.xml"));
        user.environment.put("STAGED", Arcade.STAGED.toString());
        Path maven = Files.writeString(
                folder.resolve("mvnw"),
                "#!/bin/sh\nmkdir -p dist/target/arcade; /bin/ln -sf \"$STAGED\"/* dist/target/arcade\n");
        assertThat(maven.toFile().setExecutable(true)).isTrue();
    }

    @Test
    void neitherAKilledBuildNorADiskWithoutSymbolicLinksStopsIt() throws IOException {
        Path programs = Files.createDirectory(folder.resolve("programs"));
        Path ln = Files.writeString(programs.resolve("ln"), "#!/bin/sh\nexit 1\n");
        assertThat(ln.toFile().setExecutable(true)).isTrue();
        user.environment.put("PATH", programs + ":" + System.getenv("PATH"));
        Tool.output(
                user.prepare("sh", "-c", "mkdir .stage; echo $$ >.stage/lock").directory(folder.toFile()));

        assertThat(builds("./arcade", "classpath")).isTrue();
    }

    @Test
    void aChangedModuleIsBuiltButAnAuthorsProjectInTheCheckoutIsNoReasonTo() throws IOException {
        assertThat(builds("./arcade", "new", "starfall")).isTrue();
        assertThat(builds("./arcade", "classpath")).isFalse();
        String copy = Files.readString(folder.resolve(".stage/latest")).strip();
        assertThat(Files.getPosixFilePermissions(folder.resolve(".stage/" + copy)))
                .as("other users can run the build as they can read the checkout")
                .isEqualTo(Files.getPosixFilePermissions(folder.resolve("dist")));

        Files.setLastModifiedTime(
                folder.resolve("games/snake/src/main"),
                FileTime.from(Instant.now().plusSeconds(9)));
        assertThat(builds("./arcade", "classpath")).isTrue();
    }
}
