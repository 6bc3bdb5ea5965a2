package arcade.e2e;

import arcade.core.fixtures.AnyGameTest;
import org.junit.jupiter.api.BeforeEach;

class BundledGameIT extends AnyGameTest {
    BundledGameIT() {
        super("snake");
    }

    @BeforeEach
    void addBundledGames() {
        user.bundled.add(Arcade.STAGED.resolve("lib"));
    }
}
