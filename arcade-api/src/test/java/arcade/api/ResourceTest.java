package arcade.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResourceTest {
    @Test
    void framesDrawnAsTextBecomeOneSheet() {
        Resource sheet = Resource.picture("ship", "r.\nw\n", ".r\r\n w");
        int red = Color.RED.argb();
        assertThat(sheet.pixels().orElseThrow().argb()).containsExactly(red, 0, -1, 0, 0, red, 0, -1);
        assertThat(List.of(sheet.frameWidth(), sheet.frameHeight())).containsExactly(2, 2);
    }

    @Test
    void aMistakeInAPictureIsNamedWithItsPlace() {
        assertThatThrownBy(() -> Resource.picture("ship", "rr\nr?")).hasMessageContaining("ship, row 2, column 2: '?'");
        assertThatThrownBy(() -> Resource.picture("ship", "r\nr", "r")).hasMessageContaining("frame 1 has 1 rows");
    }

    @Test
    void notesHaveTheirPitchAndLength() {
        List<Tone> tones = Tune.of(Wave.SINE, 100, "A4 - - | . C#5 Db5").tones();
        assertThat(tones).extracting(Tone::millis).containsExactly(300.0, 100.0, 100.0, 100.0);
        assertThat(tones.get(0).hertz()).isEqualTo(440);
        assertThat(tones.get(1).volume()).isZero();
        assertThat(tones.get(2).hertz())
                .isCloseTo(554.37, within(0.01))
                .isEqualTo(tones.get(3).hertz());
    }

    @ParameterizedTest
    @ValueSource(strings = {"H4", "C", "Cx4", "C#44", "-"})
    void aWordThatIsNoNoteIsNamed(String word) {
        assertThatThrownBy(() -> Tune.of(Wave.SINE, 100, word)).hasMessageContaining('"' + word + "\" is not a note");
    }
}
