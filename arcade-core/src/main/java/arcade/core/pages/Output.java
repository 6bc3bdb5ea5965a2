package arcade.core.pages;

import arcade.api.Sound;
import arcade.runtime.render.Scene;
import java.util.List;

/**
 * What one frame gives the display: the picture, the sounds that are new, and whether the player is typing.
 *
 * @param resting whether nothing moves, so that the next frames can be left out unless they bring input
 */
public record Output(Scene scene, List<Sound> sounds, boolean textEntry, boolean resting) {}
