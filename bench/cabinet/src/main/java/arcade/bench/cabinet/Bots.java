package arcade.bench.cabinet;

import arcade.core.process.InstalledPlugin;
import arcade.core.replay.Replay;
import arcade.core.run.Timeline;
import arcade.games.testing.Bot;
import arcade.games.testing.BotRun;
import arcade.kit.Game;
import arcade.runtime.step.InputScript;
import arcade.runtime.step.RunStart;
import arcade.runtime.step.Ticks;
import arcade.testing.GameTester;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;

/** Long runs of the bundled games, played by the bots from their tests. */
final class Bots {
    private static final int SEEDS = 12;

    /** A run stops this long before its game would end, so that it can be played on. */
    private static final int MARGIN = 5 * Ticks.PER_SECOND;

    private Bots() {}

    /** Returns an unfinished run of this many steps or, if the bot never lives that long, its longest. */
    static Replay play(Player player, InstalledPlugin game, int steps)
            throws IOException, ReflectiveOperationException {
        Path tests = Path.of("games", game.id(), "target/test-classes");
        URL[] classPath = {game.copy().toUri().toURL(), tests.toUri().toURL()};
        long bestSeed = 0;
        long longest = 0;
        String script = "";
        try (URLClassLoader loader = new URLClassLoader(classPath)) {
            for (int seed = 1; seed <= SEEDS && longest < steps; seed++) {
                Game plugin = (Game)
                        loader.loadClass(game.className()).getConstructor().newInstance();
                Bot<Game> bot = firstBot(loader.loadClass(game.className().replaceFirst("Game$", "Bot")));
                try (GameTester tester = new BotRun<>(plugin, bot, seed)
                        .playUntil(now -> false, steps + MARGIN)
                        .tester()) {
                    if (tester.steps() - MARGIN > longest) {
                        bestSeed = seed;
                        longest = tester.steps() - MARGIN;
                        script = tester.script();
                    }
                }
            }
        }
        try (Timeline run = player.headless(game)) {
            run.begin(RunStart.fresh(bestSeed), InputScript.parse(script));
            run.await(longest);
            return run.record(Player.NAME, false);
        }
    }

    /** Makes player 1's bot. That of a game for one may take no player. */
    @SuppressWarnings("unchecked")
    private static Bot<Game> firstBot(Class<?> type) throws ReflectiveOperationException {
        boolean solo = Arrays.stream(type.getDeclaredConstructors()).allMatch(each -> each.getParameterCount() == 0);
        Constructor<?> constructor = solo ? type.getDeclaredConstructor() : type.getDeclaredConstructor(int.class);
        constructor.setAccessible(true);
        return (Bot<Game>) (solo ? constructor.newInstance() : constructor.newInstance(1));
    }
}
