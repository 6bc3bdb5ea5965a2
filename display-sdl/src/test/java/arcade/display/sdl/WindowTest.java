package arcade.display.sdl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.sdl.SDLRender.SDL_GetRenderer;
import static org.lwjgl.sdl.SDLVideo.SDL_GetWindowID;
import static org.lwjgl.sdl.SDLVideo.SDL_ScreenSaverEnabled;
import static org.lwjgl.system.MemoryUtil.NULL;

import arcade.api.Area;
import arcade.api.Event;
import arcade.api.Pixels;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Looks at the window and works it on a real X server. */
class WindowTest {
    private final Random random = new Random(11);
    private Desktop desktop;
    private Rig rig;

    @TempDir
    private Path folder;

    private void start(int depth) throws IOException {
        desktop = new Desktop(folder, depth);
        rig = Rig.on(desktop);
        rig.drawables = Pictures.scene(rig.screen, random);
    }

    @AfterEach
    void close() {
        if (desktop != null) {
            rig.close();
            desktop.close();
        }
    }

    @Test
    void theSurfaceAndTheTextureBothShowTheRasterisersPixels() throws IOException {
        start(24);
        rig.open("480x320");
        assertThat(SDL_GetRenderer(rig.window())).as("a renderer without a GPU").isZero();
        for (String renderer : List.of("surface", "gpu", "surface")) {
            int before = SDL_GetWindowID(rig.window());
            rig.context.choose("renderer", renderer);
            rig.context.choose("rotation", "none");
            rig.step();
            assertThat(SDL_GetWindowID(rig.window()))
                    .as("a window for each renderer")
                    .isNotEqualTo(before);
            awaitMovingPicture(0, Area.of(0, 16, 480, 288), 0);
            assertThat(SDL_GetRenderer(rig.window()) != NULL).isEqualTo(renderer.equals("gpu"));
            rig.context.choose("rotation", "left");
            awaitMovingPicture(3, Area.of(144, 0, 192, 320), 0);
        }
    }

    @Test
    void theTextureMatchesTheSurfaceAtAnOddSizeWithScanlines() throws IOException {
        start(24);
        rig.context.choose("scanlines", "on");
        rig.open("555x333");
        Pixels surface = desktop.look(Desktop.bounds(rig));
        assertThat(surface.argb(0, 0)).isEqualTo(0xFFFFFFFF);
        rig.closeDisplay();
        rig.context.choose("renderer", "gpu");
        rig.open();
        assertThat(SDL_GetRenderer(rig.window())).isNotZero();
        // SDL weights the seams between game pixels a little differently.
        awaitPicture(surface, 40);
    }

    @Test
    void aSixteenBitScreenShowsTheNearestColours() throws IOException {
        start(16);
        rig.open("320x192");
        awaitMovingPicture(0, Area.of(0, 0, 320, 192), 7);
    }

    @Test
    void aResizedWindowIsRedrawnAndOpensAtThatSizeNextTime() throws IOException {
        start(24);
        rig.open("320x192");
        desktop.run("xdotool windowsize " + Desktop.id(rig) + " 500 288");
        awaitPicture(Pictures.shown(rig.expected(), 0, Area.of(10, 0, 480, 288), new Size(500, 288)), 0);
        rig.closeDisplay();
        rig.open();
        assertThat(Desktop.bounds(rig).width()).isEqualTo(500);
    }

    @Test
    void aStillPictureComesBackWhenTheWindowIsUncovered() throws IOException {
        start(24);
        rig.open("160x96");
        long id = Desktop.id(rig);
        desktop.run("xdotool windowmove --sync " + id + " 2000 2000 windowmove --sync " + id + " 20 20");
        rig.stepUntil("the move", () -> Desktop.bounds(rig).x() == 20);
        awaitPicture(rig.expected(), 0);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void fullscreenCoversTheMonitorAndIsNotRememberedAsASize(boolean windowManager) throws IOException {
        start(24);
        if (windowManager) {
            desktop.manageWindows();
        }
        rig.context.choose("scaling", "whole");
        rig.context.choose("fullscreen", "on");
        rig.open("320x192");
        Pixels full = Pictures.shown(rig.expected(), 0, Area.of(32, 96, 960, 576), Desktop.SIZE);
        Pixels small = Pictures.shown(rig.expected(), 0, Area.of(0, 0, 320, 192), new Size(320, 192));
        for (int round = 0; round < 2; round++) {
            rig.context.choose("fullscreen", "on");
            awaitPicture(full, 0);
            assertThat(rig.context.recall("size")).hasValue("320x192");
            rig.context.choose("fullscreen", "off");
            awaitPicture(small, 0);
        }
        assertThat(rig.context.recall("size")).hasValue("320x192");
    }

    @Test
    void theWindowHasATitleAndAnIconAndItsCloseButtonCloses() throws IOException {
        start(24);
        Desktop.require("xprop");
        desktop.manageWindows();
        rig.open();
        rig.stepUntil(Event.focus(true));
        assertThat(desktop.run("xprop -id " + Desktop.id(rig) + " -len 16 -f _NET_WM_ICON 32c WM_NAME _NET_WM_ICON"))
                .contains("\"Arcade\"", "128, 128");
        assertThat(SDL_ScreenSaverEnabled()).isFalse();
        // The window manager may not have taken its keys yet.
        Wait.until(() -> "close; events: " + rig.events, () -> {
            desktop.run("xdotool key alt+F4");
            rig.step();
            return rig.events.contains(Event.close());
        });
    }

    private void awaitMovingPicture(int quarterTurns, Area place, int tolerance) {
        for (int frame = 0; frame < 3; frame++) {
            rig.drawables = Pictures.scene(rig.screen, random);
            Area bounds = Desktop.bounds(rig);
            Size window = new Size(bounds.width(), bounds.height());
            awaitPicture(Pictures.shown(rig.expected(), quarterTurns, place, window), tolerance);
        }
    }

    private void awaitPicture(Pixels expected, int tolerance) {
        Wait.until(() -> "the picture; off by " + difference(expected) + " in " + Desktop.bounds(rig), () -> {
            rig.step();
            return difference(expected) <= tolerance;
        });
    }

    private int difference(Pixels expected) {
        return Pictures.difference(desktop.look(Desktop.bounds(rig).intersection(Desktop.SIZE.area())), expected);
    }
}
