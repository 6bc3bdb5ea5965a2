package arcade.core.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arcade.api.Key;
import arcade.api.server.Admission;
import arcade.api.server.Dismissal;
import arcade.api.server.Visitor;
import arcade.core.fixtures.Player;
import arcade.core.host.Accounts;
import arcade.core.store.Profile;
import arcade.core.store.RunRecord;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class IdentityTest extends ServerFixture {
    private Caller named(String identity, String name) {
        return connect(identity).choose("Choose a name").type(name);
    }

    @Test
    void aDeviceGivesItsNameOnceAndIsKnownAfterARestart() {
        named("key", "Ada").await("♦ Ada");
        restart();
        connect("key").await("♦ Ada");
    }

    @Test
    void theWelcomeHasNoCloseButtonAsOnlyItsItemLeavesIt() {
        Caller stranger = connect("key").await("WELCOME").tap(Key.ESCAPE);
        assertThat(stranger.screen()).contains("WELCOME").doesNotContain("×");
        assertThat(stranger.choose("Leave").awaitDismissal()).isEqualTo(Dismissal.QUIT);
    }

    @Test
    void aNameBelongsToOneProfileInAnySpellingAndAGuestReservesNone() throws IOException {
        restartWith("player = \"Owner\"\n");
        visitor("Ada Byron");
        for (String name : List.of("adabyron", "ＡＤＡ BYRON", "OWNER", "Player 2")) {
            named("key of " + name, name).await("The name .* is taken");
        }
        named("", "Ada Byron").await("is taken");
        named("", "Gus").await("♦ Gus");
        named("key", "Gus").await("♦ Gus");
    }

    @Test
    void aLinkCodeLeadsOneMoreDeviceToAProfileOnce() {
        Caller ada = visitor("Ada").act("SETTINGS").choose("Link another device");
        String code = ada.match("\\b\\w{4}-\\w{4}\\b").group();
        connect("phone")
                .choose("Enter a link code")
                .type(code.toUpperCase(Locale.ROOT))
                .await("♦ Ada");
        connect("stranger").choose("Enter a link code").type(code).await("wrong, used or too old");
    }

    @Test
    void guessingLinkCodesIsRateLimited() {
        visitor("Ada");
        Accounts accounts = host.accounts();
        String code = accounts.newLinkCode(Profile.named("Ada")).join();
        for (int i = 0; i < 5; i++) {
            assertThatThrownBy(accounts.link("thief", "0000-000" + i, "192.0.2.9")::join)
                    .hasMessageContaining("wrong");
        }
        assertThatThrownBy(accounts.link("thief", code, "192.0.2.9")::join).hasMessageContaining("Too many tries");
        assertThat(accounts.link("phone", code, "192.0.2.1").join().name()).isEqualTo("Ada");
    }

    @Test
    void aWrongCodeLeadsNowhere() {
        assertThat(server.check(CODE.toUpperCase(Locale.ROOT))).contains(new Admission(CODE, false));
        assertThat(Stream.of("", CODE + "0", CODE.substring(1), "fedcba9876543210")
                        .map(server::check))
                .allMatch(Optional::isEmpty);
        Caller stranger = new Caller(clock());
        server.admit(
                Player.DISPLAY, new Visitor("fedcba9876543210", "192.0.2.1", "", "Eve", Optional.empty()), stranger);
        assertThat(stranger.awaitDismissal()).isEqualTo(Dismissal.ENDED);
        assertThat(stranger.screen()).isEmpty();
    }

    @Test
    void aGuestKeepsAScoreButNoProgressAndNoRunToContinue() {
        Caller guest = named("", "Gus")
                .act("PLAY")
                .await("VISIT 1")
                .tap(Key.SPACE, Key.X)
                .await("RANK 1");
        guest.tap(Key.F5)
                .await("VISIT 2")
                .tap(Key.SPACE, Key.ESCAPE)
                .choose("Menu")
                .await("BEST SCORES");
        assertThat(guest.screen()).doesNotContain("CONTINUE");
        named("", "Gus").act("PLAY").await("VISIT 1");
        assertThat(user.awaitVerified("counter", 2))
                .extracting(RunRecord::player)
                .containsOnly("Gus");
    }

    @Test
    void aVisitorsSettingsAreTheirOwnAndAreKept() {
        visitor("Ada").act("SETTINGS").await("80%").tap(Key.LEFT).await("70%");
        visitor("Bob").act("SETTINGS").await("80%");
        restart();
        visitor("Ada").act("SETTINGS").await("70%");
        assertThat(host.settings().current().volume()).isEqualTo(80);
    }
}
