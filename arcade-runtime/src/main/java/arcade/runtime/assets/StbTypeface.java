package arcade.runtime.assets;

import arcade.api.Area;
import arcade.api.Pixels;
import arcade.api.Resource;
import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.stb.STBTTFontinfo;
import org.lwjgl.stb.STBTTVertex;
import org.lwjgl.stb.STBTruetype;

/** A TrueType file, or the first font of a collection, from which letters are drawn as they are needed. */
final class StbTypeface implements Typeface {
    private final String path;

    /** stb keeps pointers into this. */
    private final ByteBuffer file;

    private final STBTTFontinfo font;
    private final Metrics metrics;
    private final Budget budget;

    StbTypeface(String path, ByteBuffer file, Budget budget) throws IOException {
        Format.of(file, Resource.Kind.FONT);
        int start = Format.matches(file, 0, "ttcf????????????") ? file.getInt(12) : 0;
        checkTables(file, start);
        Natives.loadStb();
        this.path = path;
        this.file = file;
        this.budget = budget;
        font = STBTTFontinfo.create();
        if (!STBTruetype.stbtt_InitFont(font, file, start)) {
            throw Format.TRUETYPE.broken("it lacks outlines or a Unicode character map");
        }
        int[] above = {0};
        int[] below = {0};
        STBTruetype.stbtt_GetFontVMetrics(font, above, below, new int[1]);
        int unitsPerEm = Math.round(1 / STBTruetype.stbtt_ScaleForMappingEmToPixels(font, 1));
        metrics = new Metrics(above[0], above[0] - below[0], unitsPerEm);
        if (metrics.lineHeight() <= 0) {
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

    @Override
    public Metrics metrics() {
        return metrics;
    }

    @Override
    public int advance(int codePoint) {
        try {
            int glyph = STBTruetype.stbtt_FindGlyphIndex(font, codePoint);
            if (glyph == 0) {
                return NO_LETTER;
            }
            int[] advance = {0};
            STBTruetype.stbtt_GetGlyphHMetrics(font, glyph, advance, new int[1]);
            return advance[0];
        } finally {
            Reference.reachabilityFence(file);
        }
    }

    @Override
    public List<int[]> outline(int codePoint) {
        List<int[]> outline = new ArrayList<>();
        STBTTVertex.Buffer shape;
        try {
            shape = STBTruetype.stbtt_GetCodepointShape(font, codePoint);
        } finally {
            Reference.reachabilityFence(file);
        }
        if (shape != null) {
            for (STBTTVertex to : shape) {
                if (to.type() == STBTruetype.STBTT_vmove && !outline.isEmpty()) {
                    outline.add(new int[0]);
                }
                outline.add(
                        switch (to.type()) {
                            case STBTruetype.STBTT_vcurve -> new int[] {to.cx(), to.cy(), to.x(), to.y()};
                            case STBTruetype.STBTT_vcubic ->
                                new int[] {to.cx(), to.cy(), to.cx1(), to.cy1(), to.x(), to.y()};
                            default -> new int[] {to.x(), to.y()};
                        });
            }
            STBTruetype.stbtt_FreeShape(font, shape);
        }
        return outline;
    }

    @Override
    public Coverage cover(int codePoint, float scale) throws IOException {
        try {
            int[] left = {0};
            int[] top = {0};
            int[] right = {0};
            int[] bottom = {0};
            STBTruetype.stbtt_GetCodepointBitmapBox(font, codePoint, scale, scale, left, top, right, bottom);
            int width = right[0] - left[0];
            int height = bottom[0] - top[0];
            if (width < 0 || height < 0 || width > Pixels.MAX_SIDE || height > Pixels.MAX_SIDE) {
                throw Format.TRUETYPE.broken("it has a letter of " + width + "x" + height + " pixels");
            }
            budget.check(path, 4L * width * height);
            ByteBuffer alpha = ByteBuffer.allocateDirect(width * height);
            if (alpha.hasRemaining()) {
                STBTruetype.stbtt_MakeCodepointBitmap(font, alpha, width, height, width, scale, scale, codePoint);
            }
            return new Coverage(Area.of(left[0], top[0], width, height), i -> alpha.get(i) & 0xFF);
        } finally {
            Reference.reachabilityFence(file);
        }
    }
}
