package arcade.bench.gdx;

import arcade.bench.scenes.Atlas;
import arcade.bench.scenes.Beacon;
import arcade.bench.scenes.World;
import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.SpriteCache;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.utils.ScreenUtils;

/**
 * A scene in libGDX at its best: one texture, tiles in a {@link SpriteCache} without blending, the largest {@link
 * SpriteBatch} that is needed, no depth buffer and no audio.
 */
public final class GdxScene {
    private static final int LARGEST_BATCH = 8191;

    private final World world;
    private final Texture atlas = atlas();
    private final TextureRegion region = new TextureRegion(atlas);
    private final SpriteBatch batch;
    private final SpriteCache cache;

    /** Takes a scene's name and the frames a second, or 0 for as many as can be drawn. */
    public static void main(String[] arguments) {
        Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
        configuration.setWindowedMode(World.WINDOW_WIDTH, World.WINDOW_HEIGHT);
        configuration.setWindowPosition(0, 0);
        configuration.setBackBufferConfig(8, 8, 8, 0, 0, 0, 0);
        configuration.useVsync(false);
        configuration.setForegroundFPS(Integer.parseInt(arguments[1]));
        configuration.disableAudio(true);
        new Lwjgl3Application(new Listener(World.named(arguments[0])), configuration);
    }

    private static final class Listener extends ApplicationAdapter {
        private final World world;
        private Runnable frame = () -> {};

        Listener(World world) {
            this.world = world;
        }

        @Override
        public void create() {
            frame = new GdxScene(world)::frame;
        }

        @Override
        public void render() {
            frame.run();
        }
    }

    private GdxScene(World world) {
        this.world = world;
        Matrix4 downwards = new Matrix4().setToOrtho(0, world.width, world.height, 0, 0, 1);
        batch = new SpriteBatch(Math.min(LARGEST_BATCH, world.x.length + 32));
        batch.setProjectionMatrix(downwards);
        cache = new SpriteCache(Math.max(1, world.tiles.length), true);
        cache.setProjectionMatrix(downwards);
        if (world.tiles.length > 0) {
            cache.beginCache();
            cacheTiles();
        }
    }

    private static Texture atlas() {
        Pixmap pixmap = new Pixmap(Atlas.WIDTH, Atlas.HEIGHT, Pixmap.Format.RGBA8888);
        pixmap.setBlending(Pixmap.Blending.None);
        int[] argb = Atlas.argb();
        for (int i = 0; i < argb.length; i++) {
            pixmap.drawPixel(i % Atlas.WIDTH, i / Atlas.WIDTH, Integer.rotateLeft(argb[i], 8));
        }
        return new Texture(pixmap);
    }

    private void cacheTiles() {
        for (int i = 0; i < world.tiles.length; i++) {
            cache.add(
                    part(world.tiles[i] * Atlas.TILE, Atlas.TILES_TOP, Atlas.TILE, Atlas.TILE),
                    World.TILES_LEFT + i % World.COLUMNS * Atlas.TILE,
                    World.TILES_TOP + Math.floorDiv(i, World.COLUMNS) * Atlas.TILE);
        }
        cache.endCache();
    }

    private TextureRegion part(int left, int top, int width, int height) {
        region.setRegion(left, top + height, width, -height);
        return region;
    }

    private void frame() {
        if (Gdx.input.isKeyJustPressed(Input.Keys.SPACE)) {
            world.press();
        }
        if (world.step()) {
            cache.beginCache(0);
            cacheTiles();
        }
        ScreenUtils.clear(0, 0, 0, 1);
        if (world.tiles.length > 0) {
            cache.begin();
            cache.draw(0);
            cache.end();
        }
        batch.begin();
        for (int i = 0; i < world.x.length; i++) {
            batch.draw(part(i % Atlas.SPRITES * Atlas.SPRITE, 0, Atlas.SPRITE, Atlas.SPRITE), world.x[i], world.y[i]);
        }
        String text = world.text();
        for (int i = 0; i < text.length(); i++) {
            batch.draw(
                    part(Atlas.letterLeft(text.charAt(i)), Atlas.LETTERS_TOP, Atlas.LETTER_WIDTH, Atlas.LETTER_HEIGHT),
                    World.TEXT_LEFT + i * Atlas.LETTER_WIDTH,
                    0);
        }
        batch.end();
        drawBeacon();
    }

    private void drawBeacon() {
        int side = Beacon.SIDE * World.WINDOW_WIDTH / world.width;
        Gdx.gl.glEnable(GL20.GL_SCISSOR_TEST);
        for (int square = 0; square < 2; square++) {
            int rgb = world.beacon(square);
            Gdx.gl.glScissor(square * side, World.WINDOW_HEIGHT - side, side, side);
            ScreenUtils.clear((rgb >> 16) / 255f, (rgb >> 8 & 0xFF) / 255f, (rgb & 0xFF) / 255f, 1);
        }
        Gdx.gl.glDisable(GL20.GL_SCISSOR_TEST);
    }
}
