package arcade.bench.cabinet;

import static org.lwjgl.sdl.SDLBlendMode.SDL_BLENDMODE_BLEND;
import static org.lwjgl.sdl.SDLBlendMode.SDL_BLENDMODE_NONE;
import static org.lwjgl.sdl.SDLEvents.SDL_PumpEvents;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_FRAMEBUFFER_ACCELERATION;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_NO_SIGNAL_HANDLERS;
import static org.lwjgl.sdl.SDLHints.SDL_SetHint;
import static org.lwjgl.sdl.SDLInit.SDL_INIT_VIDEO;
import static org.lwjgl.sdl.SDLInit.SDL_Init;
import static org.lwjgl.sdl.SDLPixels.SDL_PIXELFORMAT_ARGB8888;
import static org.lwjgl.sdl.SDLPixels.SDL_PIXELFORMAT_XRGB8888;
import static org.lwjgl.sdl.SDLRender.SDL_CreateRenderer;
import static org.lwjgl.sdl.SDLRender.SDL_CreateTexture;
import static org.lwjgl.sdl.SDLRender.SDL_RenderClear;
import static org.lwjgl.sdl.SDLRender.SDL_RenderFillRect;
import static org.lwjgl.sdl.SDLRender.SDL_RenderPresent;
import static org.lwjgl.sdl.SDLRender.SDL_RenderTexture;
import static org.lwjgl.sdl.SDLRender.SDL_SetRenderDrawColor;
import static org.lwjgl.sdl.SDLRender.SDL_SetRenderTarget;
import static org.lwjgl.sdl.SDLRender.SDL_SetTextureBlendMode;
import static org.lwjgl.sdl.SDLRender.SDL_SetTextureScaleMode;
import static org.lwjgl.sdl.SDLRender.SDL_TEXTUREACCESS_STREAMING;
import static org.lwjgl.sdl.SDLRender.SDL_TEXTUREACCESS_TARGET;
import static org.lwjgl.sdl.SDLRender.SDL_UpdateTexture;
import static org.lwjgl.sdl.SDLSurface.SDL_SCALEMODE_NEAREST;
import static org.lwjgl.sdl.SDLVideo.SDL_CreateWindow;

import arcade.bench.scenes.Atlas;
import arcade.bench.scenes.Beacon;
import arcade.bench.scenes.World;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.lwjgl.BufferUtils;
import org.lwjgl.sdl.SDL_FRect;
import org.lwjgl.sdl.SDL_Texture;

/** A scene in SDL's own software renderer, unpaced. A small one is drawn at its own size and enlarged once. */
final class SdlScene {
    private final World world;
    private final long renderer;
    private final SDL_Texture opaque;
    private final SDL_Texture blended;
    private final SDL_Texture small;
    private final SDL_FRect from = SDL_FRect.create();
    private final SDL_FRect to = SDL_FRect.create();

    /** Takes a scene's name. */
    public static void main(String[] arguments) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_Init(SDL_INIT_VIDEO);
        SdlScene scene = new SdlScene(World.named(arguments[0]));
        while (true) {
            scene.frame();
        }
    }

    private SdlScene(World world) {
        this.world = world;
        renderer = SDL_CreateRenderer(SDL_CreateWindow("SDL", World.WINDOW_WIDTH, World.WINDOW_HEIGHT, 0), "software");
        opaque = atlas(SDL_PIXELFORMAT_XRGB8888, SDL_BLENDMODE_NONE);
        blended = atlas(SDL_PIXELFORMAT_ARGB8888, SDL_BLENDMODE_BLEND);
        small = texture(SDL_PIXELFORMAT_XRGB8888, SDL_TEXTUREACCESS_TARGET, world.width, world.height);
    }

    private SDL_Texture texture(int format, int access, int width, int height) {
        SDL_Texture texture = Objects.requireNonNull(SDL_CreateTexture(renderer, format, access, width, height));
        SDL_SetTextureScaleMode(texture, SDL_SCALEMODE_NEAREST);
        return texture;
    }

    private SDL_Texture atlas(int format, int blending) {
        ByteBuffer pixels = BufferUtils.createByteBuffer(Atlas.WIDTH * Atlas.HEIGHT * Integer.BYTES);
        pixels.asIntBuffer().put(Atlas.argb());
        SDL_Texture texture = texture(format, SDL_TEXTUREACCESS_STREAMING, Atlas.WIDTH, Atlas.HEIGHT);
        SDL_UpdateTexture(texture, null, pixels, Atlas.WIDTH * Integer.BYTES);
        SDL_SetTextureBlendMode(texture, blending);
        return texture;
    }

    private void frame() {
        SDL_PumpEvents();
        world.step();
        if (world.width < World.WINDOW_WIDTH) {
            SDL_SetRenderTarget(renderer, small);
            draw();
            SDL_SetRenderTarget(renderer, null);
            SDL_RenderTexture(renderer, small, null, null);
        } else {
            draw();
        }
        SDL_RenderPresent(renderer);
    }

    private void draw() {
        choose(0);
        SDL_RenderClear(renderer);
        for (int i = 0; i < world.tiles.length; i++) {
            from.set(world.tiles[i] * Atlas.TILE, Atlas.TILES_TOP, Atlas.TILE, Atlas.TILE);
            copy(
                    opaque,
                    World.TILES_LEFT + i % World.COLUMNS * Atlas.TILE,
                    World.TILES_TOP + i / World.COLUMNS * Atlas.TILE);
        }
        for (int i = 0; i < world.x.length; i++) {
            from.set(i % Atlas.SPRITES * Atlas.SPRITE, 0, Atlas.SPRITE, Atlas.SPRITE);
            copy(blended, world.x[i], world.y[i]);
        }
        String text = world.text();
        for (int i = 0; i < text.length(); i++) {
            from.set(Atlas.letterLeft(text.charAt(i)), Atlas.LETTERS_TOP, Atlas.LETTER_WIDTH, Atlas.LETTER_HEIGHT);
            copy(blended, World.TEXT_LEFT + i * Atlas.LETTER_WIDTH, 0);
        }
        for (int square = 0; square < 2; square++) {
            choose(world.beacon(square));
            SDL_RenderFillRect(renderer, to.set(square * Beacon.SIDE, 0, Beacon.SIDE, Beacon.SIDE));
        }
    }

    private void choose(int rgb) {
        SDL_SetRenderDrawColor(renderer, (byte) (rgb >> 16), (byte) (rgb >> 8), (byte) rgb, (byte) 0xFF);
    }

    private void copy(SDL_Texture texture, int x, int y) {
        SDL_RenderTexture(renderer, texture, from, to.set(x, y, from.w(), from.h()));
    }
}
