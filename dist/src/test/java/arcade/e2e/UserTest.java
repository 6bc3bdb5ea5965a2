package arcade.e2e;

import arcade.core.fixtures.PluginJar;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a new user, with a space and an accent in the path of their home. */
abstract class UserTest {
    @TempDir
    Path folder;

    Arcade user;

    @BeforeEach
    void makeUser() {
        user = new Arcade(folder.resolve("Zoé's home"));
    }

    Path install(PluginJar jar) throws IOException {
        return jar.writeTo(user.lib().resolve("counter.jar"));
    }
}
