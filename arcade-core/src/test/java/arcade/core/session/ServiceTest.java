package arcade.core.session;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import arcade.api.Action;
import arcade.api.Event;
import arcade.api.Key;
import arcade.api.MouseButton;
import arcade.api.PadButton;
import arcade.core.fixtures.InProcessTest;
import arcade.core.fixtures.Player;
import arcade.core.fixtures.PluginJar;
import arcade.core.store.Profile;
import arcade.core.store.RunRecord;
import arcade.core.store.Store;
import java.io.IOException;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ServiceTest extends InProcessTest {
    static final Session.Options KIOSK =
            new Session.Options(Optional.of(Profile.guest("GUEST")), Permissions.KIOSK, OptionalLong.empty());

    @BeforeEach
    void installCounter() throws IOException {
        install(PluginJar.counter());
    }

    private static Player service(Player player) {
        return player.frame(1, Event.key(Key.S, Action.PRESS).withModifiers(false, true, true))
                .up(Key.S);
    }

    private static Player lose(Player player, String initials) {
        player.play("counter").tap(Key.SPACE, Key.X).await("GAME OVER");
        for (int i = 0; i < 10; i++) {
            assertThat(player.tap(Key.SPACE).pass(5).screen()).doesNotContain("RANK", "GUEST");
        }
        player.runUntil("ENTER YOUR INITIALS");
        for (String letter : initials.chars().mapToObj(Character::toString).toList()) {
            Key key = Key.valueOf(letter.toUpperCase(Locale.ROOT));
            player.frame(1, Event.key(key, Action.PRESS), Event.text(letter)).up(key);
        }
        player.tap(Key.ENTER).await("1  " + initials.toUpperCase(Locale.ROOT));
        return player.tap(Key.ESCAPE);
    }

    @Test
    void initialsComeBeforeTheTableAndCanBeTypedThoughTheFirstIsAButton() {
        try (Player player = user.player(KIOSK)) {
            lose(player, "zoe");
        }
        assertThat(user.stored("counter")).extracting(RunRecord::player).containsExactly("ZOE");
    }

    @Test
    void anOperatorRenamesRemovesResetsAndRestores() {
        try (Player player = user.player(KIOSK)) {
            service(lose(player, "bum"))
                    .choose("Remove or rename")
                    .choose("Counter")
                    .choose("1  BUM")
                    .choose("Rename");
            player.frame(1, Event.text("Pat"))
                    .tap(Key.ENTER)
                    .choose("1  Pat")
                    .choose("Watch")
                    .await("REPLAY · Pat");
            player.tap(Key.ESCAPE).choose("1  Pat").choose("Remove").runUntil("Removed\\.");
            assertThat(user.stored("counter")).isEmpty();

            player.tap(Key.ESCAPE, Key.ESCAPE)
                    .choose("Removed scores")
                    .choose("Counter · Pat")
                    .await("None has been");
            user.awaitVerified("counter", 1);
            player.tap(Key.ESCAPE)
                    .choose("Reset")
                    .choose("Counter")
                    .choose("Yes")
                    .runUntil("Removed 1 score");
            assertThat(user.stored("counter")).isEmpty();
            player.tap(Key.ESCAPE).choose("Plays per game").await("1 play ");
        }
        try (Store store = user.store()) {
            assertThat(store.restore(store.removals().join().get(0).number()).join())
                    .isOne();
        }
        assertThat(user.files("").toString()).doesNotContain("damaged");
    }

    @Test
    void aRemotePlayerHasNoServiceMenuAndAKiosksTableNoCorrections() {
        try (Player player = user.player(KIOSK);
                Player remote = new Player(
                        player.host,
                        new Session.Options(
                                Optional.of(Profile.named("Eve")), Permissions.REMOTE, OptionalLong.empty()))) {
            assertThat(service(remote).screen()).doesNotContain("SERVICE");
            lose(player, "ada").act("SCORES").choose("1  ADA").await("Watch");
            assertThat(player.screen()).doesNotContain("Remove", "Rename", "Export");
        }
    }

    @Test
    void theTitleAndTheIdleTimesAreTheOwners() throws IOException {
        user.writeSettings("[cabinet]\nattract_seconds = 0\nabandon_seconds = 15\n");
        try (Player player = user.player(KIOSK)) {
            service(player)
                    .choose("Title")
                    .frame(1, Event.text("Café"))
                    .tap(Key.ENTER)
                    .await("SERVICE");
            assertThat(player.pass(14 * 60).screen()).contains("SERVICE");
            assertThat(player.pass(2 * 60).screen()).doesNotContain("SERVICE");
            assertThat(player.pass(60 * 60).screen()).startsWith("C\na\nf\né\n");
        }
        assertThat(user.home.resolve("settings.toml")).content(UTF_8).contains("title = \"Café\"");
    }

    @Test
    void promptsNameTheButtonsOfTheDeviceInUse() {
        try (Player player = user.player()) {
            player.act("SETTINGS").await("Esc back");
            player.tap(PadButton.DOWN).await("East back");
        }
    }

    @Test
    void theUprightMenuIsNineBySixteenUnderDialogsTooAndTakesClicks() {
        try (Player player = user.player(KIOSK)) {
            service(player).choose("Layout").await("upright");
            assertThat((double) player.scene().width() / player.scene().height())
                    .isCloseTo(9.0 / 16, within(0.01));
            player.tap(Key.ESCAPE)
                    .frame(1, Event.mouseButton(MouseButton.LEFT, true, 170, 35 * 16 + 8))
                    .await("STEP");
        }
    }
}
