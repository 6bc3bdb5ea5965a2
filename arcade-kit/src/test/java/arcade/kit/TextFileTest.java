package arcade.kit;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;

class TextFileTest {
    @Test
    void aMissingFileIsNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> TextFile.read(TextFileTest.class, "levels/none.txt"))
                .withMessageContaining("levels/none.txt");
    }
}
