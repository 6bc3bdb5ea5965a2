package arcade.api.server;

import arcade.api.ArcadeModule;
import java.io.IOException;
import java.net.URI;

/**
 * The module of a display that {@linkplain arcade.api.Header#withListening listens}. For each person who connects, it hands the
 * cabinet a {@link VisitorDisplay}. It is started once. {@link #close} ends every connection, and is also called if
 * starting failed.
 */
public interface DisplayServer extends ArcadeModule {
    /** Returns the port that it has unless the owner names another. */
    int usualPort();

    /** Starts listening on the {@link ServerOptions#socket}, and returns at once. */
    void start(ServerContext context) throws IOException;

    /** Returns the address that carries a code, which is empty for an open server. Any thread may call it. */
    URI address(String code);
}
