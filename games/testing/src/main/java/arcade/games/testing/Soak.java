package arcade.games.testing;

import arcade.api.GameMode;
import arcade.api.Header;
import arcade.api.Plugin;
import arcade.testing.GameTester;
import java.util.ArrayList;
import java.util.List;

/** Plays a game with random input, here or as the main class of a second JVM. */
final class Soak {
    private static final int STEPS = 24_000;

    private Soak() {}

    /** Returns each run's hash. The modes share the steps, and their runs have each number of players by turns. */
    static List<String> hashes(GameTester game, Header header) {
        List<String> hashes = new ArrayList<>();
        for (GameMode mode : header.modes()) {
            int share = STEPS / header.modes().size();
            int choices = mode.maxPlayers() - mode.minPlayers() + 1;
            long left = share;
            for (int seed = 1; left > 0; seed++) {
                int players = mode.minPlayers() + seed % choices;
                String run = mode.id() + " for " + players + " with seed " + seed;
                try {
                    game.restart(seed, mode.id(), players).playRandomly(seed, (int)
                            Math.min(left, share / Math.max(2, choices)));
                } catch (RuntimeException e) {
                    throw new AssertionError("Random input in " + run + " failed at step " + game.steps(), e);
                }
                left -= game.steps();
                hashes.add(run + ": " + game.hash());
            }
        }
        return hashes;
    }

    /** Prints the hashes for the plugin whose class is named. */
    public static void main(String[] args) throws ReflectiveOperationException {
        Plugin plugin =
                Class.forName(args[0]).asSubclass(Plugin.class).getConstructor().newInstance();
        try (GameTester game = GameTester.of(plugin)) {
            hashes(game, plugin.getHeader()).forEach(System.out::println);
        }
    }
}
