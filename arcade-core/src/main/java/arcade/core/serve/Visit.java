package arcade.core.serve;

import arcade.api.Event;
import arcade.api.server.Dismissal;
import arcade.api.server.Visitor;
import arcade.core.base.Disk;
import arcade.core.base.UiState;
import arcade.core.host.Host;
import arcade.core.host.Room;
import arcade.core.process.InstalledPlugin;
import arcade.core.session.Invitations;
import arcade.core.session.Permissions;
import arcade.core.session.Remote;
import arcade.core.session.Session;
import arcade.core.session.SignIn;
import arcade.core.settings.SettingsFile;
import arcade.core.store.Profile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One visitor's session, from finding out who they are until they leave. It outlasts a lost link, so that they can come back
 * to it. Thread-safe.
 */
final class Visit {
    private final Host host;
    private final Invitations invitations;
    private final InstalledPlugin display;
    private final Visitor visitor;
    private final Optional<Room> room;
    private final boolean takesFiles;
    private final SignIn signIn;
    private final Consumer<Profile> signedIn;
    private final Downloads downloads;
    private volatile Session session;
    private Remote remote;
    private volatile @Nullable Profile profile;
    private volatile @Nullable Profile nextProfile;
    private boolean closed;

    /**
     * @param room where they are invited to, if they do not get a cabinet of their own
     * @param signedIn is told who they are, before their session opens
     */
    Visit(
            Host host,
            Invitations invitations,
            InstalledPlugin display,
            Visitor visitor,
            Optional<Room> room,
            boolean takesFiles,
            Consumer<Profile> signedIn)
            throws IOException {
        this.host = host;
        this.invitations = invitations;
        this.display = display;
        this.visitor = visitor;
        this.room = room;
        this.takesFiles = takesFiles;
        this.signedIn = signedIn;
        downloads = new Downloads();
        String device = visitor.identity().isEmpty() ? "" : display.id() + " " + visitor.identity();
        signIn = new SignIn(host.accounts(), device, visitor.address(), room, known -> nextProfile = known);
        Profile stranger = Profile.guest("");
        remote = remoteFor(stranger);
        session = open(stranger, Permissions.SPECTATOR);
        session.greet(visitor.name());
    }

    private Remote remoteFor(Profile who) {
        String name = Disk.fileNameOf(who.id());
        return new Remote(
                who.guest()
                        ? SettingsFile.unsaved()
                        : SettingsFile.ofPlayer(host.home().visitors().resolve("visitor-" + name + ".toml")),
                who.guest()
                        ? new UiState()
                        : new UiState(
                                host.home().cache().resolve("visitors").resolve("visitor-" + name + ".properties")),
                host.captures().forVisitor(downloads.folder()),
                downloads,
                signIn);
    }

    private Session open(Profile who, Permissions permissions) {
        return new Session(
                host,
                new Session.Options(Optional.of(who), permissions, OptionalLong.empty(), Optional.of(remote)),
                display);
    }

    Session session() {
        return session;
    }

    /** Returns the address of its first link, against which it is counted for as long as it lasts. */
    String address() {
        return visitor.address();
    }

    boolean isOf(Profile who) {
        return who.equals(profile);
    }

    Optional<Path> takeDownload() {
        return downloads.take();
    }

    /** Steps the session, and replaces it if the visitor has signed in. */
    void step(List<Event> events, boolean reportsReleases) {
        session.step(events, reportsReleases);
        Profile known = nextProfile;
        if (known != null) {
            nextProfile = null;
            signedIn.accept(known);
            begin(known);
        }
    }

    private synchronized void begin(Profile who) {
        if (closed) {
            return;
        }
        closeSession();
        profile = who;
        remote = remoteFor(who);
        Permissions permissions =
                room.isPresent() ? Permissions.INVITED : who.guest() ? Permissions.REMOTE_GUEST : Permissions.REMOTE;
        Session next = open(
                who, takesFiles && room.isEmpty() ? permissions.with(Permissions.Permission.CAPTURE) : permissions);
        next.setInvitations(invitations);
        room.ifPresentOrElse(invited -> next.enter(invited, visitor.role()), next::toMenu);
        session = next;
    }

    /** Returns why the visit is over, if it is. */
    Optional<Dismissal> dismissal() {
        return room.filter(Room::isClosed).map(gone -> Dismissal.ENDED).or(session::dismissal);
    }

    /** Says whether to keep the session for a while when the link is lost. A guest cannot be recognised again. */
    boolean isWorthKeeping() {
        return !visitor.identity().isEmpty() && session.isEngaged();
    }

    private void closeSession() {
        session.close();
        remote.settings().close();
        remote.uiState().save();
        Profile who = profile;
        if (who != null && who.guest() && room.isEmpty()) {
            host.store().profiles().forget(who);
        }
    }

    /** Suspends any run of theirs, and frees any seat. */
    synchronized void close() {
        if (!closed) {
            closed = true;
            closeSession();
            downloads.close();
        }
    }
}
