package arcade.core.session;

import arcade.api.server.Visitor.Role;
import arcade.core.host.Room;
import arcade.core.run.Run;
import arcade.core.run.Seat;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A session's place in another's room. It takes a seat in each of that room's runs if it can, and watches it otherwise. */
final class Membership {
    final Room room;
    final Room.Member member;

    private final Session session;

    /** The seat in the room's latest run. It stays here when it has been left, so that the run is not joined again before it restarts. */
    private @Nullable Seat seat;

    private @Nullable Object round;

    Membership(Session session, Room room, String device) {
        this.session = session;
        this.room = room;
        member = room.enter(session.profile(), device);
    }

    boolean hasEnded() {
        return room.isClosed() || !room.has(member);
    }

    void choose(Role role) {
        room.setRole(member, role);
        seat = null;
    }

    boolean isPad() {
        return member.role().equals(Optional.of(Role.PAD));
    }

    /** Returns a seat to move to, if there is a new run, or a free seat in the one that this player only watches. */
    Optional<Seat> nextSeat() {
        Run run = room.run().orElse(null);
        if (run == null || member.role().isEmpty()) {
            return Optional.empty();
        }
        boolean seated = session.pages.has(PlayPage.class);
        boolean isNew = seat == null
                || !seat.run().equals(run)
                || (!seated && !run.round().equals(round));
        round = run.round();
        boolean waits = isNew || (!Objects.requireNonNull(seat).plays() && seated);
        Optional<Seat> next = Optional.empty();
        if (waits && member.plays() && run.hasFreeSeat() && room.isNextToSit(member, run)) {
            next = run.join(session.profile(), session.notices);
            member.setSeatedIn(run);
        } else if (!waits) {
            member.setSeatedIn(run);
        }
        if (next.isEmpty() && isNew) {
            next = Optional.of(run.watch(session.profile(), session.notices));
        }
        next.ifPresent(taken -> seat = taken);
        return next;
    }
}
