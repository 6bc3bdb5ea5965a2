package arcade.core.run;

import arcade.core.process.GameFault;
import arcade.core.process.InstalledPlugin;
import arcade.core.replay.RunStatus;
import arcade.runtime.audio.Cue;
import arcade.runtime.audio.Soundtrack;
import arcade.runtime.render.Scene;
import arcade.runtime.step.ModeChoice;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A timeline at one moment, for any thread to show.
 *
 * @param scene the picture at the last seek that arrived, which is empty before the first
 * @param recentCues the sounds of the last second
 */
public record RunView(
        InstalledPlugin game,
        ModeChoice choice,
        Timeline.State state,
        RunStatus status,
        Scene scene,
        Soundtrack soundtrack,
        List<Cue> recentCues,
        boolean textEntry,
        @Nullable GameFault fault) {}
