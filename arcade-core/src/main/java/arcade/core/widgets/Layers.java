package arcade.core.widgets;

import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Header;
import arcade.api.Pixels;
import arcade.api.Rect;
import arcade.api.Sprite;
import arcade.core.screens.Banners;
import arcade.core.screens.Dialog;
import arcade.core.screens.MenuLayout;
import arcade.core.screens.View;
import arcade.core.screens.Words;
import arcade.runtime.assets.AssetKey;
import arcade.runtime.assets.Assets;
import arcade.runtime.assets.Picture;
import arcade.runtime.render.EffectFilter;
import arcade.runtime.render.Rasteriser;
import arcade.runtime.render.Scene;
import arcade.runtime.render.Thumbnail;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lays the cabinet's drawables over a game's. */
public final class Layers {
    /** A shorter wait than this shows only what was there before. */
    public static final int LOADING_DELAY_STEPS = 20;

    private static final int LOADING_WIDTH = 44;
    private static final String BACKDROP = "cabinet:backdrop";

    private final Assets assets;
    private EffectFilter effects = EffectFilter.ALL;
    private @Nullable Scene fitted;
    private String cancelLabel = "Esc";
    private final Sprite backdrop = Sprite.of(BACKDROP, 0, 0);

    public Layers(Assets assets) {
        this.assets = assets;
    }

    /** Sets the filter for scenes that become one picture here, and so lose their marks. */
    public void setEffects(EffectFilter effects) {
        this.effects = effects;
        fitted = null;
    }

    /** Sets the name of the key or button that cancels a wait. */
    public void setCancelLabel(String label) {
        cancelLabel = label;
    }

    public static Scene over(Scene scene, List<Drawable> top) {
        List<Drawable> both = new ArrayList<>(scene.drawables());
        both.addAll(top);
        return new Scene(scene.width(), scene.height(), both, scene.assets());
    }

    /** Lays a wait that has lasted some steps over a scene. {@code fraction} is negative if progress is not known. */
    public Scene loading(Scene before, String title, int steps, double fraction) {
        if (steps < LOADING_DELAY_STEPS) {
            return before;
        }
        String progress = fraction < 0
                ? Words.pad("● ".repeat(1 + steps / 10 % 5), 10)
                : Banners.bar(fraction, LOADING_WIDTH - 8);
        List<Dialog.Note> notes = List.of(new Dialog.Note(progress, Color.CYAN));
        return screenOver(
                before,
                new Dialog(title, Color.CYAN, LOADING_WIDTH, notes, List.of(), cancelLabel + " cancels").draw(0, 0));
    }

    /** Lays a screen of the default size over a scene of any size, or over the top of an upright one of the cabinet's. */
    public Scene screenOver(Scene scene, View screen) {
        if (scene.assets() == assets && scene.height() == MenuLayout.UPRIGHT.height()) {
            Rect below = Rect.of(
                    0, Header.DEFAULT_HEIGHT, scene.width(), scene.height() - Header.DEFAULT_HEIGHT, Dialog.DIMMING);
            return over(over(scene, List.of(below)), screen.drawables());
        }
        return over(atDefaultSize(scene), screen.drawables());
    }

    /** Enlarges a scene that is too small for a bar or a keyboard to be laid over it. */
    public Scene roomy(Scene scene) {
        return scene.width() < Header.DEFAULT_WIDTH / 2 || scene.height() < Header.DEFAULT_HEIGHT / 3
                ? atDefaultSize(scene)
                : scene;
    }

    private Scene atDefaultSize(Scene scene) {
        if (scene.width() == Header.DEFAULT_WIDTH && scene.height() == Header.DEFAULT_HEIGHT) {
            return scene;
        }
        if (fitted == null
                || fitted.assets() != scene.assets()
                || !fitted.drawables().equals(scene.drawables())) {
            fitted = scene;
            Pixels picture =
                    letterbox(Rasteriser.draw(effects.apply(scene)), Header.DEFAULT_WIDTH, Header.DEFAULT_HEIGHT);
            assets.put(AssetKey.picture(BACKDROP), Picture.of(picture));
        }
        return new Scene(Header.DEFAULT_WIDTH, Header.DEFAULT_HEIGHT, List.of(backdrop), assets);
    }

    /** Frees the picture that stood for a game behind a screen. No scene that has it may be shown again. */
    public void dropBackdrop() {
        if (assets.picture(BACKDROP) != null) {
            fitted = null;
            assets.remove(AssetKey.picture(BACKDROP));
        }
    }

    /** Returns a picture of exactly this size, with another as large as fits in its middle. */
    public static Pixels letterbox(Pixels picture, int width, int height) {
        int fitWidth = Math.max(1, Math.min(width, picture.width() * height / picture.height()));
        int fitHeight = Math.max(1, Math.min(height, picture.height() * width / picture.width()));
        Pixels small = Thumbnail.of(picture, fitWidth, fitHeight);
        if (fitWidth == width && fitHeight == height) {
            return small;
        }
        int[] argb = new int[width * height];
        for (int y = 0; y < fitHeight; y++) {
            int to = (y + (height - fitHeight) / 2) * width + (width - fitWidth) / 2;
            System.arraycopy(small.argb(), y * fitWidth, argb, to, fitWidth);
        }
        return Pixels.of(width, height, argb);
    }
}
