package arcade.display.sdl;

import arcade.api.DisplayContext;
import arcade.api.Option;

/**
 * The player's choices at one moment.
 *
 * @param quarterTurns how far the picture is turned clockwise, from 0 to 3
 */
record WindowOptions(
        boolean fullscreen, boolean wholeMultiples, boolean scanlines, int quarterTurns, Renderer renderer) {
    static final Option SCALING = Option.of("scaling", "Scaling", "fit", "whole");
    static final Option SCANLINES = Option.of("scanlines", "Scanlines", "off", "on");
    static final Option ROTATION = Option.of("rotation", "Rotation", "none", "right", "upside-down", "left");
    static final Option RENDERER = Option.of("renderer", "Renderer", "auto", "surface", "gpu");

    /** In the order of the option's choices. */
    enum Renderer {
        AUTO,
        SURFACE,
        GPU
    }

    static WindowOptions read(DisplayContext context) {
        return new WindowOptions(
                choice(context, Option.FULLSCREEN) == 1,
                choice(context, SCALING) == 1,
                choice(context, SCANLINES) == 1,
                choice(context, ROTATION),
                Renderer.values()[choice(context, RENDERER)]);
    }

    private static int choice(DisplayContext context, Option option) {
        return Math.max(0, option.choices().indexOf(context.option(option.id())));
    }
}
