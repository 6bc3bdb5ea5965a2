package arcade.core.run;

import arcade.core.process.InstalledPlugin;
import arcade.core.replay.Replay;

/** A stored replay, with the version of the game that it was made on if there is still a copy of that. */
public record Recording(InstalledPlugin game, Replay replay) {
    /** Has a timeline go to the end of this replay, unless it is there or on its way. */
    void replayIn(Timeline timeline) {
        if (!timeline.isReplaying(replay)) {
            if (!game.isSame(timeline.game()) || timeline.hasBegun()) {
                timeline.load(game);
            }
            timeline.begin(replay);
            timeline.seek(replay.end().steps());
        }
    }
}
