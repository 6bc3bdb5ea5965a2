package arcade.display.sdl;

import arcade.api.ArcadeModule;
import arcade.api.Header;
import arcade.api.Option;
import arcade.api.Plugin;

/** The window. Reading its header loads no native code. */
public final class SdlPlugin implements Plugin {
    @Override
    public Header getHeader() {
        return Header.display(MAGIC, "sdl", "Window")
                .withDescription("A window or the full screen, with sound, mouse and pads.")
                .withWindow()
                .withOption(Option.FULLSCREEN)
                .withOption(WindowOptions.SCALING)
                .withOption(WindowOptions.SCANLINES)
                .withOption(WindowOptions.ROTATION)
                .withOption(WindowOptions.RENDERER);
    }

    @Override
    public ArcadeModule getModule() {
        return new SdlDisplay();
    }
}
