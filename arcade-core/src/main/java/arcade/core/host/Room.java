package arcade.core.host;

import arcade.api.server.Visitor.Role;
import arcade.core.process.InstalledPlugin;
import arcade.core.run.Run;
import arcade.core.store.Profile;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The people who take part in whatever one session plays, from run to run. That session says what it is doing, and theirs
 * follow. Thread-safe, and it calls no session.
 */
public final class Room {
    /** One person who has come in. */
    public static final class Member {
        private final Profile profile;
        private final String device;
        private volatile @Nullable Role role;
        private volatile @Nullable Run seatedIn;
        private volatile boolean connected = true;

        private Member(Profile profile, String device) {
            this.profile = profile;
            this.device = device;
        }

        public Profile profile() {
            return profile;
        }

        /** Returns how they take part, once they have chosen. */
        public Optional<Role> role() {
            return Optional.ofNullable(role);
        }

        public boolean plays() {
            return role == Role.SCREEN || role == Role.PAD;
        }

        public boolean isConnected() {
            return connected;
        }

        public void setConnected(boolean now) {
            connected = now;
        }

        /** Notes the run that they have taken a seat in, or no longer wait for one in. */
        public void setSeatedIn(Run run) {
            seatedIn = run;
        }
    }

    private final Consumer<String> notices;
    private final List<Member> members = new CopyOnWriteArrayList<>();
    private final List<Member> removed = new CopyOnWriteArrayList<>();
    private final AtomicBoolean hadInput = new AtomicBoolean();
    private volatile String owner = "";
    private volatile @Nullable InstalledPlugin game;
    private volatile @Nullable Run run;
    private volatile boolean listed;
    private volatile boolean closed;

    /** Takes where to tell its owner who comes and goes. */
    public Room(Consumer<String> notices) {
        this.notices = notices;
    }

    /** Notes who the owner is, the game that they have opened, and the run that they lead. */
    public void show(String name, @Nullable InstalledPlugin opened, @Nullable Run led) {
        owner = name;
        game = opened;
        run = led;
    }

    public String owner() {
        return owner;
    }

    public Optional<InstalledPlugin> game() {
        return Optional.ofNullable(game);
    }

    public Optional<Run> run() {
        return Optional.ofNullable(run).filter(led -> led.phase() != Run.Phase.CLOSED);
    }

    public boolean isListed() {
        return listed;
    }

    /** Sets whether the lobby shows it. */
    public void setListed(boolean shown) {
        listed = shown;
    }

    /** Lets somebody in. One who has been removed, by name or by device, gets a member that {@link #has} denies. */
    public Member enter(Profile profile, String device) {
        Member member = new Member(profile, device);
        Predicate<String> sameName = Accounts.alike(profile.name());
        if (removed.stream().noneMatch(out -> out.device.equals(device) || sameName.test(out.profile.name()))) {
            members.add(member);
        }
        return member;
    }

    public void setRole(Member member, Role role) {
        boolean played = member.plays();
        member.role = role;
        member.seatedIn = null;
        if (member.plays() && !played) {
            notices.accept(member.profile.name() + " has joined");
        }
    }

    /** Says whether every player who came before this one has been seated in a run, so that seats go in order. */
    public boolean isNextToSit(Member member, Run in) {
        return members.stream()
                .takeWhile(each -> !each.equals(member))
                .allMatch(each -> !each.plays() || in.equals(each.seatedIn));
    }

    /** Says whether its owner or somebody who is connected has a name like this. */
    public boolean hasName(String name) {
        Predicate<String> sameName = Accounts.alike(name);
        return sameName.test(owner)
                || members.stream().anyMatch(each -> each.connected && sameName.test(each.profile.name()));
    }

    /** Notes that a member has given input. A spectator's does not count. */
    public void noteInput(Member member) {
        if (member.plays()) {
            hadInput.set(true);
        }
    }

    /** Says whether a player has given input since the last call. */
    public boolean takeInput() {
        return hadInput.getAndSet(false);
    }

    public boolean has(Member member) {
        return members.contains(member);
    }

    /** Returns everybody, in the order in which they came. */
    public List<Member> members() {
        return List.copyOf(members);
    }

    /** Returns those who want a seat, in order. */
    public List<Member> players() {
        return members.stream().filter(Member::plays).toList();
    }

    public void leave(Member member) {
        if (members.remove(member) && member.plays() && !closed) {
            notices.accept(member.profile.name() + " has left");
        }
    }

    /** Sends somebody away, for as long as the room lasts. */
    public void remove(Member member) {
        removed.add(member);
        members.remove(member);
    }

    public boolean isClosed() {
        return closed;
    }

    public void close() {
        closed = true;
        show(owner, null, null);
    }
}
