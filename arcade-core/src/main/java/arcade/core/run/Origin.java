package arcade.core.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.core.replay.Replay;
import arcade.core.store.ScoreTable;
import arcade.runtime.step.RunStart;
import java.util.UUID;

/** What a new run starts from. */
public sealed interface Origin {
    Origin OWN = new Own();
    Origin DAILY = new Daily();

    /** A random seed, the player's saved progress and the table's best score. */
    record Own() implements Origin {}

    /** The day's seed and nothing else, so that it is the same for everybody. It saves no progress. */
    record Daily() implements Origin {
        static RunStart start(ScoreTable table) {
            byte[] name = (table.game() + " " + table.mode() + " " + table.day()).getBytes(UTF_8);
            UUID digest = UUID.nameUUIDFromBytes(name);
            return RunStart.fresh(digest.getMostSignificantBits() ^ digest.getLeastSignificantBits())
                    .with(table.choice());
        }
    }

    /** The start of a replay. Nothing of such a run is stored. */
    record Race(Replay rival) implements Origin {}
}
