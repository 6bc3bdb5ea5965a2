package arcade.core.serve;

import arcade.api.Event;
import arcade.api.server.Dismissal;
import arcade.core.base.Clock;
import arcade.core.process.InstalledPlugin;
import arcade.core.session.Output;
import arcade.core.session.Session;
import arcade.core.session.SessionDisplayContext;
import arcade.runtime.render.Frames;
import arcade.runtime.step.Ticks;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** Steps a visit and presents its frames to one link, on a thread of its own. When that link is lost, it holds the visit. */
final class VisitLoop {
    /** How long a seat, or a visitor's own run, is held for somebody whose link is lost. */
    static final int HOLD_STEPS = 120 * Ticks.PER_SECOND;

    final Visit visit;

    private final Clock clock;
    private final Link link;
    private final SessionDisplayContext context;
    private final long offsetNanos;
    private final IntSupplier spectatorsStride;
    private final Frames frames = new Frames();
    private volatile @Nullable Dismissal stopReason;
    private volatile boolean holding;
    private long endStep;

    /**
     * @param offsetNanos how far into each step it wakes, so that not all visitors want a core at once
     * @param spectatorsStride gives the steps from one of a spectator's pictures to the next
     */
    VisitLoop(
            Clock clock,
            Visit visit,
            InstalledPlugin display,
            Link link,
            long offsetNanos,
            IntSupplier spectatorsStride) {
        this.clock = clock;
        this.visit = visit;
        this.link = link;
        this.offsetNanos = offsetNanos;
        this.spectatorsStride = spectatorsStride;
        context = new SessionDisplayContext(visit::session, display.header(), true, true);
    }

    /** Runs until the link ends, and returns why. The caller then closes the link. */
    Dismissal show() {
        link.display.init(context);
        for (long step = clock.step(); ; step = clock.step()) {
            List<Event> events = link.pullEvents();
            Dismissal asked = stopReason;
            if (asked != null) {
                return asked;
            }
            // Set in every step, as the loop of a replaced link may clear it late.
            Session before = visit.session();
            before.setConnected(true);
            visit.step(events, link.display.reportsReleases());
            if (!before.equals(visit.session())) {
                visit.step(link.connections(), link.display.reportsReleases());
            }
            Optional<Dismissal> end = link.end().or(visit::dismissal);
            if (end.isPresent()) {
                endStep = step;
                return end.get();
            }
            Output output = visit.session().draw();
            context.stream(output);
            link.display.present(frames.next(output.scene(), output.sounds(), output.textEntry()));
            visit.takeDownload().ifPresent(link.display::offerFile);
            clock.sleepUntil(
                    step + (visit.session().isWatching() ? spectatorsStride.getAsInt() : 1),
                    offsetNanos,
                    () -> stopReason != null);
        }
    }

    /** Steps the session with no display, until another link takes it over or the time is up. */
    void hold() {
        holding = true;
        long until = endStep + HOLD_STEPS;
        visit.session().setConnected(false);
        while (stopReason == null
                && clock.step() < until
                && visit.isWorthKeeping()
                && visit.dismissal().isEmpty()) {
            long step = clock.step();
            visit.step(List.of(), true);
            clock.sleepUntil(step + 1, offsetNanos, () -> stopReason != null);
        }
    }

    boolean isHolding() {
        return holding;
    }

    /** Ends either loop at its next step. Any thread may call it. */
    void stop(Dismissal reason) {
        stopReason = reason;
    }
}
