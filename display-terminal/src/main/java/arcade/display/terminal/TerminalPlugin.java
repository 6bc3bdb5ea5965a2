package arcade.display.terminal;

import arcade.api.ArcadeModule;
import arcade.api.Header;
import arcade.api.Option;
import arcade.api.Plugin;
import arcade.display.terminal.tty.LocalDevice;

/** The display for playing in a terminal. */
public final class TerminalPlugin implements Plugin {
    static final Option PICTURE = Option.of("picture", "Picture", "auto", "glyphs", "blocks", "sixel", "kitty");

    /** The same choice for a server, on which graphics would cost too much to be the default. */
    public static final Option REMOTE_PICTURE =
            Option.of("picture", "Picture", ScreenChoice.ANY_CHARACTERS, "glyphs", "blocks", "sixel", "kitty");

    public static final Option COLOURS = Option.of("colours", "Colours", "auto", "true", "256", "16", "none");

    @Override
    public Header getHeader() {
        return Header.display(MAGIC, "terminal", "Terminal")
                .withTerminal()
                .withDescription("Plays in this terminal, with the best picture that it can show.")
                .withOption(PICTURE)
                .withOption(COLOURS);
    }

    @Override
    public ArcadeModule getModule() {
        return new TerminalDisplay(new LocalDevice());
    }
}
