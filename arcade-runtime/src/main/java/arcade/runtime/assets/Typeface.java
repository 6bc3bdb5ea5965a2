package arcade.runtime.assets;

import arcade.api.Pixels;
import arcade.api.Resource;
import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.stb.STBTTFontinfo;
import org.lwjgl.stb.STBTruetype;

/** A TrueType file, from which letters are drawn as they are needed. */
final class Typeface {
    private final String path;

    /** stb keeps pointers into this. */
    private final ByteBuffer file;

    private final STBTTFontinfo font;
    private final int ascent;
    private final int lineHeight;

    Typeface(String path, ByteBuffer file) throws IOException {
        Format.of(file, Resource.Kind.FONT);
        checkTables(file);
        Stb.load();
        this.path = path;
        this.file = file;
        font = STBTTFontinfo.create();
        if (!STBTruetype.stbtt_InitFont(font, file)) {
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
    private static void checkTables(ByteBuffer file) throws IOException {
        if (file.limit() < 12 || file.limit() < 12 + 16 * file.getChar(4)) {
            throw Format.TRUETYPE.cutShort();
        }
        for (int table = 0; table < file.getChar(4); table++) {
            long offset = Integer.toUnsignedLong(file.getInt(20 + 16 * table));
            long length = Integer.toUnsignedLong(file.getInt(24 + 16 * table));
            if (offset + length > file.limit()) {
                throw Format.TRUETYPE.cutShort();
            }
        }
    }

    /** Returns a character for lines of this height, or null if the font does not have it. */
    @Nullable
    Letter draw(int size, int codePoint, Budget budget) throws IOException {
        try {
            int glyph = STBTruetype.stbtt_FindGlyphIndex(font, codePoint);
            return glyph == 0 ? null : draw(glyph, (float) size / lineHeight, budget);
        } finally {
            Reference.reachabilityFence(file);
        }
    }

    private Letter draw(int glyph, float scale, Budget budget) throws IOException {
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
                argb[i] = (coverage.get(i) << 24) | 0xFFFFFF;
            }
        }
        int baseline = Math.round(ascent * scale);
        return new Letter(Pixels.of(width, height, argb), left[0], baseline + top[0], Math.round(advance[0] * scale));
    }
}
