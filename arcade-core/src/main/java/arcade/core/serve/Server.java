package arcade.core.serve;

import arcade.api.server.Admission;
import arcade.api.server.Dismissal;
import arcade.api.server.DisplayServer;
import arcade.api.server.Visitor;
import arcade.api.server.VisitorDisplay;
import arcade.core.base.Codes;
import arcade.core.base.Failure;
import arcade.core.host.DisplayLoaders;
import arcade.core.host.Host;
import arcade.core.host.Room;
import arcade.core.process.InstalledPlugin;
import arcade.core.session.Invitations;
import java.io.IOException;
import java.net.URI;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;

/** Every display that listens, the valid codes, and the visitors. Thread-safe. */
public final class Server implements Listener.Reception, Invitations, AutoCloseable {
    private final Host host;
    private final Supplier<Optional<String>> cabinetCode;
    private final Visits visits;
    private final List<Listener> listeners = new CopyOnWriteArrayList<>();

    /** By the digests of their codes. */
    private final Map<String, Room> invited = new ConcurrentHashMap<>();

    /** Takes the source of the code for a cabinet of one's own. It is absent if only invitations admit, and "" on an open server. */
    public Server(Host host, Supplier<Optional<String>> cabinetCode) {
        this.host = host;
        this.cabinetCode = cabinetCode;
        visits = new Visits(host, this);
    }

    /** Returns the displays that listen, those for browsers first. There is at least one. */
    public static List<InstalledPlugin> displays(Host host) {
        List<InstalledPlugin> displays = host.catalog().complete().displays().stream()
                .filter(display -> display.header().listens())
                .sorted(Comparator.comparing(display -> display.header().isTerminal()))
                .toList();
        if (displays.isEmpty()) {
            throw new Failure(
                    "no display that listens is installed and trusted; `arcade list` shows what is in the plugin folders");
        }
        return displays;
    }

    /** Has one more display listen, or throws a {@link Failure}. */
    public void listen(InstalledPlugin display, Endpoint endpoint) {
        try {
            listeners.add(new Listener(
                    host, display, (DisplayServer) host.displayLoaders().newModule(display), endpoint, this));
        } catch (IOException | ReflectiveOperationException | RuntimeException | LinkageError e) {
            throw new Failure(DisplayLoaders.whyNot(display, e), e);
        }
    }

    /** Returns each display's address with a code in it, by the display's id. */
    public Map<String, URI> addresses(String code) {
        Map<String, URI> addresses = new LinkedHashMap<>();
        listeners.forEach(listener -> addresses.put(listener.display.id(), listener.address(code)));
        return addresses;
    }

    @Override
    public Optional<Admission> check(String typed) {
        String code = Codes.asMeant(typed);
        String digest = Codes.digest(code);
        return invited.containsKey(digest)
                ? Optional.of(new Admission(code, true))
                : cabinetCode
                        .get()
                        .filter(own -> Codes.digest(own).equals(digest))
                        .map(own -> new Admission(own, false));
    }

    @Override
    public void admit(InstalledPlugin display, Visitor visitor, VisitorDisplay module) {
        Link link = new Link(host, module);
        Optional<Room> room = Optional.ofNullable(invited.get(Codes.digest(visitor.code())));
        if (room.isPresent()
                || check(visitor.code())
                        .filter(admission -> !admission.invitation())
                        .isPresent()) {
            visits.admit(display, visitor, link, room);
        } else {
            visits.refuse(link, Dismissal.ENDED);
        }
    }

    @Override
    public boolean opensNetwork() {
        return false;
    }

    @Override
    public CompletableFuture<List<URI>> open(Room room) {
        return CompletableFuture.completedFuture(
                List.copyOf(addresses(invite(room)).values()));
    }

    /** Returns a new code that leads into a room. */
    String invite(Room room) {
        String code = Codes.random(Codes.LONG);
        invited.put(Codes.digest(code), room);
        return code;
    }

    @Override
    public void close(Room room) {
        invited.values().remove(room);
    }

    /** Suspends every visitor's run, tells them, and stops listening. */
    @Override
    public void close() {
        visits.close(cabinetCode.get().isPresent() ? Dismissal.STOPPED : Dismissal.ENDED);
        listeners.forEach(Listener::close);
    }
}
