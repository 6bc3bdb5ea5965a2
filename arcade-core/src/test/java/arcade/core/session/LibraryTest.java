package arcade.core.session;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Event;
import arcade.api.Key;
import arcade.api.PadButton;
import arcade.api.Sprite;
import arcade.core.fixtures.Await;
import arcade.core.fixtures.InProcessTest;
import arcade.core.fixtures.Player;
import arcade.core.fixtures.Puppets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LibraryTest extends InProcessTest {
    @BeforeEach
    void installForty() throws IOException {
        Puppets games = new Puppets();
        for (int i = 10; i < 48; i++) {
            games.add("Game" + i, "");
        }
        String header = "public Header getHeader() { return Header.game(MAGIC, %s; }";
        games.add("Star", header.formatted("\"star\", \"\\u00c9toile\").withPlayers(2)"));
        games.add("Abyss", header.formatted("\"abyss\", \"Abyss\").withDescription(\"Find the etoile.\")"));
        install(games.jar());
    }

    @Test
    void typingFindsByNameFirstWhateverTheAccentsAndChoosingLeadsToPlay() {
        try (Player player = user.player()) {
            player.tap(Key.SLASH).await("1 of 40");
            player.tap(Key.PAGE_DOWN, Key.PAGE_DOWN, Key.PAGE_DOWN).await("40 of 40");
            player.frame(1, Event.text("ETOI")).await("(?s)1 of 2\\b.*Étoile.*Abyss");
            player.frame(1, Event.text("x")).await("No game matches");
            player.tap(Key.ENTER, Key.DOWN, Key.BACKSPACE, Key.ENTER).await("(?s)ÉTOILE.*BEST SCORES.*►PLAY");
        }
    }

    @Test
    void aPadKeepsFavouritesAndFiltersByThemByRecencyAndByPlayers() {
        try (Player player = user.player()) {
            player.play("game30").tap(Key.ESCAPE).choose("Menu").await("BEST SCORES");
            player.play("game20").tap(Key.ESCAPE).choose("Menu").act("LIBRARY");
            player.tap(PadButton.RIGHT, PadButton.WEST).await("★");
        }
        try (Player player = user.player()) {
            player.act("LIBRARY").tap(PadButton.RIGHT_SHOULDER).await("(?s)1 of 1\\b.*Game21");
            player.tap(PadButton.UP, PadButton.RIGHT).await("(?s)1 of 2\\b.*Game20.*Game30");
            player.click("2P").await("(?s)1 of 1\\b.*Étoile");
            player.click("All")
                    .tap(PadButton.NORTH, PadButton.RIGHT, PadButton.SOUTH, PadButton.START)
                    .await("(?s)1 of 1\\b.*Abyss");
        }
    }

    @Test
    void theMouseAloneSearchesMarksAndChooses() {
        try (Player player = user.player()) {
            player.click("LIBRARY").click("▼").await("16 of 40");
            player.click("Search…").click("4").click("2").click("OK").await("(?s)1 of 1\\b.*Game42");
            player.click("+").await("★");
            player.click("Back").await("34 of 40");
            player.click("Favourites").await("1 of 1\\b");
            player.click("Game42").await("(?s)GAME42.*►PLAY");
        }
    }

    @Test
    void onlyTheGamesInViewAreLoadedForTheirCoversAndADamagedOneIsMadeAgain() throws IOException {
        try (Player player = user.player()) {
            awaitCovers(player.tap(Key.SLASH).frame(1, Event.text("game4")), 8);
        }
        List<Path> kept = user.files("cache/covers");
        assertThat(kept).hasSize(8);
        byte[] whole = Files.readAllBytes(kept.get(0));
        Files.write(kept.get(0), Arrays.copyOf(whole, whole.length / 2));
        FileTime untouched = FileTime.fromMillis(0);
        Files.setLastModifiedTime(kept.get(1), untouched);

        try (Player player = user.player()) {
            awaitCovers(player.tap(Key.SLASH).frame(1, Event.text("game4")), 8);
        }
        assertThat(kept.get(0)).hasBinaryContent(whole);
        assertThat(Files.getLastModifiedTime(kept.get(1))).isEqualTo(untouched);
    }

    @Test
    void amongFiveHundredGamesOneIsFoundByTypingAndOnlyAPageIsDrawn() throws IOException {
        for (int first = 100; first < 560; first += 92) {
            Puppets more = new Puppets();
            for (int i = first; i < first + 92; i++) {
                more.add("More" + i, "");
            }
            more.jar().writeTo(user.lib().resolve(first + ".jar"));
        }
        try (Player player = user.player()) {
            player.tap(Key.SLASH).await("1 of 500");
            player.tap(Key.PAGE_DOWN, Key.PAGE_DOWN, Key.PAGE_DOWN).await("46 of 500");
            assertThat(player.screen()).contains("More100").doesNotContain("Game10", "More200");
            player.frame(1, Event.text("more 55")).await("1 of 14\\b");
            player.frame(1, Event.text("9")).await("1 of 1\\b");
            player.tap(Key.ENTER).await("(?s)MORE559.*►PLAY");
            player.tap(Key.ENTER).await("STEP \\d+ POINTS 0");
        }
    }

    private static void awaitCovers(Player player, int count) {
        Await.until("the covers", () -> player.pass(10).drawn(Sprite.class).count() == count);
    }
}
