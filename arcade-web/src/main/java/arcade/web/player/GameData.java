package arcade.web.player;

import arcade.api.Resource;
import arcade.core.replay.Replay;
import arcade.core.replay.ReplayFile;
import arcade.runtime.assets.Clip;
import arcade.runtime.assets.Loop;
import arcade.runtime.assets.Typeface;
import arcade.runtime.wire.In;
import arcade.runtime.wire.MediaCodec;
import arcade.runtime.wire.Out;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * What an exported page knows from the JVM.
 *
 * @param jar the digest of the game's JAR, for replays
 * @param checks runs that were played there, to compare this browser with
 * @param sounds by path, the sound files that the browser decodes
 * @param decoded by path, the sounds in formats that browsers lack
 */
public record GameData(
        String jar,
        List<Replay> checks,
        Map<String, SoundFile> sounds,
        Map<String, Clip> decoded,
        Map<String, FontFile> fonts) {
    /** A sound's length and loop, on which decoders do not quite agree. */
    public record SoundFile(int frames, Loop loop) {}

    /** A font's measures, on which a run can depend, and its characters by their code points. */
    public record FontFile(Typeface.Metrics metrics, Map<Integer, Glyph> glyphs) {}

    /** A character's advance and its {@linkplain Typeface#outline outline}, in the font's units. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Glyph(int advance, byte[] outline) {
        /** Keeps each point as its difference from the last. */
        public static Glyph of(int advance, List<int[]> outline) {
            Out out = new Out().number(outline.size());
            int[] last = new int[2];
            for (int[] segment : outline) {
                out.number(segment.length);
                for (int i = 0; i < segment.length; i++) {
                    out.number(segment[i] - last[i % 2]);
                    last[i % 2] = segment[i];
                }
            }
            return new Glyph(advance, out.toByteArray());
        }

        List<int[]> segments() {
            return In.read(ByteBuffer.wrap(outline), in -> {
                List<int[]> segments = new ArrayList<>();
                int[] last = new int[2];
                for (int left = in.count(); left > 0; left--) {
                    int[] segment = new int[in.count()];
                    for (int i = 0; i < segment.length; i++) {
                        last[i % 2] += in.integer();
                        segment[i] = last[i % 2];
                    }
                    segments.add(segment);
                }
                return segments;
            });
        }
    }

    public byte[] encode() {
        Out out = new Out().text(jar).number(checks.size());
        checks.forEach(replay -> out.bytes(ReplayFile.encode(replay)));
        write(
                out,
                sounds,
                sound -> out.number(sound.frames).number(sound.loop.start()).number(sound.loop.end()));
        write(out, decoded, clip -> MediaCodec.writeContent(out, clip));
        write(out, fonts, font -> write(out, font));
        return out.toByteArray();
    }

    private static <T> void write(Out out, Map<String, T> byPath, Consumer<T> writer) {
        out.number(byPath.size());
        byPath.forEach((path, value) -> {
            out.text(path);
            writer.accept(value);
        });
    }

    private static void write(Out out, FontFile font) {
        out.number(font.metrics.ascent()).number(font.metrics.lineHeight()).number(font.metrics.unitsPerEm());
        out.number(font.glyphs.size());
        int last = 0;
        for (Map.Entry<Integer, Glyph> glyph : font.glyphs.entrySet()) {
            out.number(glyph.getKey() - last).number(glyph.getValue().advance).bytes(glyph.getValue().outline);
            last = glyph.getKey();
        }
    }

    static GameData decode(byte[] bytes) {
        return In.read(ByteBuffer.wrap(bytes), in -> {
            String jar = in.text();
            List<Replay> checks = new ArrayList<>();
            for (int left = in.count(); left > 0; left--) {
                checks.add(ReplayFile.decode(in.bytes(), List.of()));
            }
            return new GameData(
                    jar,
                    checks,
                    read(in, () -> new SoundFile(in.integer(), new Loop(in.integer(), in.integer()))),
                    read(in, () -> (Clip) MediaCodec.readContent(in, Resource.Kind.SOUND)),
                    read(in, () -> readFont(in)));
        });
    }

    private static <T> Map<String, T> read(In in, Supplier<T> reader) {
        Map<String, T> byPath = new HashMap<>();
        for (int left = in.count(); left > 0; left--) {
            byPath.put(in.text(), reader.get());
        }
        return byPath;
    }

    private static FontFile readFont(In in) {
        Typeface.Metrics metrics = new Typeface.Metrics(in.integer(), in.integer(), in.integer());
        Map<Integer, Glyph> glyphs = new HashMap<>();
        int codePoint = 0;
        for (int left = in.count(); left > 0; left--) {
            codePoint += in.integer();
            glyphs.put(codePoint, new Glyph(in.integer(), in.bytes()));
        }
        return new FontFile(metrics, glyphs);
    }
}
