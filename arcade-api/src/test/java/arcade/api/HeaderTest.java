package arcade.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class HeaderTest {
    @Test
    void anIdIsASafeFileNameOfUpToFortyCharacters() {
        for (String id : List.of("a", "2048", "z-9_", "x".repeat(40))) {
            assertThat(Header.game(Plugin.MAGIC, id, "Name").id()).isEqualTo(id);
        }
        for (String id : List.of("", "-a", "_a", "Snake", "a b", "a/b", "..", "é", "a\n", "x".repeat(41))) {
            assertThatThrownBy(() -> Header.game(Plugin.MAGIC, id, "Name")).hasMessageContaining("safe file name");
        }
    }
}
