package arcade.display.sdl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_COUNT;

import arcade.api.Key;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class KeyTranslatorTest {
    @Test
    void everyKeyOfTheApiHasExactlyOnePosition() {
        assertThat(IntStream.range(0, SDL_SCANCODE_COUNT)
                        .mapToObj(KeyTranslator::key)
                        .filter(Objects::nonNull))
                .containsExactlyInAnyOrder(Key.values());
    }
}
