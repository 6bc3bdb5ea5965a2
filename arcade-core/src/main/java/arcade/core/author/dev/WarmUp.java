package arcade.core.author.dev;

import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.GameModule;
import arcade.api.Header;
import arcade.api.Plugin;
import arcade.api.Rect;
import arcade.api.Resource;
import arcade.api.Sprite;
import arcade.api.Text;
import arcade.api.Tone;
import arcade.api.Wave;
import java.util.List;

/** A game that a spare process plays for a moment, so that its decoders and step code are ready for the real one. */
public final class WarmUp implements Plugin, GameModule {
    private static final String PICTURE = "arcade/core/author/starter/saucer.png";
    private static final String SOUND = "arcade/core/author/starter/star.wav";

    @Override
    public Header getHeader() {
        return Header.game(MAGIC, "warm-up", "Warm-up");
    }

    @Override
    public GameModule getModule() {
        return new WarmUp();
    }

    @Override
    public List<Resource> getResources() {
        return List.of(Resource.sound(SOUND), Resource.tones("beep", Tone.of(Wave.SQUARE, 440, 100)));
    }

    @Override
    public void restart() {}

    @Override
    public void addTicks(long micros) {}

    @Override
    public List<Drawable> getDrawables() {
        return List.of(
                Rect.of(0, 0, 8, 8, Color.WHITE), Text.of("Arcade", 0, 0, Color.WHITE), Sprite.of(PICTURE, 0, 0));
    }
}
