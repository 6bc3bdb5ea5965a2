package arcade.web.player;

import arcade.api.ArcadeModule;
import arcade.api.Header;
import arcade.api.Plugin;

/** Stands for the game's plugin class, whose name the compiler puts in its place. */
final class ExportedPlugin implements Plugin {
    @Override
    public Header getHeader() {
        throw new UnsupportedOperationException();
    }

    @Override
    public ArcadeModule getModule() {
        throw new UnsupportedOperationException();
    }
}
