package arcade.core.author.check;

import arcade.runtime.step.InputLog;
import arcade.runtime.step.RunStart;

/**
 * A run to be played.
 *
 * @param name what the report calls it, such as "run 2"
 */
record Trial(String name, RunStart start, InputLog input) {}
