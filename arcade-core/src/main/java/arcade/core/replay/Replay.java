package arcade.core.replay;

import arcade.runtime.step.InputLog;
import arcade.runtime.step.RunStart;
import arcade.runtime.step.Ticks;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;

/**
 * A run, whole or so far. It holds no code and names no path.
 *
 * @param jar the digest of the JAR that it was played on
 * @param checkpoints the hash after each whole second
 * @param faultBy the step by which the game failed, or 0 if it did not
 * @param rules the rules version of that JAR
 * @param otherPlayers the names in the seats after the first, which is {@code player}'s, and then of those whose seat another has taken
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
        long faultBy,
        int rules,
        List<String> otherPlayers) {
    public static final int MAX_NAMES = 32;

    /** Makes a replay with no more in it than format 1 holds. */
    public Replay(
            String game,
            String jar,
            String player,
            boolean rewound,
            RunStart start,
            InputLog input,
            List<Long> checkpoints,
            RunStatus end,
            long faultBy) {
        this(game, jar, player, rewound, start, input, checkpoints, end, faultBy, 0, List.of());
    }

    public Replay withPlayer(String name) {
        return new Replay(game, jar, name, rewound, start, input, checkpoints, end, faultBy, rules, otherPlayers);
    }

    public Replay withJar(String digest) {
        return new Replay(game, digest, player, rewound, start, input, checkpoints, end, faultBy, rules, otherPlayers);
    }

    public Replay withOtherPlayers(List<String> names) {
        return new Replay(game, jar, player, rewound, start, input, checkpoints, end, faultBy, rules, names);
    }

    /** Returns every player's name, from the first seat on. */
    public List<String> names() {
        return Stream.concat(Stream.of(player), otherPlayers.stream()).toList();
    }

    /** Compares another playing of this run, from one of its checkpoints on, and returns the first frame known to differ. */
    public OptionalLong firstDifference(List<Long> played, int from, RunStatus status) {
        for (int i = from; i < Math.min(played.size(), checkpoints.size()); i++) {
            if (!played.get(i).equals(checkpoints.get(i))) {
                return OptionalLong.of((i + 1L) * Ticks.PER_SECOND - 1);
            }
        }
        return status.contradicts(end) ? OptionalLong.of(Math.max(0, status.steps() - 1)) : OptionalLong.empty();
    }
}
