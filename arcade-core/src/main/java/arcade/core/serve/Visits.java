package arcade.core.serve;

import arcade.api.server.Dismissal;
import arcade.api.server.Visitor;
import arcade.core.base.Background;
import arcade.core.host.Host;
import arcade.core.host.Room;
import arcade.core.process.InstalledPlugin;
import arcade.core.run.InputQueue;
import arcade.core.session.Invitations;
import arcade.core.store.Profile;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Everybody who is connected, or whose session is being held. Thread-safe. */
final class Visits {
    /** Visitors wake at this many different times in the first half of a step. */
    private static final int OFFSETS = 8;

    private static final long OFFSET_NANOS = 1_000_000;

    /** With fewer visitors than this, spectators get every picture; with fewer than twice as many, every second; and so on. */
    private static final int VISITORS_AT_FULL_RATE = 25 * Runtime.getRuntime().availableProcessors();

    private final Host host;
    private final Invitations invitations;
    private final Quota quota;
    private final Background background = new Background();

    /** By display, identity, code and name, which a visitor who reconnects gives again. A guest's key is their link. */
    private final Map<Object, VisitLoop> loops = new HashMap<>();

    private int arrivals;
    private @Nullable Dismissal closeReason;

    Visits(Host host, Invitations invitations) {
        this.host = host;
        this.invitations = invitations;
        quota = new Quota(host.settings().current(), 1);
    }

    /** Starts a visitor's thread. With a room they are its guest, and without one they get a cabinet. */
    void admit(InstalledPlugin display, Visitor visitor, Link link, Optional<Room> room) {
        background.start("visitor", () -> serve(display, visitor, link, room));
    }

    /** Tells a visitor why they are not let in, on a thread of its own. */
    void refuse(Link link, Dismissal reason) {
        background.start("visitor", () -> link.close(reason));
    }

    private void serve(InstalledPlugin display, Visitor visitor, Link link, Optional<Room> room) {
        Object key = visitor.identity().isEmpty()
                ? link
                : List.of(display.id(), visitor.identity(), visitor.code(), visitor.name());
        VisitLoop loop = null;
        Dismissal reason = Dismissal.FAILED;
        try {
            synchronized (this) {
                // A visitor who reconnects is already counted.
                Optional<Dismissal> refusal =
                        loops.containsKey(key) ? Optional.empty() : quota.refusal(visitor.address());
                if (refusal.isPresent()) {
                    reason = refusal.get();
                    return;
                }
                loop = attach(key, display, visitor, link, room);
            }
            reason = loop.show();
        } catch (IOException | RuntimeException | LinkageError e) {
            LoggerFactory.getLogger(Visits.class).error("A visitor's session failed", e);
        } finally {
            finish(key, loop, link, reason);
        }
    }

    private void finish(Object key, @Nullable VisitLoop loop, Link link, Dismissal reason) {
        boolean lost = reason == Dismissal.LOST;
        try {
            if (lost && loop != null) {
                link.close(reason);
                loop.hold();
            }
        } finally {
            // The run is suspended before the visitor is told so, and before a slow link can hold that up.
            if (loop != null && detach(key, loop)) {
                loop.visit.close();
            }
            if (!lost) {
                link.close(reason);
            }
        }
    }

    private VisitLoop attach(Object key, InstalledPlugin display, Visitor visitor, Link link, Optional<Room> room)
            throws IOException {
        VisitLoop earlier = loops.get(key);
        Visit visit = earlier != null
                ? earlier.visit
                : new Visit(host, invitations, display, visitor, room, link.display.takesFiles(), this::endHeld);
        VisitLoop loop = new VisitLoop(
                host.clock(), visit, display, link, arrivals++ % OFFSETS * OFFSET_NANOS, this::spectatorsStride);
        loops.put(key, loop);
        if (earlier == null) {
            quota.add(visit.address());
        } else {
            earlier.stop(Dismissal.REPLACED);
            visit.session().displayChanged(List.of());
        }
        if (closeReason != null) {
            loop.stop(closeReason);
        }
        return loop;
    }

    /** Returns false if another link has taken the visit over. */
    private synchronized boolean detach(Object key, VisitLoop loop) {
        boolean last = loops.remove(key, loop);
        if (last) {
            quota.remove(loop.visit.address());
        }
        return last;
    }

    /** Suspends what is being held for somebody who has come back on another device, so that they can continue it there. */
    private synchronized void endHeld(Profile profile) {
        loops.values().stream()
                .filter(loop -> loop.isHolding() && loop.visit.isOf(profile))
                .forEach(loop -> loop.stop(Dismissal.REPLACED));
    }

    private synchronized int spectatorsStride() {
        return Math.min(InputQueue.MAX_CATCH_UP, 1 + loops.size() / VISITORS_AT_FULL_RATE);
    }

    /** Disconnects everybody, and waits until their runs have been handed to the store. */
    void close(Dismissal reason) {
        synchronized (this) {
            closeReason = reason;
            loops.values().forEach(loop -> loop.stop(reason));
        }
        background.join();
    }
}
