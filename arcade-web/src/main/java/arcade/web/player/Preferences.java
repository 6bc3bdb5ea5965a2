package arcade.web.player;

import arcade.api.Color;
import arcade.core.screens.Dialog;
import arcade.runtime.audio.Mixer;
import arcade.runtime.render.EffectFilter;
import java.util.List;

/** What the player of an exported game has chosen to see and hear. No run depends on it. */
final class Preferences {
    /** Not kept, but given by the page: "true" if the browser asks for reduced motion. */
    private static final String REDUCED_MOTION = "reduced motion";

    private static final String FLASHES = "flashes";
    private static final String SHAKES = "shakes";
    private static final String VOLUME = "volume";
    private static final String MUSIC = "music volume";
    private static final String EFFECTS = "effects volume";

    private final SavedData saved;

    Preferences(SavedData saved) {
        this.saved = saved;
    }

    EffectFilter effects() {
        return new EffectFilter(isOn(FLASHES), isOn(SHAKES));
    }

    void applyTo(Mixer mixer) {
        mixer.setVolume(Mixer.gain(percent(VOLUME)));
        mixer.setMusicVolume(Mixer.gain(percent(MUSIC)));
        mixer.setEffectsVolume(Mixer.gain(percent(EFFECTS)));
    }

    Dialog dialog() {
        List<Dialog.Item> items = List.of(
                level("Volume", VOLUME),
                level("Music volume", MUSIC),
                level("Effects volume", EFFECTS),
                toggle("Flashes", FLASHES),
                toggle("Shakes", SHAKES));
        return new Dialog("SETTINGS", Color.GREEN, 40, List.of(), items, "←→ change · Esc back");
    }

    /** Until the player chooses, the browser's preference decides. */
    private boolean isOn(String name) {
        return saved.text(name).isEmpty()
                ? !saved.text(REDUCED_MOTION).equals("true")
                : saved.text(name).equals("on");
    }

    private int percent(String name) {
        return (int) Math.max(0, Math.min(100, saved.number(name).orElse(name.equals(VOLUME) ? 80 : 100)));
    }

    private Dialog.Item toggle(String label, String name) {
        return Dialog.Item.setting(
                label, isOn(name) ? "on" : "off", direction -> saved.put(name, isOn(name) ? "off" : "on"));
    }

    private Dialog.Item level(String label, String name) {
        return Dialog.Item.setting(
                label,
                percent(name) + "%",
                direction -> saved.put(name, Integer.toString(percent(name) + 10 * direction)));
    }
}
