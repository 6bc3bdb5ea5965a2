package arcade.e2e;

import arcade.core.fixtures.AnyGameTest;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.BeforeEach;

class BundledGameIT extends AnyGameTest {
    BundledGameIT() {
        super("snake");
    }

    @BeforeEach
    void addSnake() throws IOException {
        user.bundled.add(Files.copy(Arcade.STAGED.resolve("lib/snake.jar"), folder.resolve("snake.jar"))
                .getParent());
    }
}
