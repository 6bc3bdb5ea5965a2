package arcade.web.player;

import arcade.api.Button;
import arcade.api.Color;
import arcade.core.screens.Dialog;
import arcade.core.session.ColorFilter;
import arcade.core.session.Recolorer;
import arcade.core.widgets.Layers;
import arcade.core.widgets.Prompts;
import arcade.runtime.audio.Mixer;
import arcade.runtime.render.EffectFilter;
import arcade.runtime.render.Scene;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The volume and the accessibility settings of an exported game's player. */
final class Preferences {
    /** Not kept, but given by the page: "true" if the browser asks for reduced motion. */
    private static final String REDUCED_MOTION = "reduced motion";

    private static final String VOLUME = "volume";
    private static final String MUSIC = "music volume";
    private static final String EFFECTS = "effects volume";
    private static final Choice SPEED = new Choice("speed", List.of("100", "50", "75"));
    private static final Choice COLORS = new Choice("color filter", List.of("off", "protan", "deutan", "tritan"));
    private static final Choice CONTRAST = new Choice("high contrast", List.of("off", "on"));
    private static final List<Button> ACTIONS = List.of(Button.A, Button.B, Button.X, Button.Y, Button.L, Button.R);

    /** A setting that takes one of some values, by default the first. */
    private record Choice(String name, List<String> values) {}

    private final SavedData saved;
    private final Layers layers;
    private EffectFilter effects = EffectFilter.ALL;
    private ColorFilter colors = new ColorFilter("off", false);
    private @Nullable Recolorer recolorer;

    Preferences(SavedData saved, Layers layers) {
        this.saved = saved;
        this.layers = layers;
    }

    /** Takes up the settings as they are now, which another page may have changed too. */
    void follow(Mixer mixer) {
        mixer.setVolume(Mixer.gain(percent(VOLUME)));
        mixer.setMusicVolume(Mixer.gain(percent(MUSIC)));
        mixer.setEffectsVolume(Mixer.gain(percent(EFFECTS)));
        EffectFilter wantedEffects = new EffectFilter(isOn(motion("flashes")), isOn(motion("shakes")));
        if (!wantedEffects.equals(effects)) {
            effects = wantedEffects;
            layers.setEffects(effects);
        }
        ColorFilter wantedColors = new ColorFilter(valueOf(COLORS), isOn(CONTRAST));
        if (!wantedColors.equals(colors)) {
            colors = wantedColors;
            recolorer = colors.isOff() ? null : new Recolorer(colors);
        }
    }

    /** Returns a scene as this player wants to see it. */
    Scene filter(Scene scene) {
        Scene filtered = effects.apply(scene);
        return recolorer == null ? filtered : recolorer.apply(filtered);
    }

    /** Returns the speed of new runs, as a percentage. */
    int speed() {
        return Integer.parseInt(valueOf(SPEED));
    }

    boolean toggles(Button button) {
        return ACTIONS.contains(button) && valueOf(holding(button)).equals("toggle");
    }

    Dialog dialog(Prompts prompts) {
        List<Dialog.Item> items = new ArrayList<>(List.of(
                level("Volume", VOLUME),
                item("Flashes", motion("flashes"), ""),
                item("Shakes", motion("shakes"), ""),
                item("Speed of new runs", SPEED, "%"),
                item("Colour filter", COLORS, ""),
                item("High contrast", CONTRAST, ""),
                level("Music volume", MUSIC),
                level("Effects volume", EFFECTS)));
        for (Button button : ACTIONS) {
            items.add(item("Button " + button + "  (" + prompts.of(button) + ")", holding(button), ""));
        }
        return prompts.adapt(new Dialog("SETTINGS", Color.GREEN, 44, List.of(), items, "←→ change · Esc back"));
    }

    /** Until the player chooses, the browser's preference decides. */
    private Choice motion(String name) {
        return new Choice(
                name, saved.text(REDUCED_MOTION).equals("true") ? List.of("off", "on") : List.of("on", "off"));
    }

    private static Choice holding(Button button) {
        return new Choice("button " + button, List.of("hold", "toggle"));
    }

    private String valueOf(Choice choice) {
        String value = saved.text(choice.name());
        return choice.values().contains(value) ? value : choice.values().get(0);
    }

    private boolean isOn(Choice choice) {
        return valueOf(choice).equals("on");
    }

    private int percent(String name) {
        return (int) Math.max(0, Math.min(100, saved.number(name).orElse(name.equals(VOLUME) ? 80 : 100)));
    }

    private Dialog.Item item(String label, Choice choice, String unit) {
        List<String> values = choice.values();
        return Dialog.Item.setting(
                label,
                valueOf(choice) + unit,
                direction -> saved.put(
                        choice.name(),
                        values.get(Math.floorMod(values.indexOf(valueOf(choice)) + direction, values.size()))));
    }

    private Dialog.Item level(String label, String name) {
        return Dialog.Item.setting(
                label,
                percent(name) + "%",
                direction -> saved.put(name, Integer.toString(percent(name) + 10 * direction)));
    }
}
