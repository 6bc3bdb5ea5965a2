package arcade.core.widgets;

import arcade.api.Resource;
import arcade.api.Tone;
import arcade.api.Tune;
import arcade.api.Wave;
import arcade.runtime.assets.AssetKey;
import arcade.runtime.assets.Assets;
import arcade.runtime.assets.Clip;
import arcade.runtime.assets.TuneClip;

/** The cabinet's own sounds. */
public enum UiSound {
    MOVE,
    CHOOSE,
    BACK,
    COIN,
    RECORD,
    FAULT;

    public static final double VOLUME = 0.5;

    public String path() {
        return "cabinet:" + name();
    }

    /** Returns its clip among these assets, to which it is added on first use. */
    public Clip clipIn(Assets assets) {
        Clip clip = assets.clip(path());
        if (clip == null) {
            clip = new TuneClip(resource().voices());
            assets.put(AssetKey.clip(path()), clip);
        }
        return clip;
    }

    private Resource resource() {
        String path = path();
        return switch (this) {
            case MOVE -> Resource.tones(path, Tone.of(Wave.PULSE, 740, 35).withFade());
            case CHOOSE -> Resource.tune(path, Tune.of(Wave.PULSE, 40, "F#5 C#6"));
            case BACK -> Resource.tune(path, Tune.of(Wave.PULSE, 40, "F#5 C#5"));
            case COIN -> Resource.tune(path, Tune.of(Wave.SQUARE, 45, "D5 A5 D6 F#6 - -"));
            case RECORD ->
                Resource.tune(
                        path,
                        Tune.of(Wave.PULSE, 85, "D5 F#5 A5 D6 . B5 D6 - - -"),
                        Tune.of(Wave.TRIANGLE, 85, "D3 - A3 - . G3 D3 - - -"));
            case FAULT ->
                Resource.tones(path, Tone.of(Wave.SAW, 220, 450).withSlideTo(55).withFade());
        };
    }
}
