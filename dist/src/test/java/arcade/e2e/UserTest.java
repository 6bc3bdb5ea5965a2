package arcade.e2e;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a new user, with a space and an accent in the path of their home. */
abstract class UserTest {
    @TempDir(cleanup = CleanupMode.NEVER)
    Path folder;

    Arcade user;

    @BeforeEach
    void makeUser() {
        user = new Arcade(folder.resolve("Zoé's home"));
    }

    /** A cabinet inside this JVM may still have a background job at work here, which must not fail the test. */
    @AfterEach
    void clearUp() {
        Tool.run(new ProcessBuilder("rm", "-rf", folder.toString()));
    }

    Path install(PluginJar jar) throws IOException {
        return jar.writeTo(user.lib().resolve("counter.jar"));
    }
}
