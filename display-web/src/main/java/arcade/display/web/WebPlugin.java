package arcade.display.web;

import arcade.api.ArcadeModule;
import arcade.api.Header;
import arcade.api.Plugin;

/** The display that shows the cabinet in a browser. */
public final class WebPlugin implements Plugin {
    @Override
    public Header getHeader() {
        return Header.display(MAGIC, "web", "Browser")
                .withVersion("0.1.0")
                .withDescription("A page in a browser, with sound, pads and touch controls.")
                .withListening();
    }

    @Override
    public ArcadeModule getModule() {
        return new WebServer();
    }
}
