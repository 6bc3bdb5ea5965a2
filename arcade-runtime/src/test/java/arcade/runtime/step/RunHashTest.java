package arcade.runtime.step;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arcade.api.Bitmap;
import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Group;
import arcade.api.Pixels;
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
    void whatTheSecondLevelAddedKeepsItsGoldenValue() {
        assertThat(hash(Samples.SECOND_DRAWABLES, List.of(), 0)).isEqualTo("95e52abedb01ec00");
    }

    @Test
    void everyPixelOfABitmapCounts() {
        List<String> hashes = new ArrayList<>();
        for (int i = 0; i < 71 * 31; i++) {
            int[] argb = new int[71 * 31];
            argb[i] = 1 << (i % 32);
            hashes.add(hash(List.of(Bitmap.of(0, 0, Pixels.of(71, 31, argb))), List.of(), 0));
        }
        assertThat(hashes).doesNotHaveDuplicates();
    }

    @Test
    void bitmapsThatShareTheirPixelsCannotPassTheLimit() {
        Bitmap screen = Bitmap.of(0, 0, Pixels.of(1920, 1200, new int[1920 * 1200]));
        hash(List.of(screen, screen, screen), List.of(), 0);
        assertThatThrownBy(() -> hash(List.of(screen, screen, screen, screen), List.of(), 0))
                .hasMessageContaining("pixels of bitmaps");
    }

    @Test
    void markingFlashesShakesAndMusicKeepsAGamesHash() {
        Rect veil = Rect.of(0, 0, 9, 9, Color.WHITE);
        Group marked = Group.of(veil.asFlash()).withOffset(1, 2).withShake(3, 4).asFlash();
        assertThat(hash(List.of(marked), List.of(Sound.loop("a").asMusic()), 0))
                .isEqualTo(hash(List.of(Group.of(veil).withOffset(4, 6)), List.of(Sound.loop("a")), 0));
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
