package arcade.core.session;

import arcade.api.Sound;
import arcade.runtime.render.Scene;
import java.util.List;

/** What a display gets for one frame: the picture, the sounds that are new, and whether the player is typing. */
public record Output(Scene scene, List<Sound> sounds, boolean textEntry) {}
