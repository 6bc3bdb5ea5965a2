package arcade.core.store;

import arcade.api.Standings;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * What one transaction stores of a run.
 *
 * @param seats who plays, from the first seat on
 * @param standings how it came out for them, if it is over and its game has said
 * @param jar the digest of its game's JAR
 * @param replay the bytes that {@code kind} calls for
 */
public record Save(
        RunRecord run,
        List<Profile> seats,
        Optional<Standings> standings,
        Kind kind,
        String jar,
        Supplier<byte[]> replay,
        Progress progress) {

    public enum Kind {
        /** The entry, and the replay from its start. */
        WHOLE,
        /** The entry, and what the replay has gained since the last save. */
        CHUNK,
        /** No entry and no replay. */
        PROGRESS_ONLY
    }

    /**
     * The game's storage.
     *
     * @param before what it was at the last save, or at the start
     * @param formerRun the run that made that save, which after a rewind is another
     */
    public record Progress(Map<String, String> before, Map<String, String> now, long formerRun) {}

    /** Returns the save of a solo run that has stored no progress. */
    public static Save whole(RunRecord run, String jar, byte[] replay) {
        Progress none = new Progress(Map.of(), Map.of(), run.id());
        return new Save(
                run, List.of(Profile.named(run.profile())), Optional.empty(), Kind.WHOLE, jar, () -> replay, none);
    }
}
