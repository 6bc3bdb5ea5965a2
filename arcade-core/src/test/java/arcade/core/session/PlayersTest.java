package arcade.core.session;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Event;
import arcade.api.Key;
import arcade.api.Rect;
import arcade.core.fixtures.InProcessTest;
import arcade.core.fixtures.ManualClock;
import arcade.core.fixtures.Player;
import arcade.core.fixtures.PluginJar;
import arcade.core.host.Host;
import arcade.core.store.RunRecord;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PlayersTest extends InProcessTest {
    @BeforeEach
    void installCounter() throws IOException {
        install(PluginJar.counter());
    }

    private String firstScreen(Session.Options options) {
        try (Host host = user.host();
                Session session = new Session(host, options, Player.DISPLAY)) {
            session.launch();
            for (int frame = 0; frame < 2; frame++) {
                ((ManualClock) host.clock()).pass(1);
                session.step(List.of(), true);
                // The store answers in order.
                host.store().tables().join();
            }
            return session.draw().scene().drawables().toString();
        }
    }

    @Test
    void aNameIsAskedForOnlyInAHomeThatHasNoneAndNoScores() throws IOException {
        assertThat(firstScreen(Session.Options.OWNER)).contains("YOUR NAME");
        assertThat(firstScreen(ServiceTest.KIOSK)).doesNotContain("YOUR NAME");
        user.writeSettings("player = \"Ada\"\n");
        assertThat(firstScreen(Session.Options.OWNER)).doesNotContain("YOUR NAME");
        user.writeSettings("");
        try (Player player = user.player().play("counter")) {
            player.tap(Key.X).await("RANK");
        }
        assertThat(firstScreen(Session.Options.OWNER)).doesNotContain("YOUR NAME");
    }

    @Test
    void aNameIsStillAskedForOnceACommandHasMadeAnEmptyDatabase() {
        try (Host host = user.host()) {
            host.store().tables().join();
            assertThat(host.home().database()).exists();
        }
        assertThat(firstScreen(Session.Options.OWNER)).contains("YOUR NAME");
    }

    @Test
    void eachPlayerKeepsTheirControlsPreferencesAndProgressAndTwoPressesHandOver() throws IOException {
        user.writeSettings("player = \"Ada\"\n[accessibility]\nspeed = 50\n");
        try (Player player = user.player()) {
            player.tap(Key.TAB)
                    .choose("New player")
                    .frame(1, Event.text("B/ö*b"))
                    .tap(Key.ENTER)
                    .await("♦ B/ö");
            player.act("SETTINGS")
                    .choose("Controls")
                    .choose("Player 1 keys")
                    .choose("A")
                    .tap(Key.J);
        }
        try (Player player = user.player().play("counter")) {
            player.tap(Key.SPACE, Key.J, Key.J, Key.X).await("(?s)POINTS 2 .*RANK 1 · NEW");
            player.pass(200).tap(Key.ESCAPE, Key.TAB, Key.ENTER).await("♦ Ada");
            player.play("counter").tap(Key.SPACE, Key.J, Key.J, Key.X).await("(?s)POINTS 1 .*VISIT 1.*runs at 50%");
            player.pass(200)
                    .tap(Key.ESCAPE)
                    .click("♦ Ada")
                    .choose("New player")
                    .frame(1, Event.text("b/Ö*B"))
                    .tap(Key.ENTER)
                    .await("♦ B/ö");
            assertThat(player.host.players().names()).containsExactly("Ada", "B/ö*b");
        }
    }

    @Test
    void turnsAtASoloGameAreEachPlayersOwnRunsAndEndWithAWinner() throws IOException {
        user.writeSettings("player = \"Ada\"\n");
        try (Player player = user.player()) {
            player.act("TURNS")
                    .choose("Turn 2")
                    .frame(1, Event.text("Bob"))
                    .tap(Key.ENTER)
                    .choose("Start");
            for (int round = 1; round <= 2; round++) {
                player.await("(?s)ADA.*turn 1 of 2");
                player.choose("Play").await("POINTS 0");
                player.tap(Key.SPACE, Key.X)
                        .pass(200)
                        .tap(Key.ESCAPE)
                        .choose("No")
                        .choose("Next: Bob")
                        .await("(?s)BOB.*★ Ada +1");
                player.choose("Play").await("POINTS 0 .*VISIT " + round);
                player.tap(Key.SPACE, Key.SPACE, Key.X)
                        .pass(200)
                        .choose("Results")
                        .await("(?s)Bob wins!.*★ Bob +2 +" + round + " win");
                assertThat(player.pass(30).drawn(Rect.class).flatMap(rect -> rect.glyph().stream()))
                        .as("confetti")
                        .anyMatch(glyph -> glyph.text().equals("*"));
                player.choose("Rematch");
            }
            player.tap(Key.ESCAPE).await("♦ Ada");
        }
        assertThat(user.stored("counter")).extracting(RunRecord::player).containsExactly("Bob", "Bob", "Ada", "Ada");
    }
}
