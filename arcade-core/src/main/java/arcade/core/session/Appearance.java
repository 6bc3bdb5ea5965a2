package arcade.core.session;

import arcade.core.settings.Setting;
import arcade.core.settings.Settings;
import arcade.core.widgets.Layers;
import arcade.runtime.render.EffectFilter;
import arcade.runtime.render.Scene;
import org.jspecify.annotations.Nullable;

/** Applies the settings that change what one person sees and hears. No run depends on them. */
final class Appearance {
    private final Layers layers;
    private final SessionAudio audio;
    private final ChangeDetector applied = new ChangeDetector();
    private EffectFilter effects = EffectFilter.ALL;
    private @Nullable Recolorer recolorer;

    Appearance(Layers layers, SessionAudio audio) {
        this.layers = layers;
        this.audio = audio;
    }

    void follow(Settings now) {
        if (applied.changed(now.changed())) {
            effects = new EffectFilter(now.isOn(Setting.FLASHES), now.isOn(Setting.SHAKES));
            layers.setEffects(effects);
            ColorFilter colors = new ColorFilter(now.get(Setting.COLOR_FILTER), now.isOn(Setting.HIGH_CONTRAST));
            recolorer = colors.isOff() ? null : new Recolorer(colors);
            audio.setVolumes(now.number(Setting.MUSIC_VOLUME), now.number(Setting.EFFECTS_VOLUME));
        }
    }

    EffectFilter effects() {
        return effects;
    }

    Scene recolor(Scene scene) {
        return recolorer == null ? scene : recolorer.apply(scene);
    }
}
