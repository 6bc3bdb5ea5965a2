package arcade.runtime.assets;

import arcade.api.Pixels;
import arcade.api.Resource;
import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.stb.STBTTFontinfo;
import org.lwjgl.stb.STBTruetype;

/** A TrueType file, or the first font of a collection, from which letters are drawn as they are needed. */
final class Typeface {
    private final String path;

    /** stb keeps pointers into this. */
    private final ByteBuffer file;

    private final STBTTFontinfo font;
    private final int ascent;
    private final int lineHeight;

    Typeface(String path, ByteBuffer file) throws IOException {
        Format.of(file, Resource.Kind.FONT);
        int start = Format.matches(file, 0, "ttcf????????????") ? file.getInt(12) : 0;
        checkTables(file, start);
        Natives.loadStb();
        this.path = path;
        this.file = file;
        font = STBTTFontinfo.create();
        if (!STBTruetype.stbtt_InitFont(font, file, start)) {
            throw Format.TRUETYPE.broken("it lacks outlines or a Unicode character map");
        }
        int[] above = {0};
        int[] below = {0};
        STBTruetype.stbtt_GetFontVMetrics(font, above, below, new int[1]);
        ascent = above[0];
        lineHeight = above[0] - below[0];
        if (lineHeight <= 0) {
            throw Format.TRUETYPE.broken("its lines have no height");
        }
    }

    /** stb follows a font's offsets without looking where the file ends. */
    private static void checkTables(ByteBuffer file, int start) throws IOException {
        if (start < 0 || file.limit() - start < 12 || file.limit() - start < 12 + 16 * file.getChar(start + 4)) {
            throw Format.TRUETYPE.cutShort();
        }
        for (int table = 0; table < file.getChar(start + 4); table++) {
            long offset = Integer.toUnsignedLong(file.getInt(start + 20 + 16 * table));
            long length = Integer.toUnsignedLong(file.getInt(start + 24 + 16 * table));
            if (offset + length > file.limit()) {
                throw Format.TRUETYPE.cutShort();
            }
        }
    }

    /**
     * Returns a character for lines of this height, or null if the font does not have it.
     *
     * @param grid the pixels to the em of a pixel font, or 0 for a font whose letters fill the line
     */
    @Nullable
    Letter draw(int size, int grid, int codePoint, Budget budget) throws IOException {
        try {
            int glyph = STBTruetype.stbtt_FindGlyphIndex(font, codePoint);
            if (glyph == 0) {
                return null;
            } else if (grid == 0) {
                float scale = (float) size / lineHeight;
                return draw(glyph, scale, Math.round(ascent * scale), false, budget);
            }
            boolean sharp = size >= grid;
            float scale = STBTruetype.stbtt_ScaleForMappingEmToPixels(font, sharp ? size - size % grid : size);
            return draw(glyph, scale, Math.round(ascent * scale + (size - lineHeight * scale) / 2), sharp, budget);
        } finally {
            Reference.reachabilityFence(file);
        }
    }

    /** Outlines are a little off a grid that does not divide the em. Strokes that are far off it must not vanish. */
    private static int snapped(int alpha) {
        return alpha < 32 ? 0 : alpha > 223 ? 255 : alpha;
    }

    private Letter draw(int glyph, float scale, int baseline, boolean sharp, Budget budget) throws IOException {
        int[] advance = {0};
        int[] left = {0};
        int[] top = {0};
        int[] right = {0};
        int[] bottom = {0};
        STBTruetype.stbtt_GetGlyphHMetrics(font, glyph, advance, new int[1]);
        STBTruetype.stbtt_GetGlyphBitmapBox(font, glyph, scale, scale, left, top, right, bottom);
        int width = right[0] - left[0];
        int height = bottom[0] - top[0];
        if (width < 0 || height < 0 || width > Pixels.MAX_SIDE || height > Pixels.MAX_SIDE) {
            throw Format.TRUETYPE.broken("it has a letter of " + width + "x" + height + " pixels");
        }
        budget.check(path, 4L * width * height);
        int[] argb = new int[width * height];
        if (argb.length > 0) {
            ByteBuffer coverage = ByteBuffer.allocateDirect(argb.length);
            STBTruetype.stbtt_MakeGlyphBitmap(font, coverage, width, height, width, scale, scale, glyph);
            for (int i = 0; i < argb.length; i++) {
                int alpha = coverage.get(i) & 0xFF;
                argb[i] = ((sharp ? snapped(alpha) : alpha) << 24) | 0xFFFFFF;
            }
        }
        return new Letter(Pixels.of(width, height, argb), left[0], baseline + top[0], Math.round(advance[0] * scale));
    }
}
