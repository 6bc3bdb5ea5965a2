package arcade.runtime.stream;

import arcade.api.Resource;
import arcade.runtime.audio.Mixer;
import arcade.runtime.audio.Soundtrack;
import arcade.runtime.audio.Voice;
import arcade.runtime.wire.Out;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Keeps a viewer's mixer in the state of the session's. It writes differences, so no skipped frame loses a sound. */
final class SoundWriter {
    private final AssetWriter assets;
    private final Map<Long, Voice.Setting> playing = new HashMap<>();
    private Mixer.Settings told = new Mixer().settings();
    private long step;

    SoundWriter(AssetWriter assets) {
        this.assets = assets;
    }

    void write(Out out, Mixer.Settings sound, List<ViewerFrame.Effect> effects) {
        Soundtrack soundtrack = sound.soundtrack();
        if (soundtrack != told.soundtrack()) {
            Part.SOUNDTRACK.begin(out).flag(soundtrack != null);
            playing.clear();
            step = 0;
        }
        if (sound.paused() != told.paused()
                || sound.volume() != told.volume()
                || sound.musicVolume() != told.musicVolume()
                || sound.effectsVolume() != told.effectsVolume()
                || sound.speed() != told.speed()) {
            Part.LEVELS.begin(out).flag(sound.paused()).fraction(sound.volume()).fraction(sound.musicVolume());
            out.fraction(sound.effectsVolume()).fraction(sound.speed());
        }
        told = sound;
        if (soundtrack != null) {
            write(out, soundtrack.state());
        }
        for (ViewerFrame.Effect effect : effects) {
            long clip = assets.keep(out, Resource.Kind.SOUND, effect.clip());
            Part.EFFECT.begin(out).word(clip).fraction(effect.volume());
        }
    }

    private void write(Out out, Soundtrack.State state) {
        int size = out.size();
        Set<Long> ended = new HashSet<>(playing.keySet());
        for (Voice voice : state.voices()) {
            Voice.Setting setting = voice.setting();
            Voice.Setting before = playing.put(voice.serial, setting);
            ended.remove(voice.serial);
            if (before == null) {
                long clip = assets.keep(out, Resource.Kind.SOUND, voice.clip);
                Part.VOICE
                        .begin(out)
                        .number(voice.serial)
                        .word(clip)
                        .flag(voice.loops)
                        .number(voice.start);
                write(out, setting);
            } else if (!soundsAlike(before, setting)) {
                write(Part.VOICE_CHANGE.begin(out).number(voice.serial), setting);
            }
        }
        for (long serial : ended) {
            playing.remove(serial);
            Part.VOICE_END.begin(out).number(serial);
        }
        if (state.step() != step || out.size() > size) {
            Part.STEP.begin(out).number(state.step() - step);
            step = state.step();
        }
    }

    /** A game may ask for the same loop in every step. */
    private static boolean soundsAlike(Voice.Setting one, Voice.Setting other) {
        return one.left() == other.left()
                && one.right() == other.right()
                && one.pitch() == other.pitch()
                && one.music() == other.music();
    }

    private static void write(Out out, Voice.Setting setting) {
        out.fraction(setting.left()).fraction(setting.right()).fraction(setting.pitch());
        out.flag(setting.music()).number(setting.frame()).fraction(setting.position());
    }
}
