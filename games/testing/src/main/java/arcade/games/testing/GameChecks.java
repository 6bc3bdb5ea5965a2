package arcade.games.testing;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Header;
import arcade.api.Plugin;
import arcade.api.Resource;
import arcade.kit.Game;
import arcade.kit.TextFile;
import arcade.kit.show.ClassicGame;
import arcade.testing.GameTester;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceLoader;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * What holds for every bundled game. Extend it in the game's tests.
 *
 * <p>The demo is the recording of the game's bot. After a change to the rules or the bot, record it again with {@code
 * ./mvnw -pl games/ID -am test -Ddemo.record}.
 *
 * @param <G> the game
 */
public abstract class GameChecks<G extends Game> {
    /** The steps in a minute. */
    public static final int MINUTE = 60 * Game.SECOND;

    private static final int DEMO_STEPS = MINUTE;

    private final Supplier<G> games;
    private final Supplier<Bot<G>> bots;

    /** Takes the makers of a new plugin, and of a bot for one run, which plays from the step after the ready screen. */
    protected GameChecks(Supplier<G> games, Supplier<Bot<G>> bots) {
        this.games = games;
        this.bots = bots;
    }

    /** Returns the level that is being played. Override it for a game that is no {@link ClassicGame}. */
    protected int level(G game) {
        return ((ClassicGame) game).level();
    }

    private BotRun<G> botRun(long seed) {
        return new BotRun<>(games.get(), bots.get(), seed);
    }

    @Test
    final void isListedAsAPluginThatExplainsItself() {
        G game = games.get();
        assertThat(ServiceLoader.load(Plugin.class)).hasAtLeastOneElementOfType(game.getClass());
        assertThat(game.getHeader().description()).isNotBlank();
        assertThat(game.getHeader().controls()).isNotEmpty();
    }

    @Test
    final void endsWithNoInput() {
        for (long seed = 1; seed <= 3; seed++) {
            GameTester game = GameTester.of(games.get(), seed).step(10 * MINUTE);
            assertThat(game.isOver())
                    .as("over within ten minutes, with seed %d", seed)
                    .isTrue();
            assertThat(game.problems()).isEmpty();
        }
    }

    @Test
    final void theBotClearsTheFirstLevel() {
        BotRun<G> run = botRun(games.get().getHeader().demoSeed()).playUntil(game -> level(game) > 1, 10 * MINUTE);

        assertThat(level(run.game()))
                .as("the level after %d steps", run.tester().steps())
                .isEqualTo(2);
        assertThat(run.tester().score()).isPositive();
        assertThat(run.tester().problems()).isEmpty();
    }

    @Test
    final void randomInputThrowsNothingAndGivesTheSameHashesInASecondJvm(@TempDir Path folder)
            throws IOException, InterruptedException {
        G plugin = games.get();
        Path output = folder.resolve("hashes.txt");
        Process second = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Soak.class.getName(),
                        plugin.getClass().getName())
                .redirectOutput(output.toFile())
                .redirectError(folder.resolve("errors.txt").toFile())
                .start();
        try (GameTester game = GameTester.of(plugin)) {
            List<String> hashes = Soak.hashes(game);

            assertThat(game.problems()).isEmpty();
            assertThat(second.waitFor(5, TimeUnit.MINUTES))
                    .as("the second JVM ends")
                    .isTrue();
            assertThat(second.exitValue())
                    .as(Files.readString(folder.resolve("errors.txt")))
                    .isZero();
            assertThat(Files.readAllLines(output)).isEqualTo(hashes);
        } finally {
            second.destroyForcibly();
        }
    }

    @Test
    final void aRestartEqualsAFreshStart() {
        String fresh = GameTester.of(games.get(), 7).playRandomly(7, MINUTE).hash();
        GameTester used = GameTester.of(games.get(), 8).playRandomly(8, MINUTE);

        assertThat(used.restart(7).playRandomly(7, MINUTE).hash()).isEqualTo(fresh);
    }

    @Test
    final void noTwoResourcesShareAName() {
        List<Resource> resources = games.get().getModule().getResources();

        assertThat(resources).extracting(Resource::path).doesNotHaveDuplicates();
    }

    @Test
    final void theDemoIsTheBotsRecordingAndScores() throws IOException {
        G plugin = games.get();
        Header header = plugin.getHeader();
        String path = header.demo().orElseThrow(() -> new AssertionError("The header names no demo"));
        GameTester recorded =
                botRun(header.demoSeed()).playUntil(game -> false, DEMO_STEPS).tester();
        String script = "# The bot's play, recorded by the game's tests with -Ddemo.record.\n" + recorded.script();
        if (System.getProperty("demo.record") != null) {
            Files.writeString(Path.of("src/main/resources", path), script);
            Files.writeString(Path.of("target/classes", path), script);
        }

        String demo = TextFile.read(plugin.getClass(), path);
        assertThat(demo.equals(script))
                .as("%s is what the bot plays; record it again with -Ddemo.record", path)
                .isTrue();
        GameTester played = GameTester.of(plugin, header.demoSeed()).play(demo, DEMO_STEPS);
        assertThat(played.hash()).isEqualTo(recorded.hash());
        assertThat(played.score()).isPositive();
    }
}
