package arcade.web.player;

import arcade.api.Area;
import arcade.runtime.assets.Typeface;
import java.util.List;
import java.util.Objects;

/** A font whose outlines the browser fills. Browsers refuse many font files that the cabinet reads, and hint the rest. */
record BrowserTypeface(GameData.FontFile file) implements Typeface {
    @Override
    public Metrics metrics() {
        return file.metrics();
    }

    @Override
    public int advance(int codePoint) {
        GameData.Glyph glyph = file.glyphs().get(codePoint);
        return glyph == null ? NO_LETTER : glyph.advance();
    }

    @Override
    public List<int[]> outline(int codePoint) {
        return Objects.requireNonNull(file.glyphs().get(codePoint)).segments();
    }

    @Override
    public Coverage cover(int codePoint, float scale) {
        List<int[]> outline = outline(codePoint);
        Area box = boxAround(outline, scale);
        StringBuilder path = new StringBuilder();
        boolean begins = true;
        for (int[] segment : outline) {
            path.append(begins ? 'M' : "ZLQC".charAt(segment.length / 2));
            begins = segment.length == 0;
            for (int i = 0; i < segment.length; i += 2) {
                path.append(' ')
                        .append(segment[i] * scale - box.x())
                        .append(' ')
                        .append(-segment[i + 1] * scale - box.y());
            }
        }
        int[] alpha = outline.isEmpty()
                ? new int[0]
                : BrowserDecoders.Decoded.fill(path.toString(), box.width(), box.height());
        return new Coverage(box, i -> alpha[i]);
    }

    private static Area boxAround(List<int[]> outline, float scale) {
        int[] least = {Integer.MAX_VALUE, Integer.MAX_VALUE};
        int[] most = {Integer.MIN_VALUE, Integer.MIN_VALUE};
        for (int[] segment : outline) {
            for (int i = 0; i < segment.length; i++) {
                int pixel = (int) Math.floor(segment[i] * (i % 2 == 0 ? scale : -scale));
                least[i % 2] = Math.min(least[i % 2], pixel);
                most[i % 2] = Math.max(most[i % 2], pixel);
            }
        }
        return outline.isEmpty()
                ? Area.of(0, 0, 0, 0)
                : Area.of(least[0], least[1], most[0] - least[0] + 1, most[1] - least[1] + 1);
    }
}
