package arcade.core.host;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Key;
import arcade.api.server.Visitor;
import arcade.core.fixtures.Await;
import arcade.core.fixtures.InProcessLauncher;
import arcade.core.fixtures.InProcessTest;
import arcade.core.fixtures.Player;
import arcade.core.fixtures.PluginJar;
import arcade.core.session.Permissions;
import arcade.core.session.Session;
import arcade.core.store.Profile;
import arcade.core.store.RunRecord;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Several sessions on one host. */
class SharedHostTest extends InProcessTest {
    private static Session.Options as(String name, Permissions permissions) {
        return new Session.Options(Optional.of(Profile.named(name)), permissions, OptionalLong.empty());
    }

    @BeforeEach
    void installGameForTwo() throws IOException {
        install(PluginJar.counterForTwo());
    }

    private static Player joining(Player owner, String name, Permissions permissions) {
        Player player = new Player(owner.host, as(name, permissions));
        player.session.enter(
                owner.session.room(),
                Optional.of(
                        permissions.has(Permissions.Permission.JOIN) ? Visitor.Role.SCREEN : Visitor.Role.SPECTATOR));
        owner.frame(1);
        return player.frame(1);
    }

    private static long step(Player player) {
        return Long.parseLong(player.screen().replaceAll("(?s).*STEP (\\d+).*", "$1"));
    }

    @Test
    void eachSeatsButtonsAreItsOwnPlayersAndTheSharedRunVerifies() {
        try (Host host = user.host();
                Player ada = new Player(host, as("Ada", Permissions.OWNER)).play("counter");
                Player bob = joining(ada, "Bob", Permissions.REMOTE);
                Player eve = joining(ada, "Eve", Permissions.SPECTATOR)) {
            host.startMaintenance().join();
            ada.tap(Key.SPACE, Key.K).await("POINTS 101 ");
            // Neither a guest's raw key, nor the leader's keys for a taken seat, nor a spectator's button counts as
            // theirs.
            bob.tap(Key.SPACE, Key.K, Key.F5, Key.BACKSPACE).await("POINTS 111 ");
            ada.tap(Key.F).await("POINTS 112 ");
            eve.tap(Key.SPACE, Key.X).await("POINTS 112 ");

            bob.tap(Key.X);

            for (Player each : List.of(ada, bob, eve)) {
                each.await("(?s)GAME OVER.*SCORE 112.*RANK 1");
            }
            RunRecord run = user.awaitVerified("counter", 1).get(0);
            assertThat(host.store().seats(run.id()).join())
                    .extracting(Profile::name)
                    .containsExactly("Ada", "Bob");
            ada.tap(Key.F5).await("POINTS 0 ");
            bob.await("POINTS 0 ");
            bob.tap(Key.SPACE).await("POINTS 10 ");
        }
    }

    @Test
    void aRunStepsOnceInEachStepHoweverManyPollItAndOnlyPlayersPauseIt() {
        try (Host host = user.host();
                Player ada = new Player(host, as("Ada", Permissions.OWNER)).play("counter");
                Player bob = joining(ada, "Bob", Permissions.REMOTE);
                Player eve = joining(ada, "Eve", Permissions.SPECTATOR)) {
            eve.tap(Key.ESCAPE).await("PAUSED");
            long before = step(ada.frame(1));
            for (int i = 0; i < 10; i++) {
                bob.frame(1);
                eve.frame(0);
                ada.frame(0);
            }
            assertThat(step(ada)).isEqualTo(before + 10);

            bob.down(Key.LEFT).await("LEFT true");
            bob.tap(Key.ESCAPE).await("PAUSED");
            assertThat(bob.screen()).doesNotContain("Restart", "Rewind");
            assertThat(bob.choose("More").screen()).doesNotContain("End the run", "Screenshot");
            bob.tap(Key.ESCAPE);
            assertThat(step(ada.frame(1))).isEqualTo(step(ada.pass(30)));

            bob.choose("Leave this run");
            ada.await("LEFT false");
        }
    }

    @Test
    void anothersPauseHoldsTheRunForThirtySecondsAndTheLeadersForAsLongAsItLasts() {
        try (Host host = user.host();
                Player ada = new Player(host, as("Ada", Permissions.OWNER)).play("counter");
                Player bob = joining(ada, "Bob", Permissions.REMOTE)) {
            bob.tap(Key.ESCAPE).await("The others wait for 30 seconds");
            ada.await("PAUSED by Bob");
            long paused = step(ada);
            assertThat(step(ada.pass(29 * 60))).isEqualTo(paused);
            assertThat(step(ada.pass(2 * 60))).isGreaterThan(paused);

            bob.choose("Resume");
            ada.tap(Key.ESCAPE).await("Resume");
            bob.await("PAUSED by Ada");
            paused = step(bob);
            assertThat(step(bob.pass(40 * 60))).isEqualTo(paused);
        }
    }

    @Test
    void aPlayerWithNoSeatWatchesUntilOneIsFreeAndTheReplayNamesThemAll() {
        try (Host host = user.host();
                Player ada = new Player(host, as("Ada", Permissions.OWNER)).play("counter");
                Player bob = joining(ada, "Bob", Permissions.REMOTE);
                Player cy = joining(ada, "Cy", Permissions.REMOTE)) {
            host.startMaintenance().join();
            cy.await("Watching Ada");
            cy.tap(Key.SPACE);
            bob.tap(Key.SPACE).await("POINTS 10 ");
            bob.session.close();
            ada.frame(1);
            cy.await("You are P2");
            cy.tap(Key.SPACE, Key.X).await("SCORE 20");
            RunRecord run = user.awaitVerified("counter", 1).get(0);
            assertThat(host.store().replay(run.id()).join().names()).containsExactly("Ada", "Cy", "Bob");
        }
    }

    @Test
    void theLeaderLeavingSuspendsTheRunForAllAndTheOthersAreBackInItWhenItIsContinued() {
        try (Host host = user.host();
                Player ada = new Player(host, as("Ada", Permissions.OWNER)).play("counter");
                Player bob = joining(ada, "Bob", Permissions.REMOTE)) {
            bob.tap(Key.SPACE).await("POINTS 10");
            ada.tap(Key.ESCAPE).choose("Menu").await("CONTINUE");
            bob.await("Ada is choosing a game");
            assertThat(host.runs()).isEmpty();

            ada.act("CONTINUE").await("press any button");
            ada.tap(Key.UP);
            bob.await("POINTS 10 ");
            bob.tap(Key.SPACE).await("POINTS 20 ");
        }
    }

    @Test
    void whateverASessionHasOpenedClosesWithIt() {
        try (Host host = user.host()) {
            InProcessLauncher launcher = (InProcessLauncher) host.launcher();
            try (Player player = new Player(host, Session.Options.OWNER)) {
                Await.until(
                        "a demo and a preloaded game",
                        () -> !player.pass(30).screen().isEmpty() && launcher.openChannels() == 2);
                player.play("counter")
                        .tap(Key.SPACE)
                        .pass(200)
                        .down(Key.BACKSPACE)
                        .runUntil("REWIND 1\\.");
                player.up(Key.BACKSPACE).await("PAUSED");
                assertThat(launcher.openChannels()).isOne();
                player.tap(Key.X).await("RANK");
                player.pass(200).choose("Watch the replay").await("seek");
            }
            assertThat(launcher.openChannels()).isZero();
        }
    }
}
