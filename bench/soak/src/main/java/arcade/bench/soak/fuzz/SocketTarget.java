package arcade.bench.soak.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import arcade.api.Area;
import arcade.api.Button;
import arcade.api.Circle;
import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Frame;
import arcade.api.Glyph;
import arcade.api.Group;
import arcade.api.Header;
import arcade.api.Line;
import arcade.api.Option;
import arcade.api.Pixels;
import arcade.api.Plugin;
import arcade.api.Polygon;
import arcade.api.Rect;
import arcade.api.Sound;
import arcade.api.Sprite;
import arcade.api.Text;
import arcade.api.TileMap;
import arcade.runtime.assets.AssetKey;
import arcade.runtime.assets.Assets;
import arcade.runtime.assets.Letter;
import arcade.runtime.assets.PcmClip;
import arcade.runtime.assets.Picture;
import arcade.runtime.audio.Cue;
import arcade.runtime.audio.Mixer;
import arcade.runtime.audio.Soundtrack;
import arcade.runtime.plugin.FaultReport;
import arcade.runtime.plugin.Inspection;
import arcade.runtime.render.Frames;
import arcade.runtime.render.Rasteriser;
import arcade.runtime.render.Scene;
import arcade.runtime.step.BrokenContract;
import arcade.runtime.step.FrameLimits;
import arcade.runtime.wire.MalformedData;
import arcade.runtime.wire.PictureCodec;
import arcade.runtime.wire.Reply;
import arcade.runtime.wire.ReplyCodec;
import arcade.runtime.wire.Request;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;

/** Whatever comes over a game's socket is refused with a reason, or else can be painted, mixed and kept for rewinding. */
public final class SocketTarget {
    private final ReplyCodec codec = new ReplyCodec();
    private final Assets assets = new Assets();
    private final Frames frames = new Frames();
    private final Soundtrack soundtrack = new Soundtrack(assets);
    private final Mixer mixer = new Mixer();

    private long steps;

    private SocketTarget() {
        mixer.follow(soundtrack);
    }

    /** Returns conversations that between them hold every kind of reply, drawable and asset. */
    public static List<byte[]> seeds() {
        Pixels pixels = Pixels.of(2, 2, new int[] {-1, 0, 0x80FF0000, -1});
        Reply picture = new Reply.Loaded(AssetKey.picture("p"), new Picture(pixels, 1, 2));
        Reply clip = new Reply.Loaded(AssetKey.clip("c"), new PcmClip(2, new short[] {1, -9, 30_000, 4}));
        Reply letter = new Reply.Loaded(AssetKey.letter("f", 12, 'a'), new Letter(pixels, 0, 1, 3));
        Sprite sprite = Sprite.of("p", 3, 4).withFrame(1);
        Drawable turned =
                sprite.withScale(2, 3).withRotation(30).withFlip(true, false).withTint(Color.RED);
        Drawable map =
                TileMap.of(1, 1, 2, List.of(sprite), new int[] {0, -1, 0, 0}).withTileSize(4, 4);
        Drawable group = Group.of(map, Circle.of(1, 1, 9, Color.RED).withOutline(1))
                .withOffset(2, 2)
                .withClip(Area.of(0, 0, 30, 30));
        Drawable rect = Rect.of(1, 2, 30, 40, Color.RED).withGlyph(Glyph.of("#", Color.RED));
        Drawable line = Line.of(0, 0, 50, 20, Color.RED).withThickness(3);
        Drawable polygon = Polygon.of(Color.RED, 0, 0, 40, 5, 9, 30);
        Text text = Text.of("a\né", 5, 5, Color.RED);
        Header header = Header.game(Plugin.MAGIC, "g", "G")
                .withControl("Go", Button.A)
                .withDemo("d", 1)
                .withOption(Option.FULLSCREEN)
                .withLatchedDirections();
        return List.of(
                conversation(picture, progress(1, List.of(), sprite, turned), progress(2, List.of(), sprite, group)),
                conversation(
                        progress(1, List.of(), rect, line, polygon, group),
                        progress(2, List.of(), rect, polygon, line, group)),
                conversation(letter, progress(1, List.of(), text.withScale(2), text.withFont("f", 12))),
                conversation(
                        clip,
                        progress(
                                1,
                                List.of(
                                        Sound.loop("c").withPitch(2),
                                        Sound.play("c").withPan(1))),
                        progress(2, List.of(Sound.stop("c")))),
                conversation(
                        new Reply.Inspected(new Inspection(List.of(new Inspection.Found("G", header)), List.of("no"))),
                        new Reply.Problem("gone"),
                        new Reply.Fault(new FaultReport(FaultReport.Kind.OTHER, "threw", "here", "at"), 1, 2)));
    }

    private static Reply progress(long steps, List<Sound> sounds, Drawable... drawables) {
        List<Cue> cues = sounds.stream().map(sound -> new Cue(steps - 1, sound)).toList();
        return new Reply.Progress(steps, 7, false, 9, false, 5, List.of(), cues, Map.of("k", "v"), List.of(drawables));
    }

    private static byte[] conversation(Reply... replies) {
        ReplyCodec writer = new ReplyCodec();
        StringJoiner all = new StringJoiner("<>");
        for (Reply reply : replies) {
            all.add(new String(writer.write(reply).toByteArray(), ISO_8859_1));
        }
        return all.toString().getBytes(ISO_8859_1);
    }

    public static void fuzzerTestOneInput(byte[] data) {
        accepts(data);
    }

    /** Takes messages that are split by a mark, which survives a mutation better than a length would. */
    public static boolean accepts(byte[] data) {
        SocketTarget host = new SocketTarget();
        try {
            for (String message : new String(data, ISO_8859_1).split("<>", -1)) {
                host.take(host.codec.read(ByteBuffer.wrap(message.getBytes(ISO_8859_1))));
            }
            return true;
        } catch (MalformedData | BrokenContract refused) {
            return false;
        }
    }

    private void take(Reply reply) {
        if (reply instanceof Reply.Loaded loaded) {
            assets.put(loaded.key(), loaded.asset());
        } else if (reply instanceof Reply.Progress progress
                && progress.steps() > steps
                && progress.steps() <= steps + Request.Advance.MAX_STEPS) {
            steps = progress.steps();
            soundtrack.advance(steps, progress.cues());
            mixer.read(new short[2 * Soundtrack.STEP_FRAMES]);
            paint(Objects.requireNonNullElse(progress.drawables(), List.of()));
        }
    }

    private void paint(List<Drawable> drawables) {
        Scene scene = new Scene(64, 48, drawables, assets);
        FrameLimits.checkPainting(scene);
        Frame frame = frames.next(scene, List.of(), false);
        if (!Arrays.equals(frame.pixels().argb(), Rasteriser.draw(scene).argb())) {
            throw new AssertionError("painting the changes gave another picture than painting it all");
        }
        for (Drawable drawable : drawables) {
            frame.bounds(drawable);
            frame.pixels(drawable);
        }
        if (!PictureCodec.unpack(PictureCodec.pack(drawables)).equals(drawables)) {
            throw new AssertionError("the picture that is kept for rewinding differs");
        }
    }
}
