package arcade.core.store;

import java.util.Map;
import java.util.function.Supplier;

/**
 * What one transaction stores of a run.
 *
 * @param jar the digest of its game's JAR
 * @param replay the whole replay if {@code whole}, else the stretch since the last save
 * @param storageBefore the game's storage at the last save, so that only this run's own changes are written
 */
public record Save(
        Run run,
        boolean lowestScoreWins,
        String jar,
        Supplier<byte[]> replay,
        boolean whole,
        Map<String, String> storageBefore,
        Map<String, String> storage) {}
