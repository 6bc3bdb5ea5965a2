package arcade.games.testing;

import arcade.api.Plugin;
import arcade.testing.GameTester;
import java.util.ArrayList;
import java.util.List;

/** Plays a game with random input, here or as the main class of a second JVM. */
final class Soak {
    private static final int STEPS = 100_000;
    private static final int LONGEST_RUN = STEPS / 5;

    private Soak() {}

    /** Returns each run's hash. Every run has a new seed, and they go on until the steps are used up. */
    static List<String> hashes(GameTester game) {
        List<String> hashes = new ArrayList<>();
        long left = STEPS;
        for (long seed = 1; left > 0; seed++) {
            try {
                game.restart(seed).playRandomly(seed, (int) Math.min(left, LONGEST_RUN));
            } catch (RuntimeException e) {
                throw new AssertionError("Random input with seed " + seed + " failed at step " + game.steps(), e);
            }
            left -= game.steps();
            hashes.add("seed " + seed + ": " + game.hash());
        }
        return hashes;
    }

    /** Prints the hashes for the plugin whose class is named. */
    public static void main(String[] args) throws ReflectiveOperationException {
        Plugin plugin =
                Class.forName(args[0]).asSubclass(Plugin.class).getConstructor().newInstance();
        try (GameTester game = GameTester.of(plugin)) {
            hashes(game).forEach(System.out::println);
        }
    }
}
