package arcade.core.session;

import arcade.api.Sound;
import arcade.api.SoundReader;
import arcade.core.run.InputQueue;
import arcade.core.run.RunView;
import arcade.core.widgets.UiSound;
import arcade.runtime.assets.Assets;
import arcade.runtime.assets.Clip;
import arcade.runtime.audio.Cue;
import arcade.runtime.audio.Mixer;
import arcade.runtime.audio.Soundtrack;
import arcade.runtime.audio.StereoReader;
import arcade.runtime.stream.ViewerFrame;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A session's sound: the game that is being heard or else the menu's tune, and the cabinet's own effects over it. */
public final class SessionAudio {
    private static final int MAX_UNTAKEN = 100_000;

    private final Mixer mixer = new Mixer();
    private final Assets assets;
    private final List<Sound> untaken = new ArrayList<>();
    private @Nullable Soundtrack followed;
    private @Nullable Soundtrack tune;
    private boolean tuneWanted;
    private long heardSteps;
    private volatile @Nullable Assets heardAssets;

    SessionAudio(Assets assets) {
        this.assets = assets;
    }

    /** Fills a buffer with the next samples. Any thread may call it. */
    public void read(short[] samples) {
        mixer.read(samples);
    }

    /** Opens a sound of the game that is being heard, or else of the cabinet. Any thread may call it. */
    public Optional<SoundReader> open(String path) {
        return Optional.ofNullable(heardAssets)
                .map(game -> game.clip(path))
                .or(() -> Optional.ofNullable(assets.clip(path)))
                .map(StereoReader::new);
    }

    /** Sets the loudness of what a game marks as music, and of all else, as percentages. */
    void setVolumes(int music, int effects) {
        mixer.setMusicVolume(Mixer.gain(music));
        mixer.setEffectsVolume(Mixer.gain(effects));
    }

    void setSpeed(int percent) {
        mixer.setSpeed(percent / 100.0);
    }

    /** Says whether the menu's tune is to play. It goes on until this says otherwise, or a game is shown. */
    void setMenuTune(boolean wanted) {
        tuneWanted = wanted;
    }

    void play(UiSound effect) {
        mixer.play(effect.clipIn(assets), UiSound.VOLUME);
        untaken.add(Sound.play(effect.path()).withVolume(UiSound.VOLUME));
    }

    Mixer.Settings settings() {
        return mixer.settings();
    }

    /** Returns the cabinet's own effects among these sounds. */
    List<ViewerFrame.Effect> effectsAmong(List<Sound> sounds) {
        List<ViewerFrame.Effect> effects = new ArrayList<>();
        for (Sound sound : sounds) {
            Clip clip = assets.clip(sound.path());
            if (clip != null) {
                effects.add(new ViewerFrame.Effect(clip, sound.volume()));
            }
        }
        return effects;
    }

    void follow(@Nullable RunView game, boolean sounding, int volumePercent) {
        tuneWanted &= game == null;
        if (!tuneWanted || volumePercent == 0 || mixer.settings().musicVolume() == 0) {
            tune = null;
        } else if (tune == null) {
            tune = MenuTune.start(assets);
        }
        Soundtrack soundtrack = game == null ? tune : game.soundtrack();
        long steps = game == null ? 0 : game.status().steps();
        mixer.setPaused(!sounding && tune == null);
        mixer.setVolume(Mixer.gain(volumePercent));
        heardAssets = game == null ? null : game.scene().assets();
        if (soundtrack != followed) {
            followed = soundtrack;
            mixer.follow(soundtrack);
            // What was replayed on the way to a later step is not new.
            heardSteps = steps > InputQueue.MAX_CATCH_UP ? steps : 0;
        }
        for (Cue cue :
                game == null || steps == heardSteps || (!sounding && steps > heardSteps + InputQueue.MAX_CATCH_UP)
                        ? List.<Cue>of()
                        : game.recentCues()) {
            if (cue.step() >= heardSteps && untaken.size() < MAX_UNTAKEN) {
                untaken.add(cue.sound());
            }
        }
        heardSteps = steps;
    }

    /** Returns the sounds that have begun since the last call. */
    List<Sound> takeSounds() {
        List<Sound> taken = untaken.isEmpty() ? List.of() : List.copyOf(untaken);
        untaken.clear();
        return taken;
    }
}
