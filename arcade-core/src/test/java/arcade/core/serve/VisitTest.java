package arcade.core.serve;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Action;
import arcade.api.Event;
import arcade.api.Key;
import arcade.api.server.Dismissal;
import arcade.core.base.UiState;
import arcade.core.fixtures.Await;
import arcade.core.fixtures.Player;
import arcade.core.replay.ReplayFile;
import arcade.core.session.Permissions;
import arcade.core.session.Remote;
import arcade.core.session.Session;
import arcade.core.session.SignIn;
import arcade.core.settings.SettingsFile;
import arcade.core.store.Profile;
import arcade.core.store.RunRecord;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class VisitTest extends ServerFixture {
    private static long step(Caller caller) {
        return Long.parseLong(caller.match("STEP (\\d+)").group(1));
    }

    @Test
    void peopleMeetInTheLobbyAndTheirRunIsInEverybodysTable() {
        Caller ada = playing("Ada");
        Caller bob = joining("Bob", "Ada", "Play on this screen");
        Caller eve = joining("Eve", "Ada", "Watch");
        eve.tap(Key.SPACE);
        ada.tap(Key.SPACE);
        bob.tap(Key.SPACE, Key.X);
        Stream.of(ada, bob, eve).forEach(each -> each.await("(?s)SCORE 11.*RANK 1"));
        RunRecord run = user.awaitVerified("counter", 1).get(0);
        assertThat(host.store().replay(run.id()).join().names()).containsExactly("Ada", "Bob");
        visitor("Cy").await("(?s)BEST SCORES.*Ada.*11");
    }

    @Test
    void aLostLinkReleasesThePlayersButtonsAndHoldsTheirSeatForTwoMinutes() {
        Caller ada = playing("Ada");
        Caller bob = joining("Bob", "Ada", "Play on this screen").send(Event.key(Key.LEFT, Action.PRESS));
        Caller cy = joining("Cy", "Ada", "Play on this screen").await("Watching Ada");
        ada.await("LEFT true");
        bob.connected = false;
        assertThat(bob.awaitDismissal()).isEqualTo(Dismissal.LOST);
        ada.await("PAUSED by Bob");
        clock().pass(MINUTE);
        ada.tap(Key.UP).await("LEFT false");

        bob = connect(new Caller(clock()), "192.0.2.7", "Bob's key", "Bob")
                .choose("Resume")
                .tap(Key.UP, Key.SPACE);
        ada.await("POINTS 10 ");
        bob.connected = false;
        bob.awaitDismissal();
        ada.await("PAUSED by Bob");
        clock().pass(2 * MINUTE);
        ada.send().tap(Key.UP);
        awaitSecondSeat(cy, ada, 10);
    }

    @Test
    void aSilentLinkPausesTheGameAndLaterCountsAsLost() {
        Caller ada = playing("Ada");
        ada.silence = Duration.ofSeconds(3);
        ada.await("Resume");
        ada.silence = Duration.ofSeconds(11);
        assertThat(ada.awaitDismissal()).isEqualTo(Dismissal.LOST);
    }

    @Test
    void aSecondLinkOfTheSameDeviceTakesTheRunOver() {
        Caller first = playing("Ada").tap(Key.SPACE);
        Caller second = connect(new Caller(clock()), "192.0.2.1", "Ada's key", "Ada");
        assertThat(first.awaitDismissal()).isEqualTo(Dismissal.REPLACED);
        second.await("POINTS 1 ");
        assertThat(gamesRunning()).isOne();
    }

    @Test
    void stoppingSuspendsEveryRunAndPeopleContinueAfterARestart() {
        List<Caller> before =
                List.of(playing("Ada").tap(Key.SPACE), playing("Bob").tap(Key.SPACE, Key.SPACE));
        restart();
        assertThat(before).extracting(Caller::awaitDismissal).containsOnly(Dismissal.STOPPED);
        visitor("Ada").act("CONTINUE").await("POINTS 1 ");
        visitor("Bob").act("CONTINUE").await("POINTS 2 ");
        assertThat(visitor("Cy").screen()).doesNotContain("CONTINUE");
    }

    @Test
    void anIdleVisitorCostsNoGameIsSuspendedAndAtLastDisconnected() throws IOException {
        restartWith("[server]\nsuspend_minutes = 1\ndisconnect_minutes = 2\n");
        Caller ada = visitor("Ada");
        pass(ada, 300);
        assertThat(gamesRunning()).isZero();
        ada.act("PLAY").await("POINTS 0").tap(Key.SPACE, Key.ESCAPE).await("Resume");
        pass(ada, MINUTE);
        ada.await("CONTINUE");
        Await.until("the game to end", () -> gamesRunning() == 0);
        pass(ada, MINUTE);
        assertThat(ada.awaitDismissal()).isEqualTo(Dismissal.IDLE);
    }

    @Test
    void aSharedRunIsSuspendedOnlyOnceAllItsPlayersAreIdle() throws IOException {
        restartWith("[server]\nsuspend_minutes = 1\n");
        SignIn signIn = new SignIn(host.accounts(), "", "", Optional.empty(), profile -> {});
        Remote remote = new Remote(SettingsFile.unsaved(), new UiState(), host.captures(), file -> {}, signIn);
        Session.Options visitor = new Session.Options(
                Optional.of(Profile.named("Ada")), Permissions.REMOTE, OptionalLong.empty(), Optional.of(remote));
        try (Player ada = new Player(host, visitor)) {
            ada.session.setInvitations(server);
            ada.play("counter").tap(Key.ESCAPE);
            Caller bob = joining("Bob", "Ada", "Play on this screen");
            Caller eve = joining("Eve", "Ada", "Watch");

            ada.pass(MINUTE * 2 / 3);
            bob.tap(Key.UP);
            assertThat(ada.pass(MINUTE * 2 / 3).screen()).contains("Resume");
            eve.tap(Key.UP);
            assertThat(ada.pass(MINUTE / 3 + 30).screen()).contains("You were idle");
        }
    }

    @Test
    void pastALimitAVisitorIsToldAtOnce() throws IOException {
        restartWith("[server]\nconnections = 3\nconnections_per_address = 2\nruns = 1\n");
        Caller ada = playing("Ada");
        Caller bob = visitor("Bob").act("PLAY").await("The server is full");
        assertThat(connect("third").awaitDismissal()).isEqualTo(Dismissal.TOO_MANY);
        connect(new Caller(clock()), "192.0.2.2", "", "Cy").await("BEST SCORES");
        assertThat(connect(new Caller(clock()), "192.0.2.3", "", "Di").awaitDismissal())
                .isEqualTo(Dismissal.FULL);

        ada.tap(Key.ESCAPE).choose("Menu").await("BEST SCORES").send();
        bob.act("PLAY").await("POINTS 0");
    }

    @Test
    void aHeldSessionKeepsItsPlaceOnAFullServer() throws IOException {
        restartWith("[server]\nconnections = 1\n");
        Caller ada = playing("Ada").tap(Key.SPACE);
        ada.connected = false;
        ada.awaitDismissal();

        assertThat(connect("stranger").awaitDismissal()).isEqualTo(Dismissal.FULL);
        connect(new Caller(clock()), "192.0.2.7", "Ada's key", "Ada").await("POINTS 1 ");
    }

    @Test
    void aDeviceTakesItsSessionOverOnAFullServerAndFreesOnePlaceWhenItLeaves() throws IOException {
        restartWith("[server]\nconnections = 1\n");
        visitor("Ada");

        visitor("Ada").act("QUIT").awaitDismissal();

        visitor("Bob");
        assertThat(connect("stranger").awaitDismissal()).isEqualTo(Dismissal.FULL);
    }

    @Test
    void somebodyWhoHasStoppedWaitingForASeatDoesNotKeepItFromTheNext() {
        Caller ada = playing("Ada");
        Caller bob = joining("Bob", "Ada", "Play on this screen");
        Caller cy = joining("Cy", "Ada", "Play on this screen");
        Caller di = joining("Di", "Ada", "Play on this screen").await("Watching Ada");

        cy.tap(Key.ESCAPE).choose("Leave this run").await("TOGETHER");
        bob.tap(Key.ESCAPE).choose("Leave this run");

        awaitSecondSeat(di, ada, 0);
    }

    @Test
    void aFloodingAStuckAndAFailingVisitorAffectNobodyElse() {
        Caller ada = playing("Ada");
        Caller stuck = joining("Bob", "Ada", "Play on this screen");
        Caller failing = joining("Cy", "Ada", "Watch");
        CompletableFuture<?> released = new CompletableFuture<>();
        try {
            stuck.beforeFrame = released::join;
            failing.beforeFrame = () -> {
                throw new IllegalStateException("broken");
            };
            Caller flooding = playing("Di")
                    .send(Collections.nCopies(5000, Event.mouseMove(1, 1)).toArray(Event[]::new));
            assertThat(flooding.awaitDismissal()).isEqualTo(Dismissal.FLOODING);
            assertThat(failing.awaitDismissal()).isEqualTo(Dismissal.FAILED);
            long before = step(ada);
            ada.tap(Key.SPACE).await("POINTS 1 ");
            assertThat(step(ada)).isGreaterThan(before);
        } finally {
            released.complete(null);
        }
    }

    @Test
    void aBrowserGetsItsReplayAsADownloadThatEndsWithTheVisit() throws IOException {
        Caller ada = new Caller(clock());
        ada.takesFiles = true;
        connect(ada, "192.0.2.1", "key", "Ada")
                .act("PLAY")
                .await("POINTS 0")
                .tap(Key.SPACE, Key.X)
                .await("RANK 1");
        pass(ada, 200);
        ada.choose("Menu")
                .act("SCORES")
                .choose("1  Ada")
                .choose("Export as a .replay file")
                .await("Downloading counter");
        ada.send();
        assertThat(ReplayFile.read(ada.offered).names()).containsExactly("Ada");
        assertThat(user.files("replays")).isEmpty();
        restart();
        assertThat(ada.offered).doesNotExist();
    }

    /** The label that names a seat goes by itself while others are waited for, so this waits for the seat's points. */
    private static void awaitSecondSeat(Caller waiting, Caller owner, int pointsSoFar) {
        Await.match("POINTS (?!" + pointsSoFar + " )\\d+0 ", () -> {
            waiting.tap(Key.SPACE);
            return owner.screen();
        });
    }
}
