package arcade.display.sdl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.sdl.SDLVideo.SDL_GetWindowSurface;
import static org.lwjgl.system.MemoryUtil.memCopy;
import static org.lwjgl.system.MemoryUtil.memPutInt;

import arcade.api.Area;
import arcade.api.Color;
import arcade.api.Pixels;
import arcade.api.Rect;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.sdl.SDL_Surface;

/** Looks at the window's surface, with no X server. */
class PictureTest {
    private final Rig rig = Rig.offscreen();
    private final Random random = new Random(7);

    @AfterEach
    void close() {
        rig.close();
    }

    @ParameterizedTest
    @CsvSource({
        "160x96, fit, none, 0, 0, 160, 96, 0",
        "480x300, fit, none, 0, 6, 480, 288, 0",
        "401x300, whole, none, 40, 54, 320, 192, 0",
        "401x300, fit, none, 0, 29, 401, 241, 2",
        "170x200, fit, none, 0, 49, 170, 102, 2",
        "200x320, fit, right, 4, 0, 192, 320, 0",
        "320x192, fit, upside-down, 0, 0, 320, 192, 0",
        "300x250, fit, left, 75, 0, 150, 250, 2",
        "200x100, whole, right, 70, 0, 60, 100, 2"
    })
    void everyFrameIsShownTurnedScaledAndCentred(
            String size, String scaling, String rotation, int x, int y, int width, int height, int tolerance) {
        rig.context.choose("scaling", scaling);
        rig.context.choose("rotation", rotation);
        rig.open(size);
        int turns = WindowOptions.ROTATION.choices().indexOf(rotation);
        for (int frame = 0; frame < 6; frame++) {
            rig.drawables = Pictures.scene(rig.screen, random);
            rig.step();
            Pixels expected = Pictures.shown(
                    rig.expected(),
                    turns,
                    Area.of(x, y, width, height),
                    Size.parse(size).orElseThrow());
            assertThat(Pictures.difference(surface(), expected)).isLessThanOrEqualTo(tolerance);
        }
    }

    @Test
    void aGameOfAnotherSizeLeavesNothingOfTheLastOneInTheBars() {
        rig.drawables = Pictures.scene(rig.screen, random);
        rig.open("320x192");
        rig.screen = new Size(64, 64);
        rig.step();
        Pixels expected = Pictures.shown(rig.expected(), 0, Area.of(64, 0, 192, 192), new Size(320, 192));
        assertThat(Pictures.difference(surface(), expected)).isZero();
    }

    @Test
    void aSingleDotSurvivesShrinking() {
        rig.screen = new Size(640, 384);
        rig.open("160x96");
        rig.drawables = List.of(Rect.of(43, 43, 1, 1, Color.WHITE));
        rig.step();
        assertThat(surface().argb(10, 10) & 0xFF).isEqualTo(256 / 16);
    }

    @Test
    void scanlinesDarkenTheFootOfEachGameRowAsSoonAsTheyAreChosen() {
        rig.drawables = List.of(Rect.of(0, 0, 160, 96, Color.WHITE));
        rig.open("480x288");
        rig.context.choose("scanlines", "on");
        rig.step();
        Pixels shown = surface();
        for (int y = 0; y < 288; y += 3) {
            assertThat(shown.argb(100, y) & 0xFF).isEqualTo(255);
            assertThat(shown.argb(100, y + 2) & 0xFF).isEqualTo(128);
        }
    }

    @Test
    void onlyWhatChangedIsPainted() {
        rig.open("320x192");
        memPutInt(Sdl.pixels(SDL_GetWindowSurface(rig.window())), 0xFF123456);
        rig.step();
        rig.drawables = List.of(Rect.of(150, 90, 2, 2, Color.WHITE));
        rig.step();
        assertThat(surface().argb(0, 0)).isEqualTo(0xFF123456);
        assertThat(surface().argb(300, 180)).isEqualTo(0xFFFFFFFF);
    }

    @ParameterizedTest
    @CsvSource({"nonsense, 640x384", "12x, 640x384", "-5x0, 160x96", "99999x300, 1024x300"})
    void aRememberedSizeThatCannotBeUsedIsMended(String remembered, String opened) {
        rig.open(remembered);
        assertThat(surface().width() + "x" + surface().height()).isEqualTo(opened);
    }

    private Pixels surface() {
        SDL_Surface surface = SDL_GetWindowSurface(rig.window());
        int[] argb = new int[surface.w() * surface.h()];
        for (int y = 0; y < surface.h(); y++) {
            memCopy(Sdl.pixels(surface) + (long) y * surface.pitch(), argb, y * surface.w(), surface.w());
        }
        return Pixels.of(surface.w(), surface.h(), argb);
    }
}
