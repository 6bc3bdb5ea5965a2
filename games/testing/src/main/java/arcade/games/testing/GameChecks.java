package arcade.games.testing;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.GameMode;
import arcade.api.Header;
import arcade.api.Plugin;
import arcade.api.Resource;
import arcade.api.Sound;
import arcade.api.Tone;
import arcade.api.Tune;
import arcade.kit.Game;
import arcade.kit.TextFile;
import arcade.testing.GameTester;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.function.ThrowingConsumer;
import org.junit.jupiter.api.io.TempDir;

/**
 * What holds for every mode of every bundled game. Extend it in the game's tests:
 *
 * <pre>{@code
 * class RocksChecksTest extends GameChecks<RocksGame> {
 *     RocksChecksTest() {
 *         super(RocksGame::new, RocksBot::new, game -> game.level() - 1);
 *     }
 * }
 * }</pre>
 *
 * <p>The demo is the bot's first minute in the first mode. Each mode's golden picture, {@code
 * src/test/resources/MODE.png}, shows its most players after {@link #pictureStep} steps. After a change to the rules,
 * the art or the bot, record both again with {@code ./mvnw -pl games/ID -am test -Ddemo.record}, and look at them.
 *
 * @param <G> the game
 */
public abstract class GameChecks<G extends Game> {
    /** The steps in a minute. */
    public static final int MINUTE = 60 * Game.SECOND;

    private static final int DEMO_STEPS = MINUTE;
    private static final boolean RECORDING = System.getProperty("demo.record") != null;

    private final Supplier<G> games;
    private final IntFunction<Bot<G>> bots;
    private final ToDoubleFunction<G> progress;
    private final Header header;

    /**
     * Takes what the checks need to know.
     *
     * @param games makes a plugin
     * @param bots makes the bot for one run of a player, counted from 1. It plays every mode
     * @param progress how far a run has got, in any mode: the levels cleared, with any fraction of the next, or in a
     *     contest the rounds that player 1 has won. It starts at 0, and the bot must reach 1
     */
    protected GameChecks(Supplier<G> games, IntFunction<Bot<G>> bots, ToDoubleFunction<G> progress) {
        this.games = games;
        this.bots = bots;
        this.progress = progress;
        header = games.get().getHeader();
    }

    /** Returns the steps that the bots and mindless input each get in a mode. */
    protected int stepLimit(GameMode mode) {
        return 5 * MINUTE;
    }

    /** Returns the step that a mode's golden picture shows. */
    protected int pictureStep(GameMode mode) {
        return MINUTE / 4;
    }

    /** Says whether a mode ends within ten minutes when nobody plays. */
    protected boolean endsUnplayed(GameMode mode) {
        return true;
    }

    private Stream<DynamicTest> inEachMode(ThrowingConsumer<GameMode> check) {
        return DynamicTest.stream(header.modes().stream(), GameMode::id, check);
    }

    private BotRun<G> unseen(GameMode mode, int players, IntFunction<Bot<G>> seats) {
        return BotRun.unseen(games.get(), seats, header.demoSeed(), mode.id(), players);
    }

    private BotRun<G> seen(GameMode mode, int players) {
        return new BotRun<>(games.get(), bots, header.demoSeed(), mode.id(), players);
    }

    @Test
    final void isListedAsAPluginThatExplainsItself() {
        assertThat(ServiceLoader.load(Plugin.class))
                .hasAtLeastOneElementOfType(games.get().getClass());
        assertThat(header.description()).isNotBlank();
        assertThat(header.controls()).isNotEmpty();
        assertThat(header.modes()).isNotEmpty();
    }

    @Test
    final void hasACoverAndMusicForSeveralStages() {
        assertThat(header.cover()).isPresent();
        assertThat(header.color()).isPresent();
        assertThat(longTunes()).as("tunes of a minute or more").hasSizeGreaterThan(1);
    }

    private List<String> longTunes() {
        return games.get().getModule().getResources().stream()
                .filter(sound -> sound.voices().stream().anyMatch(voice -> millis(voice) >= 60_000))
                .map(Resource::path)
                .toList();
    }

    private static long millis(Tune voice) {
        return Math.round(voice.tones().stream().mapToDouble(Tone::millis).sum());
    }

    @TestFactory
    final Stream<DynamicTest> endsWithNoInput() {
        return inEachMode(mode -> {
            if (endsUnplayed(mode)) {
                BotRun<G> run = unseen(mode, mode.maxPlayers(), player -> game -> Set.of());
                assertThat(run.playUntil(game -> false, 11 * MINUTE).tester().isOver())
                        .as("%s is over", mode.id())
                        .isTrue();
            }
        });
    }

    /** Mindless input plays for everyone or, in a contest, for player 1 against the bots. */
    @TestFactory
    final Stream<DynamicTest> theBotClearsALevelAndNoMindlessInputGetsHalfAsFar() {
        return inEachMode(mode -> {
            double farthest = 0;
            String best = "mindless input";
            for (Mindless way : Mindless.all(header)) {
                BotRun<G> run = unseen(
                        mode,
                        mode.minPlayers(),
                        player -> player > 1 && isContest(mode) ? bots.apply(player) : way.bot());
                double reached = farthest(run, mode, Double.MAX_VALUE);
                if (reached > farthest) {
                    farthest = reached;
                    best = way.name();
                }
            }
            double goal = Math.max(1, Math.nextUp(2 * farthest));
            assertThat(farthest(unseen(mode, mode.minPlayers(), bots), mode, goal))
                    .as("the bot's progress in %s, where %s gets to %s", mode.id(), best, farthest)
                    .isGreaterThanOrEqualTo(goal);
        });
    }

    /** Plays until a goal or the limit is reached, and returns the most progress on the way. */
    private double farthest(BotRun<G> run, GameMode mode, double goal) {
        DoubleSummaryStatistics reached = new DoubleSummaryStatistics();
        run.playUntil(
                game -> {
                    reached.accept(progress.applyAsDouble(game));
                    return reached.getMax() >= goal;
                },
                stepLimit(mode));
        return Math.max(reached.getMax(), progress.applyAsDouble(run.game()));
    }

    private static boolean isContest(GameMode mode) {
        return mode.judging() == GameMode.Judging.WINNER;
    }

    @TestFactory
    final Stream<DynamicTest> severalBotsClearALevelTogetherAndABotWinsEachContest() {
        return inEachMode(mode -> {
            if (isContest(mode)) {
                IntStream.of(mode.minPlayers(), mode.maxPlayers()).distinct().forEach(count -> aBotWins(mode, count));
            } else if (mode.maxPlayers() > mode.minPlayers()) {
                assertThat(farthest(unseen(mode, mode.maxPlayers(), bots), mode, 1))
                        .as("the progress of %d bots in %s", mode.maxPlayers(), mode.id())
                        .isGreaterThanOrEqualTo(1);
            }
        });
    }

    private void aBotWins(GameMode mode, int players) {
        GameTester game = unseen(mode, players, bots)
                .playUntil(now -> false, 4 * stepLimit(mode))
                .tester();
        assertThat(game.standings())
                .as("the standings of %s for %d, after %d steps", mode.id(), players, game.steps())
                .hasValueSatisfying(standings -> assertThat(standings)
                        .matches(them -> IntStream.rangeClosed(1, players).anyMatch(them::hasWon), "a bot has won"));
    }

    @TestFactory
    final Stream<DynamicTest> looksAsItDidAndPlaysLongMusic() {
        List<String> longTunes = longTunes();
        return inEachMode(mode -> {
            GameTester game = seen(mode, mode.maxPlayers())
                    .playUntil(now -> false, pictureStep(mode))
                    .tester();
            Path golden = Path.of("src/test/resources", mode.id() + ".png");
            if (RECORDING) {
                Files.createDirectories(Path.of("src/test/resources"));
                game.screenshot(golden);
            }
            assertThat(game.problems()).isEmpty();
            assertThat(game.takeSounds().stream().filter(Sound::isMusic).map(Sound::path))
                    .as("the music of %s", mode.id())
                    .containsAnyElementsOf(longTunes);
            game.assertLooksLike(golden);
        });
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
            List<String> hashes = Soak.hashes(game, header);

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
        String path = header.demo().orElseThrow(() -> new AssertionError("The header names no demo"));
        GameTester recorded = new BotRun<>(games.get(), bots.apply(1), header.demoSeed())
                .playUntil(game -> false, DEMO_STEPS)
                .tester();
        String script = "# The bot's play, recorded by the game's tests with -Ddemo.record.\n" + recorded.script();
        if (RECORDING) {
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
