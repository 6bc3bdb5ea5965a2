package arcade.core.serve;

import arcade.api.DisplayContext;
import arcade.api.DisplayModule;
import arcade.api.Event;
import arcade.api.Frame;
import arcade.api.server.Admission;
import arcade.api.server.Dismissal;
import arcade.api.server.DisplayServer;
import arcade.api.server.Visitor;
import arcade.api.server.VisitorDisplay;
import arcade.core.base.Codes;
import arcade.core.host.Host;
import arcade.core.process.InstalledPlugin;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** A display that listens, used as the owner's own: whoever has its code gets the cabinet, and a later one takes it over. */
public final class OwnersDisplay implements DisplayModule, Listener.Reception {
    private final Host host;
    private final InstalledPlugin plugin;
    private final DisplayServer server;
    private final String listenAddress;
    private final String code = Codes.random(Codes.LONG);
    private final String singleUseCode = Codes.random(Codes.LONG);
    private final AtomicBoolean singleUseSpent = new AtomicBoolean();
    private final Queue<VisitorDisplay> arrived = new ConcurrentLinkedQueue<>();
    private @Nullable DisplayContext context;
    private @Nullable Listener listener;
    private @Nullable Link link;

    public OwnersDisplay(Host host, InstalledPlugin plugin, DisplayServer server, Optional<String> listenAddress) {
        this.host = host;
        this.plugin = plugin;
        this.server = server;
        this.listenAddress = listenAddress.orElse(Endpoint.LOOPBACK);
    }

    @Override
    public void init(DisplayContext given) {
        context = given;
        listener = new Listener(host, plugin, server, Endpoint.at(listenAddress).withAnyPort(plugin.id()), this);
    }

    /** Returns an address that works once, for a browser's command line, which other users of this machine can read. */
    public URI singleUseAddress() {
        return Objects.requireNonNull(listener).address(singleUseCode);
    }

    /** Returns the address, for as long as nobody is connected. */
    public Optional<URI> awaitedAddress() {
        return !arrived.isEmpty() || (link != null && link.display.isConnected())
                ? Optional.empty()
                : Optional.of(Objects.requireNonNull(listener).address(code));
    }

    @Override
    public Optional<Admission> check(String typed) {
        String digest = Codes.digest(Codes.asMeant(typed));
        return digest.equals(Codes.digest(code))
                        || (digest.equals(Codes.digest(singleUseCode)) && !singleUseSpent.getAndSet(true))
                ? Optional.of(new Admission(code, false))
                : Optional.empty();
    }

    @Override
    public void admit(InstalledPlugin display, Visitor visitor, VisitorDisplay module) {
        arrived.add(module);
    }

    @Override
    public List<Event> pullEvents() {
        List<Event> events = new ArrayList<>();
        for (VisitorDisplay next = arrived.poll(); next != null; next = arrived.poll()) {
            if (link != null) {
                events.addAll(link.releases());
                link.close(Dismissal.REPLACED);
            }
            link = new Link(host, next);
            next.init(Objects.requireNonNull(context));
        }
        Link current = link;
        if (current != null) {
            events.addAll(current.pullEvents());
            current.end().ifPresent(this::closeLink);
        }
        return events;
    }

    private void closeLink(Dismissal reason) {
        if (link != null) {
            link.close(reason);
            link = null;
        }
    }

    @Override
    public boolean reportsReleases() {
        return link == null || link.display.reportsReleases();
    }

    @Override
    public void present(Frame frame) {
        if (link != null) {
            link.display.present(frame);
        }
    }

    @Override
    public void close() {
        closeLink(Dismissal.ENDED);
        arrived.forEach(late -> new Link(host, late).close(Dismissal.ENDED));
        Objects.requireNonNull(listener).close();
    }
}
