package arcade.kit.show;

import arcade.api.Sound;
import arcade.kit.Game;
import org.jspecify.annotations.Nullable;

/** One voice for a looping sound, such as an engine or a tune. Set it in every step: only a change is passed on. */
public final class Loop {
    private final Game game;
    private @Nullable Sound playing;

    /** Makes a silent voice. */
    public Loop(Game game) {
        this.game = game;
    }

    /** Plays a {@link Sound#loop}, and stops the last one if that has another path. */
    public void play(Sound loop) {
        if (playing != null && !playing.path().equals(loop.path())) {
            stop();
        }
        if (!loop.equals(playing)) {
            playing = loop;
            game.play(loop);
        }
    }

    /** Loops a sound that is {@linkplain Sound#asMusic marked as music}, such as a {@link Song}. */
    public void playMusic(String path) {
        play(Sound.loop(path).asMusic());
    }

    /** Plays a {@link Sound#loop} if a condition holds, and stops otherwise. */
    public void playIf(boolean condition, Sound loop) {
        if (condition) {
            play(loop);
        } else {
            stop();
        }
    }

    /** Stops the sound, if there is one. */
    public void stop() {
        if (playing != null) {
            game.play(Sound.stop(playing.path()));
            playing = null;
        }
    }

    /** Says whether it has been played since it was last stopped. */
    public boolean isPlaying() {
        return playing != null;
    }
}
