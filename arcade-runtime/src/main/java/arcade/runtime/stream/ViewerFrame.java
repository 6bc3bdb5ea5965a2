package arcade.runtime.stream;

import arcade.runtime.assets.Clip;
import arcade.runtime.audio.Mixer;
import arcade.runtime.render.Scene;
import java.util.List;

/** What a viewer is to show and play in one frame. The effects are the cabinet's own that begin in it. */
public record ViewerFrame(
        Scene scene, boolean textEntry, List<TouchButton> buttons, Mixer.Settings sound, List<Effect> effects) {
    public record Effect(Clip clip, double volume) {}
}
