package arcade.runtime.stream;

import arcade.runtime.assets.Clip;
import arcade.runtime.audio.Mixer;
import arcade.runtime.render.Scene;
import java.util.List;

/**
 * What a viewer is to show and play in one frame.
 *
 * @param pad whether the viewer serves as a pad, so that its buttons matter more than its picture
 * @param effects the cabinet's own that begin in this frame
 */
public record ViewerFrame(
        Scene scene,
        boolean textEntry,
        List<TouchButton> buttons,
        boolean pad,
        Mixer.Settings sound,
        List<Effect> effects) {
    public record Effect(Clip clip, double volume) {}

    ViewerFrame withEffects(List<Effect> others) {
        return new ViewerFrame(scene, textEntry, buttons, pad, sound, others);
    }
}
