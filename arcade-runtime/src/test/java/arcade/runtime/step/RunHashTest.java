package arcade.runtime.step;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Group;
import arcade.api.Rect;
import arcade.api.Sound;
import arcade.api.Sprite;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;

class RunHashTest {
    private static String hash(List<Drawable> drawables, List<Sound> sounds, long score) {
        RunHash hash = new RunHash();
        hash.add(drawables, sounds, score);
        return HexFormat.of().toHexDigits(hash.value());
    }

    /** If one of these changes, every stored replay stops verifying. */
    @Test
    void theCanonicalFormKeepsItsGoldenValues() {
        assertThat(List.of(
                        hash(List.of(), List.of(), 0),
                        hash(Samples.FIRST_DRAWABLES, List.of(), 0),
                        hash(List.of(), Samples.FIRST_SOUNDS, -1)))
                .containsExactly("80e581d0ceec7756", "8d916fa422d61d8c", "8f1462a04c63cc2b");
    }

    @Test
    void everyFieldOfEveryDrawableAndSoundCounts() {
        List<String> hashes = new ArrayList<>(List.of(hash(List.of(), List.of(), 0), hash(List.of(), List.of(), 1)));
        Samples.DRAWABLES.forEach(drawable -> hashes.add(hash(List.of(drawable), List.of(), 0)));
        Samples.SOUNDS.forEach(sound -> hashes.add(hash(List.of(), List.of(sound), 0)));
        assertThat(hashes).doesNotHaveDuplicates();
    }

    @Test
    void aFieldSetToItsDefaultIsAsIfItWereNeverSet() {
        Sprite plain = Sprite.of("a", 0, 0);
        Sprite spelledOut =
                plain.withScale(1).withRotation(-360).withTint(Color.WHITE).withFlip(false, false);
        assertThat(hash(List.of(spelledOut), List.of(Sound.play("a").withPan(-0.0)), 0))
                .isEqualTo(hash(List.of(plain), List.of(Sound.play("a")), 0));
    }

    @Test
    void groupsThatShareTheirChildrenCannotMultiplyPastTheLimit() {
        Drawable tower = Rect.of(0, 0, 1, 1, Color.RED);
        for (int i = 0; i < 30; i++) {
            tower = Group.of(tower, tower, tower);
        }
        List<Drawable> frame = List.of(tower);
        assertThatThrownBy(() -> hash(frame, List.of(), 0)).hasMessageContaining("100,000 drawables");
    }
}
