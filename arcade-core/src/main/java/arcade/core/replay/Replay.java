package arcade.core.replay;

import arcade.runtime.step.InputLog;
import arcade.runtime.step.RunStart;
import java.util.List;

/**
 * A run, whole or so far. It holds no code and names no path.
 *
 * @param jar the digest of the JAR that it was played on
 * @param checkpoints the hash after each whole second
 * @param faultBy the step by which the game failed, or 0 if it did not
 */
public record Replay(
        String game,
        String jar,
        String player,
        boolean rewound,
        RunStart start,
        InputLog input,
        List<Long> checkpoints,
        RunStatus end,
        long faultBy) {}
