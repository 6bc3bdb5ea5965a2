package arcade.runtime.render;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Pixels;
import org.junit.jupiter.api.Test;

class ThumbnailTest {
    @Test
    void halvingAveragesFourPixels() {
        Pixels source = Pixels.of(2, 2, new int[] {0xFFFF0000, 0xFFFF0000, 0xFF00FF00, 0xFF000008});
        assertThat(Thumbnail.of(source, 1, 1).argb()).containsExactly(0xFF804002);
    }

    @Test
    void aPixelOnTheBorderIsShared() {
        Pixels source = Pixels.of(3, 1, new int[] {0xFF000000, 0xFF00005A, 0xFF0000FF});
        assertThat(Thumbnail.of(source, 2, 1).argb()).containsExactly(0xFF00001E, 0xFF0000C8);
    }

    @Test
    void transparentPixelsLendNoColour() {
        Pixels source = Pixels.of(2, 2, new int[] {0xFFFF0000, 0x0000FF00, 0x0000FF00, 0x0000FF00});
        assertThat(Thumbnail.of(source, 1, 1).argb()).containsExactly(0x40FF0000);
    }

    @Test
    void anEmptyPictureGivesATransparentOne() {
        assertThat(Thumbnail.of(Pixels.of(0, 0, new int[0]), 2, 1).argb()).containsExactly(0, 0);
    }
}
