package arcade.core.pages;

import arcade.api.Resource;
import arcade.api.Sound;
import arcade.core.replay.Playback;
import arcade.runtime.assets.AssetLoader;
import arcade.runtime.assets.Assets;
import arcade.runtime.audio.Mixer;
import arcade.runtime.audio.Soundtrack;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Keeps the mixer on the game that is being heard, and plays the cabinet's blips over it. */
final class Speaker {
    private final Mixer mixer;
    private final Assets assets;
    private final List<Sound> blips = new ArrayList<>();
    private @Nullable Soundtrack followed;

    Speaker(Mixer mixer, Assets assets) {
        this.mixer = mixer;
        this.assets = assets;
    }

    void play(Blip blip) {
        Resource sound = blip.resource();
        if (assets.clip(sound.path()) == null) {
            new AssetLoader(Blip.class.getClassLoader(), assets, problem -> {}).preload(List.of(sound));
        }
        mixer.play(Objects.requireNonNull(assets.clip(sound.path())), 0.5);
        blips.add(Sound.play(sound.path()).withVolume(0.5));
    }

    /** Returns the sounds that are new in this frame. */
    List<Sound> follow(@Nullable Playback game, boolean sounding, int volumePercent) {
        Soundtrack soundtrack = game == null ? null : game.soundtrack();
        mixer.setPaused(!sounding);
        if (soundtrack != followed) {
            followed = soundtrack;
            mixer.follow(soundtrack);
        }
        // Squared, so that equal steps sound about equal.
        mixer.setVolume(volumePercent * volumePercent / 10_000.0);
        List<Sound> sounds = new ArrayList<>(blips);
        blips.clear();
        if (game != null) {
            sounds.addAll(game.takeSounds());
        }
        return sounds;
    }
}
