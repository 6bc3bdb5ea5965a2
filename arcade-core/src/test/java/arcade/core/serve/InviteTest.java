package arcade.core.serve;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Key;
import arcade.api.server.Dismissal;
import arcade.api.server.Visitor;
import arcade.core.fixtures.Player;
import arcade.core.fixtures.PluginJar;
import arcade.core.host.Room;
import arcade.core.session.Invitations;
import arcade.core.session.Permissions;
import arcade.core.session.Session;
import arcade.core.store.Profile;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The person at the cabinet invites friends, on a server that does not listen. */
class InviteTest extends ServerFixture implements Invitations {
    private final Map<Room, String> open = new ConcurrentHashMap<>();
    private Player owner;
    private String code;

    @Override
    public boolean opensNetwork() {
        return true;
    }

    @Override
    public CompletableFuture<List<URI>> open(Room room) {
        code = server.invite(room);
        open.put(room, code);
        return CompletableFuture.completedFuture(List.of(
                URI.create("http://192.0.2.5:8640/" + code + "/"), URI.create("ssh://" + code + "@192.0.2.5:2640")));
    }

    @Override
    public void close(Room room) {
        open.remove(room);
        server.close(room);
    }

    @BeforeEach
    void openCabinet() {
        owner = new Player(
                host, new Session.Options(Optional.of(Profile.named("Ada")), Permissions.OWNER, OptionalLong.empty()));
        owner.session.setInvitations(this);
    }

    @AfterEach
    void closeCabinet() {
        owner.close();
    }

    private void invite() {
        owner.act("INVITE").choose("Yes, invite").await("Scan the code");
    }

    private Caller friend(String name, Visitor.Role role) {
        return friend(name, name + "'s phone", role);
    }

    private Caller friend(String name, String device, Visitor.Role role) {
        Caller caller = new Caller(clock());
        server.admit(Player.DISPLAY, new Visitor(code, "192.0.2.1", device, name, Optional.of(role)), caller);
        return caller;
    }

    @Test
    void nothingIsOpenedUntilTheOwnerHasAgreedOrOnceTheyTurnItOff() {
        owner.act("INVITE").await("opens the cabinet to the local");
        owner.choose("No");
        assertThat(open).isEmpty();

        invite();
        assertThat(owner.screen())
                .contains("http://192.0.2.5:8640/" + code + "/", "ssh -p 2640 " + code + "@192.0.2.5");
        Caller bob = friend("Bob", Visitor.Role.PAD).await("Ada is choosing a game");
        owner.choose("Turn the invitation off");
        assertThat(open).isEmpty();
        assertThat(server.check(code)).isEmpty();
        assertThat(bob.awaitDismissal()).isEqualTo(Dismissal.ENDED);
    }

    @Test
    void theOwnerSeesWhoIsThereAndSomebodyRemovedCannotComeBack() {
        invite();
        Caller bob = friend("Bob", Visitor.Role.PAD).await("TOGETHER");
        friend("Eve", Visitor.Role.SPECTATOR).await("TOGETHER");
        owner.await("Playing: Bob\nWatching: Eve");
        owner.choose("Who is here").await("(?s)Bob\nplays with a pad.*Eve\nwatches");
        owner.choose("Bob").choose("Yes, remove Bob");
        assertThat(bob.awaitDismissal()).isEqualTo(Dismissal.REMOVED);
        assertThat(friend("Bob", Visitor.Role.SCREEN).awaitDismissal()).isEqualTo(Dismissal.REMOVED);
    }

    @Test
    void aRemovedNameStaysOutOnAnotherDeviceAndARemovedDeviceUnderAnotherName() {
        invite();
        friend("Bob", Visitor.Role.PAD).await("TOGETHER");
        owner.choose("Who is here").choose("Bob").choose("Yes, remove Bob");

        assertThat(friend("B OB", "a laptop", Visitor.Role.PAD).awaitDismissal())
                .isEqualTo(Dismissal.REMOVED);
        assertThat(friend("Rob", "Bob's phone", Visitor.Role.PAD).awaitDismissal())
                .isEqualTo(Dismissal.REMOVED);
    }

    @Test
    void aFriendCannotTakeTheNameOfWhoeverInvitedThem() {
        invite();

        friend("ada", Visitor.Role.PAD)
                .await("The name ada is taken")
                .choose("Choose a name")
                .type("Bob");

        owner.await("Playing: Bob");
    }

    @Test
    void aFriendWhoIsBackBeforeTheirLostLinkHasClosedCountsAsConnected() throws InterruptedException {
        invite();
        Caller lost = friend("Bob", Visitor.Role.PAD).await("TOGETHER");
        CompletableFuture<Thread> closing = new CompletableFuture<>();
        CompletableFuture<?> back = new CompletableFuture<>();
        lost.afterClose = () -> {
            closing.complete(Thread.currentThread());
            back.join();
        };
        lost.connected = false;
        lost.awaitDismissal();

        friend("Bob", Visitor.Role.PAD).await("TOGETHER");
        back.complete(null);
        closing.join().join();

        owner.choose("Who is here").await("Bob\nplays with a pad");
    }

    @Test
    void aFriendHasNoCabinetOfTheirOwn() {
        invite();
        Caller bob = friend("Bob", Visitor.Role.SCREEN).await("TOGETHER").tap(Key.F3, Key.F4, Key.ESCAPE);
        assertThat(bob.screen()).contains("TOGETHER").doesNotContain("BEST SCORES", "POINTS");
        assertThat(bob.choose("Leave").awaitDismissal()).isEqualTo(Dismissal.QUIT);
    }

    @Test
    void friendsTakeTheStartCardsSeatsAndAPadShowsItsSeatInPlaceOfTheGame() throws IOException {
        install(PluginJar.counter(
                "\"Counter\")",
                "\"Counter\").withMode(GameMode.of(\"solo\", \"Solo\")).withMode(GameMode.of(\"party\", \"Party\").withPlayers(2, 4)).withControl(\"Count\", Button.A)",
                "if (event.pressed(Button.A)) score++;",
                "if (event.pressed(Button.A, 2)) score += 10; if (event.pressed(Button.A, 3)) score += 100;"));
        closeCabinet();
        restart();
        openCabinet();
        owner.load("counter").await("Tab: invite");
        owner.tap(Key.TAB).choose("Yes, invite").choose("Done").await(code);
        Caller bob = friend("Bob", Visitor.Role.PAD).await("Ada is starting Counter");
        Caller cy = friend("Cy", Visitor.Role.SCREEN).await("Ada is starting Counter");
        owner.await("(?s)3 PLAYERS.*Ada.*Bob.*Cy");
        friend("Di", Visitor.Role.PAD).await("Ada is starting Counter");
        owner.await("4 PLAYERS");
        assertThat(owner.screen()).contains("P1\n").doesNotContain("P2\n");
        owner.tap(Key.ENTER).await("POINTS 0");
        assertThat(bob.await("P2 Bob").tap(Key.SPACE).screen()).doesNotContain("POINTS");
        cy.send().await("POINTS").tap(Key.SPACE);
        owner.await("POINTS 110");
    }
}
