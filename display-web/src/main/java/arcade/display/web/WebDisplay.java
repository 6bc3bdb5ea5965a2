package arcade.display.web;

import arcade.api.DisplayContext;
import arcade.api.DisplayModule;
import arcade.api.Event;
import arcade.api.Frame;
import java.net.URI;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Serves the page while it is open. The cabinet's stream has the frames, so presenting one takes no work. */
final class WebDisplay implements DisplayModule {
    private @Nullable WebServer server;
    private @Nullable Viewers viewers;

    @Override
    public void init(DisplayContext context) {
        viewers = new Viewers(context);
        server = new WebServer(context.listenAddress(), viewers);
        context.browse(server.singleUseAddress());
    }

    @Override
    public List<Event> pullEvents() {
        return Objects.requireNonNull(viewers).takeEvents();
    }

    @Override
    public void present(Frame frame) {}

    @Override
    public Optional<URI> awaitedAddress() {
        return Objects.requireNonNull(viewers).isConnected()
                ? Optional.empty()
                : Optional.of(Objects.requireNonNull(server).address());
    }

    @Override
    public void close() {
        Objects.requireNonNull(viewers).close();
        Objects.requireNonNull(server).close();
    }
}
