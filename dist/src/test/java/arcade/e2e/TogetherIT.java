package arcade.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Key;
import arcade.bench.serve.client.PageClient;
import arcade.core.fixtures.Await;
import arcade.core.fixtures.PluginJar;
import arcade.core.replay.Replay;
import arcade.core.replay.ReplayFile;
import arcade.core.store.RunRecord;
import arcade.core.store.Store;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.MatchResult;
import org.junit.jupiter.api.Test;

class TogetherIT extends BrowserTest {
    @Test
    void aBrowserAnSshClientAndTheOwnerShareARunThatASpectatorWatchesAndItsReplayVerifies() throws IOException {
        install(
                PluginJar.counter(
                        "\"Counter\")",
                        "\"Counter\").withMode(GameMode.of(\"party\", \"Party\").withPlayers(1, 4))",
                        "LAST_STEP = 1200",
                        "LAST_STEP = -1",
                        "if (event.pressed(Button.A)) score++;",
                        "if (event.pressed(Button.A, 1)) score++; if (event.pressed(Button.A, 2)) score += 20; if (event.pressed(Button.A, 3)) score += 300;"));
        URI link;
        try (Tmux owner = new Tmux(user);
                Tmux remote = new Tmux(user)) {
            owner.start("play counter --display terminal --listen 127.0.0.1 --player Ada")
                    .await("Tab: invite");
            owner.keys("Tab").choose("Yes, invite");
            MatchResult command = owner.await("ssh -p (\\d+) (\\S+)");
            link = URI.create(QrReader.read(owner.picture()));
            owner.resize(120, 36).await("(?m)^.{45,}ssh -p|(?m)^.{38,}ssh -p");
            assertThat(QrReader.read(owner.picture())).isEqualTo(link.toString());
            owner.resize(80, 24).keys("Escape").await("to start");

            tab.resize(390, 844, 2, true).open(link);
            join("<b>Bob", "SCREEN");
            awaitText("Ada is starting Counter");
            new OpenSsh(folder)
                    .connect(remote, URI.create("ssh://" + command.group(2) + ":" + command.group(1)), true)
                    .choose("Choose a")
                    .await("YOUR NAME");
            remote.enter("Cy").choose("Play on");
            owner.await("(?s)3 PLAYERS.*<b>Bob.*Cy");

            try (PageClient spectator = new PageClient(HttpClient.newHttpClient(), link, "Eve", "SPECTATOR")) {
                owner.keys("Enter").await("POINTS 0");
                Await.match("POINTS 0", spectator::screen);
                spectator.tap(Key.SPACE);
                owner.keys("Space").await("POINTS 1 ");
                awaitText("POINTS 1 ");
                tab.touch(tab.middleOf(".A")).touch();
                remote.await("POINTS 21 ");
                remote.keys("Space").await("POINTS 321 ");
                remote.keys("x");

                owner.await("(?s)SCORE 321.*RANK 1");
                remote.await("(?s)SCORE 321.*RANK 1");
                awaitText("SCORE 321");
                Await.match("(?s)SCORE 321.*RANK 1", spectator::screen);
                RunRecord run = user.awaitVerified("counter", 1).get(0);
                try (Store store = user.store()) {
                    Replay replay = store.replay(run.id()).join();
                    assertThat(replay.names()).containsExactly("Ada", "<b>Bob", "Cy");
                    Path file = Files.write(folder.resolve("shared.replay"), ReplayFile.encode(replay));
                    assertThat(user.run("replay", file, "--verify").status()).isZero();
                }
            }
            owner.keys("C-c").await("EXIT 0");
            remote.await("(?s)The cabinet has left.*EXIT 1");
            awaitMessage("(?i)the cabinet has left");
        }
    }

    @Test
    void aVisitorsBrowserIsKnownAgainAndDownloadsItsReplay() throws IOException {
        install(PluginJar.counter());
        ServeIT.hideBundledGames(user);
        Path downloads = Files.createDirectory(folder.resolve("downloads"));
        browser.downloadTo(downloads);
        try (Served server = new Served(user, 0)) {
            tab.open(server.web);
            awaitText("Choose a name");
            tab.tap("Enter");
            Await.until(
                    "the text field",
                    () -> tab.evaluate("document.activeElement.id").asText().equals("text"));
            tab.call("Input.insertText", Map.of("text", "Ada"));
            tab.tap("Enter");
            awaitText("BEST SCORES");
            tab.tap("Enter");
            awaitText("POINTS 0");
            tab.tap("Space", "Escape");
            awaitText("Resume");
            tab.tap("ArrowUp", "Enter");
            awaitText("CONTINUE");

            tab.open(server.web.resolve("scores"));
            Await.match(
                    "(?s)COUNTER.*Ada\\s*1",
                    () -> tab.evaluate("document.body.innerText").asText());
            tab.open(server.web);
            awaitText("CONTINUE");
            tab.tap("ArrowRight", "ArrowRight", "Enter");
            awaitText("choose a run");
            tab.tap("ArrowUp", "Enter");
            awaitText("Export as a .replay");
            tab.tap("ArrowDown", "ArrowDown", "Enter");
            File[] files = Await.until(
                    "the download",
                    () -> downloads.toFile().listFiles((parent, name) -> name.endsWith(".replay")),
                    found -> found.length == 1);
            assertThat(ReplayFile.read(files[0].toPath()).player()).isEqualTo("Ada");
        }
    }
}
