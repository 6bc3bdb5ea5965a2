package arcade.runtime.stream;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Action;
import arcade.api.Bitmap;
import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Event;
import arcade.api.Key;
import arcade.api.PadButton;
import arcade.api.Pixels;
import arcade.api.Sound;
import arcade.api.Sprite;
import arcade.api.Text;
import arcade.api.Tune;
import arcade.api.Wave;
import arcade.runtime.assets.AssetKey;
import arcade.runtime.assets.Assets;
import arcade.runtime.assets.PcmClip;
import arcade.runtime.assets.Picture;
import arcade.runtime.assets.StreamedClip;
import arcade.runtime.assets.TuneClip;
import arcade.runtime.audio.Cue;
import arcade.runtime.audio.Mixer;
import arcade.runtime.audio.MixerClock;
import arcade.runtime.audio.Soundtrack;
import arcade.runtime.render.Rasteriser;
import arcade.runtime.render.Scene;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class StreamTest {
    private static final long STEP_NANOS = 1_000_000_000 / 60;

    private long now;
    private final Assets assets = new Assets();
    private final Mixer cabinet = new Mixer();
    private final Mixer speaker = new Mixer();
    private final StreamReader viewer = new StreamReader(speaker);
    private StreamSender sender = connect();

    private StreamSender connect() {
        StreamSender opened = new StreamSender(() -> now);
        opened.receive(viewer.connect().encode());
        return opened;
    }

    /** Sends a frame that the viewer does not answer, and returns the bytes that it took. */
    private int send(Scene scene) {
        now += STEP_NANOS;
        sender.offer(new ViewerFrame(scene, false, List.of(), false, cabinet.settings(), List.of()));
        Optional<byte[]> message = sender.poll();
        message.ifPresent(viewer::read);
        return message.map(bytes -> bytes.length).orElse(0);
    }

    private int show(Scene scene) {
        int bytes = send(scene);
        viewer.report().ifPresent(report -> sender.receive(report.encode()));
        return bytes;
    }

    private Scene scene(Assets of, Drawable... drawables) {
        return new Scene(256, 256, List.of(drawables), of);
    }

    private static Pixels noise(int side, long seed) {
        return Pixels.of(side, side, new Random(seed).ints((long) side * side).toArray());
    }

    private void assertShown(Scene scene) {
        assertThat(Rasteriser.draw(viewer.scene()).argb())
                .isEqualTo(Rasteriser.draw(scene).argb());
    }

    @Test
    void anAssetIsSentOnceWhateverGameOrConnectionNeedsItAndAStillPictureCostsNothing() {
        Sprite ship = Sprite.of("ship", 3, 3);
        assets.put(AssetKey.picture("ship"), Picture.of(noise(64, 1)));
        assets.put(AssetKey.picture("unused"), Picture.of(noise(256, 2)));
        Assets reloaded = new Assets();
        reloaded.put(AssetKey.picture("ship"), Picture.of(noise(64, 1)));
        Assets other = new Assets();
        other.put(AssetKey.picture("ship"), Picture.of(noise(64, 3)));

        assertThat(show(scene(assets, ship))).isBetween(16_000, 17_000);
        assertThat(show(scene(assets, ship))).isZero();
        for (Assets next : List.of(other, new Assets())) {
            show(scene(next, ship));
            assertShown(scene(next, ship));
        }
        assertThat(show(scene(reloaded, ship))).isLessThan(100);
        sender = connect();
        assertThat(show(scene(assets, ship))).isLessThan(100);
        assertShown(scene(assets, ship));
    }

    @Test
    void bitmapsAndReplacedPicturesTravelAsTheirDifferences() {
        Random random = new Random(5);
        int[] argb = noise(128, 4).argb();
        for (int frame = 0; frame < 40; frame++) {
            argb = argb.clone();
            for (int i = random.nextInt(6); i > 0; i--) {
                argb[
                                List.of(0, argb.length - 1, random.nextInt(argb.length), random.nextInt(20))
                                        .get(i % 4)] =
                        random.nextInt();
            }
            assets.put(AssetKey.picture("preview"), Picture.of(Pixels.of(128, 128, argb)));
            Scene scene = scene(assets, Sprite.of("preview", 0, 0), Bitmap.of(128, frame, Pixels.of(128, 128, argb)));
            int bytes = show(scene);
            assertShown(scene);
            assertThat(bytes).isLessThan(frame == 0 ? 140_000 : 400);
        }
    }

    @Test
    void smallAndLargePicturesInAnyOrderArriveWhole() {
        Random random = new Random(3);
        for (int frame = 0; frame < 100; frame++) {
            int side = 1 + random.nextInt(130);
            int[] argb = random.ints((long) side * side, 0, 1 << random.nextInt(1, 31))
                    .toArray();
            Scene scene = scene(assets, Bitmap.of(0, 0, Pixels.of(side, side, argb)));
            now += 60 * STEP_NANOS;
            show(scene);
            assertThat(viewer.scene().drawables()).as("frame %d", frame).isEqualTo(scene.drawables());
        }
    }

    @Test
    void picturesAreDroppedAboveAMegabyteASecondAndTheLastOneStillComes() {
        long bytes = 0;
        Scene last = scene(assets);
        for (int frame = 0; frame < 120; frame++) {
            last = scene(assets, Bitmap.of(0, 0, noise(128, frame)));
            bytes += show(last);
        }
        assertThat(bytes).isBetween(1_900_000L, 2_200_000L);
        for (int frame = 0; frame < 5; frame++) {
            show(last);
        }
        assertShown(last);
    }

    @Test
    void aViewerThatIsBehindMissesPicturesButHearsExactlyWhatTheCabinetWould() {
        assets.put(AssetKey.clip("tune"), new TuneClip(List.of(Tune.of(Wave.SAW, 200, "C4 E4 G4 - C5"))));
        assets.put(AssetKey.clip("shot"), new PcmClip(1, 22_050, new short[] {900, -4000, 7000, 50, 12_000}));
        Soundtrack soundtrack = new Soundtrack(assets);
        cabinet.follow(soundtrack);
        Random random = new Random(6);
        short[] expected = new short[2 * Soundtrack.STEP_FRAMES];
        short[] heard = new short[expected.length];
        Set<List<Drawable>> pictures = new HashSet<>();
        int loudFrames = 0;
        for (int step = 0; step < 200; step++) {
            Sound sound = List.of(Sound.loop("tune"), Sound.play("tune"), Sound.play("shot"), Sound.stop("tune"))
                    .get(random.nextInt(4))
                    .withPitch(0.5 + random.nextInt(3));
            soundtrack.advance(step + 1, random.nextInt(4) == 0 ? List.of(new Cue(step, sound)) : List.of());
            cabinet.setPaused(step / 10 == 7);
            cabinet.setVolume(step < 100 ? 1 : 0.3);
            send(scene(assets, Text.of("" + step, 0, 0, Color.WHITE)));
            pictures.add(viewer.scene().drawables());

            MixerClock.read(cabinet, expected, now);
            MixerClock.read(speaker, heard, now);
            assertThat(heard).as("step %d", step).isEqualTo(expected);
            loudFrames += heard[100] != 0 ? 1 : 0;
        }
        assertThat(pictures).hasSize(StreamSender.MAX_UNSHOWN);
        assertThat(loudFrames).isGreaterThan(50);
    }

    @Test
    void aViewerFetchesTheBlocksOfALongSoundAsItComesToThem() {
        int frames = StreamedClip.BLOCK_FRAMES;
        StreamedClip music = new StreamedClip(1, 48_000, 40 * frames, new short[3 * frames], null);
        assets.put(AssetKey.clip("music"), music);
        Soundtrack soundtrack = new Soundtrack(assets);
        cabinet.follow(soundtrack);
        short[] block = new short[frames];
        Arrays.fill(block, (short) 1000);
        short[] heard = new short[2 * Soundtrack.STEP_FRAMES];
        for (int step = 0; step < 200; step++) {
            soundtrack.advance(step + 1, step == 0 ? List.of(new Cue(0, Sound.play("music"))) : List.of());
            show(scene(assets));
            music.takeWanted().ifPresent(number -> music.supply(number, block));
            MixerClock.read(speaker, heard, now);
            if (step * Soundtrack.STEP_FRAMES > 3 * frames) {
                assertThat(heard).as("step %d", step).containsOnly((short) 1000);
            }
        }
    }

    @Test
    void aViewerCanSendInputAndNothingElse() {
        List<Event> events = List.of(
                Event.key(Key.F2, Action.REPEAT).withModifiers(true, false, true),
                Event.text("é"),
                Event.mouseWheel(-2, 5, 6),
                Event.padConnected(3, "stick"),
                Event.padButton(3, PadButton.BACK, false),
                Event.padDisconnected(3),
                Event.focus(false));
        byte[] valid = new ViewerMessage(9, events, List.of(new ViewerMessage.Block(1, -1)), List.of()).encode();
        assertThat(sender.receive(valid)).isEqualTo(events);

        Random random = new Random(7);
        int refused = 0;
        for (int i = 0; i < 2000; i++) {
            byte[] damaged = valid.clone();
            damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
            try {
                assertThat(sender.receive(damaged)).doesNotContain(Event.close());
                show(scene(assets));
            } catch (IllegalArgumentException e) {
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(1000);
    }
}
