package arcade.core.session;

import arcade.api.server.Dismissal;
import arcade.api.server.Visitor.Role;
import arcade.core.host.Room;
import arcade.core.session.Permissions.Permission;
import java.net.URI;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A session's own room and the invitation to that, and the room of another that it has entered, if any. */
final class Rooms {
    private final Session session;
    private Room room;
    private @Nullable Invitations invitations;
    private @Nullable CompletableFuture<List<URI>> addresses;
    private @Nullable Membership membership;
    private Dismissal departure = Dismissal.QUIT;

    Rooms(Session session) {
        this.session = session;
        room = new Room(session.notices);
    }

    Room room() {
        return room;
    }

    /** Returns its place in another's room, if it has one. */
    Optional<Membership> membership() {
        return Optional.ofNullable(membership);
    }

    boolean isPad() {
        return membership != null && membership.isPad();
    }

    /** Says whether it has a seat to take in another's room, or anybody in its own. */
    boolean hasOtherPeople() {
        return (membership != null && membership.member.plays())
                || !room.members().isEmpty();
    }

    /** Returns why a session that has no page left has ended. */
    Dismissal departure() {
        return departure;
    }

    void setInvitations(Invitations offered) {
        invitations = offered;
        room.setListed(hasLobby());
        enterLobby();
    }

    boolean mayInvite() {
        return invitations != null && session.can(Permission.INVITE);
    }

    /** Says whether it is on a server, where visitors can find each other. */
    boolean hasLobby() {
        return mayInvite() && !opensNetwork();
    }

    boolean opensNetwork() {
        return Objects.requireNonNull(invitations).opensNetwork();
    }

    private void enterLobby() {
        if (hasLobby()) {
            session.host.rooms().add(room);
        }
    }

    /** Returns the addresses of the invitation, unless it is off. */
    Optional<CompletableFuture<List<URI>>> addresses() {
        return Optional.ofNullable(addresses);
    }

    void invite() {
        addresses = Objects.requireNonNull(invitations).open(room);
    }

    /** Ends the invitation and sends everybody away. The session goes on with an empty room. */
    void resetRoom() {
        Room old = room;
        room = new Room(session.notices);
        room.show(old.owner(), old.game().orElse(null), old.run().orElse(null));
        room.setListed(old.isListed());
        close(old);
        enterLobby();
    }

    /** Goes into another's room. Whoever was in this session's own is sent away, as nothing will be played there. */
    void enter(Room other, String device, Optional<Role> role) {
        endMembership();
        resetRoom();
        session.host.rooms().remove(room);
        Membership entered = new Membership(session, other, device);
        role.filter(wanted -> !entered.hasEnded()).ifPresent(entered::choose);
        membership = entered;
    }

    /** Takes a seat in each new run of the room that it is in, and leaves once it is no longer wanted there. */
    void follow() {
        if (membership != null && membership.hasEnded()) {
            boolean closed = membership.room.isClosed();
            session.notices.accept(membership.room.owner() + (closed ? " has ended the game" : " has removed you"));
            leave(closed ? Dismissal.ENDED : Dismissal.REMOVED);
        } else if (membership != null) {
            membership.nextSeat().ifPresent(seat -> session.starter.sit(seat, 0));
        }
    }

    /** Goes back to the session's own menu. Somebody who was only invited has none, and their session ends. */
    void leave(Dismissal reason) {
        endMembership();
        if (session.can(Permission.PLAY)) {
            session.toMenu();
        } else {
            departure = reason;
            session.pages.closeAll();
        }
    }

    void endMembership() {
        if (membership != null) {
            membership.room.leave(membership.member);
            membership = null;
            enterLobby();
        }
    }

    void close() {
        endMembership();
        close(room);
    }

    private void close(Room ending) {
        session.host.rooms().remove(ending);
        ending.close();
        if (addresses != null) {
            Objects.requireNonNull(invitations).close(ending);
            addresses = null;
        }
    }
}
