package arcade.runtime.audio;

import arcade.api.Sound;

/** A sound command and the step that gave it, counted from 0. It takes effect at sample frame {@code step * 800}. */
public record Cue(long step, Sound sound) {}
