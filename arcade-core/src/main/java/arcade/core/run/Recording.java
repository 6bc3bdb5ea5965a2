package arcade.core.run;

import arcade.core.process.InstalledPlugin;
import arcade.core.replay.Replay;

/** A stored replay, with the version of the game that it was made on if there is still a copy of that. */
public record Recording(InstalledPlugin game, Replay replay) {}
