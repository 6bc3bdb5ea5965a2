package arcade.display.sdl;

import static org.lwjgl.sdl.SDLBlendMode.SDL_BLENDMODE_MOD;
import static org.lwjgl.sdl.SDLBlendMode.SDL_BLENDMODE_NONE;
import static org.lwjgl.sdl.SDLPixels.SDL_PIXELFORMAT_XRGB8888;
import static org.lwjgl.sdl.SDLRender.SDL_CreateTexture;
import static org.lwjgl.sdl.SDLRender.SDL_DestroyRenderer;
import static org.lwjgl.sdl.SDLRender.SDL_DestroyTexture;
import static org.lwjgl.sdl.SDLRender.SDL_GetRenderOutputSize;
import static org.lwjgl.sdl.SDLRender.SDL_GetRendererName;
import static org.lwjgl.sdl.SDLRender.SDL_LockTexture;
import static org.lwjgl.sdl.SDLRender.SDL_RenderClear;
import static org.lwjgl.sdl.SDLRender.SDL_RenderPresent;
import static org.lwjgl.sdl.SDLRender.SDL_RenderTexture;
import static org.lwjgl.sdl.SDLRender.SDL_SOFTWARE_RENDERER;
import static org.lwjgl.sdl.SDLRender.SDL_SetRenderDrawColor;
import static org.lwjgl.sdl.SDLRender.SDL_SetRenderVSync;
import static org.lwjgl.sdl.SDLRender.SDL_SetTextureBlendMode;
import static org.lwjgl.sdl.SDLRender.SDL_SetTextureScaleMode;
import static org.lwjgl.sdl.SDLRender.SDL_TEXTUREACCESS_STREAMING;
import static org.lwjgl.sdl.SDLRender.SDL_UnlockTexture;
import static org.lwjgl.sdl.SDLRender.nSDL_CreateRenderer;
import static org.lwjgl.sdl.SDLSurface.SDL_SCALEMODE_NEAREST;
import static org.lwjgl.sdl.SDLSurface.SDL_SCALEMODE_PIXELART;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memCopy;

import arcade.api.Area;
import arcade.api.Pixels;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.sdl.SDL_FRect;
import org.lwjgl.sdl.SDL_Rect;
import org.lwjgl.sdl.SDL_Texture;
import org.lwjgl.system.MemoryStack;

/** Streams the game's pixels into a texture, which the GPU scales and shows in step with the monitor. */
final class TextureScreen implements Screen {
    private final long renderer;
    private Area picture = Area.of(0, 0, 0, 0);
    private @Nullable SDL_Texture texture;

    /** One column with the brightness of each row, by which the picture is multiplied. */
    private @Nullable SDL_Texture scanlines;

    private TextureScreen(long renderer) {
        this.renderer = renderer;
    }

    /** Returns nothing if no graphics driver serves the window. */
    static @Nullable TextureScreen open(long window) {
        long renderer = nSDL_CreateRenderer(window, NULL);
        if (renderer == NULL) {
            return null;
        }
        if (SDL_SOFTWARE_RENDERER.equals(SDL_GetRendererName(renderer))) {
            SDL_DestroyRenderer(renderer);
            return null;
        }
        SDL_SetRenderVSync(renderer, 1);
        SDL_SetRenderDrawColor(renderer, (byte) 0, (byte) 0, (byte) 0, (byte) 0xFF);
        return new TextureScreen(renderer);
    }

    @Override
    public Size size() {
        try (MemoryStack stack = stackPush()) {
            IntBuffer width = stack.ints(0);
            IntBuffer height = stack.ints(0);
            SDL_GetRenderOutputSize(renderer, width, height);
            return new Size(Math.max(1, width.get(0)), Math.max(1, height.get(0)));
        }
    }

    @Override
    public void reset(Layout layout, Pixels source) {
        dropTextures();
        picture = layout.picture();
        boolean whole = picture.width() % source.width() == 0 && picture.height() % source.height() == 0;
        int scaleMode = whole ? SDL_SCALEMODE_NEAREST : SDL_SCALEMODE_PIXELART;
        texture = create(source.argb(), layout.source(), scaleMode, SDL_BLENDMODE_NONE);
        if (layout.hasScanlines()) {
            int[] grays = new int[picture.height()];
            for (int y = 0; y < grays.length; y++) {
                grays[y] = layout.brightness(y) * 0xFF / Layout.FULL * 0x010101;
            }
            scanlines = create(grays, new Size(1, grays.length), SDL_SCALEMODE_NEAREST, SDL_BLENDMODE_MOD);
        }
        draw();
    }

    @Override
    public void update(Pixels source, List<Area> damage) {
        // One transfer of the rows that changed costs a driver less than many small ones.
        int top = source.height();
        int bottom = 0;
        for (Area area : damage) {
            top = Math.min(top, area.y());
            bottom = Math.max(bottom, area.y() + area.height());
        }
        upload(source.argb(), Area.of(0, top, source.width(), bottom - top), Objects.requireNonNull(texture));
        draw();
    }

    private SDL_Texture create(int[] pixels, Size size, int scaleMode, int blendMode) {
        SDL_Texture created = Sdl.check(SDL_CreateTexture(
                renderer, SDL_PIXELFORMAT_XRGB8888, SDL_TEXTUREACCESS_STREAMING, size.width(), size.height()));
        SDL_SetTextureScaleMode(created, scaleMode);
        SDL_SetTextureBlendMode(created, blendMode);
        upload(pixels, size.area(), created);
        return created;
    }

    private static void upload(int[] pixels, Area rows, SDL_Texture target) {
        try (MemoryStack stack = stackPush()) {
            PointerBuffer memory = stack.mallocPointer(1);
            IntBuffer pitch = stack.mallocInt(1);
            // This fails while the device is lost; SDL reports its return, and all is then drawn anew.
            if (SDL_LockTexture(target, Sdl.set(SDL_Rect.malloc(stack), rows), memory, pitch)) {
                for (int y = 0; y < rows.height(); y++) {
                    long row = memory.get(0) + (long) y * pitch.get(0);
                    memCopy(pixels, row, (rows.y() + y) * rows.width(), rows.width());
                }
                SDL_UnlockTexture(target);
            }
        }
    }

    private void draw() {
        try (MemoryStack stack = stackPush()) {
            SDL_FRect target = SDL_FRect.malloc(stack).set(picture.x(), picture.y(), picture.width(), picture.height());
            SDL_RenderClear(renderer);
            SDL_RenderTexture(renderer, Objects.requireNonNull(texture), null, target);
            if (scanlines != null) {
                SDL_RenderTexture(renderer, scanlines, null, target);
            }
            SDL_RenderPresent(renderer);
        }
    }

    private void dropTextures() {
        if (texture != null) {
            SDL_DestroyTexture(texture);
            texture = null;
        }
        if (scanlines != null) {
            SDL_DestroyTexture(scanlines);
            scanlines = null;
        }
    }

    @Override
    public void close() {
        dropTextures();
        SDL_DestroyRenderer(renderer);
    }
}
