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

    /** A font's measures, on which a run can depend. It has an advance, in the font's units, for each of its characters. */
    public record FontFile(Typeface.Metrics metrics, Map<Integer, Integer> advances) {}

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
        out.number(font.advances.size());
        int last = 0;
        for (Map.Entry<Integer, Integer> advance : font.advances.entrySet()) {
            out.number(advance.getKey() - last).number(advance.getValue());
            last = advance.getKey();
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
        Map<Integer, Integer> advances = new HashMap<>();
        int codePoint = 0;
        for (int left = in.count(); left > 0; left--) {
            codePoint += in.integer();
            advances.put(codePoint, in.integer());
        }
        return new FontFile(metrics, advances);
    }
}
