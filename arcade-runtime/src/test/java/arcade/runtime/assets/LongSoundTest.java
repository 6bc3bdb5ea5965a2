package arcade.runtime.assets;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Resource;
import arcade.api.Tone;
import arcade.api.Tune;
import arcade.api.Wave;
import arcade.runtime.wire.Reply;
import arcade.runtime.wire.ReplyCodec;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Sounds that are decoded or synthesised as they play. {@code music.ogg} is 12 s of notes and drum beats. */
class LongSoundTest {
    static List<Clip> clips() {
        short[] noise = new short[20_000];
        for (int i = 0; i < noise.length; i++) {
            noise[i] = (short) (i * i * 31);
        }
        Tune siren = Tune.of(
                Tone.of(Wave.SAW, 400, 250).withSlideTo(700),
                Tone.of(Wave.SAW, 700, 250).withSlideTo(400));
        return List.of(
                new PcmClip(2, 11_025, noise),
                new PcmClip(1, 192_000, noise),
                new TuneClip(List.of(siren, Tune.of(Wave.PULSE, 31.7, "C4 - . E4 E4 G5"), Tune.of())));
    }

    @Test
    void aLongFileIsStreamedBlockByBlockWithTheSamplesOfTheWhole(@TempDir Path folder) throws IOException {
        GameFolder game = new GameFolder(folder);
        game.load(Resource.sound("long"), GameFolder.sample("music.ogg"));
        game.load(Resource.sound("whole"), cutFromALongerOne(GameFolder.sample("music.ogg")));
        byte[] message = send(game.assets.clip("long"));
        StreamedClip clip = (StreamedClip) receive(message);
        short[] whole = PcmClip.of(game.assets.clip("whole")).samples();
        assertThat(message).hasSizeLessThan(200_000);
        assertThat(clip.frames()).isEqualTo(12 * 48_000).isEqualTo(whole.length / 2);

        Clip.Reader reader = clip.open();
        for (int first : new int[] {0, 300_001, 100_000}) {
            short[] rest = new short[2 * (clip.frames() - first)];
            reader.seek(first);
            for (int at = 0, count; at < rest.length; at += 2 * count) {
                count = Math.min(reader.available(), (rest.length - at) / 2);
                reader.read(rest, at, count);
                game.supply("long", clip);
            }
            assertThat(Arrays.mismatch(rest, Arrays.copyOfRange(whole, 2 * first, whole.length)))
                    .isEqualTo(-1);
        }
    }

    /** {@code hum.mp3} is 11 s of 300 Hz at half of full scale, so its end meets its start. */
    @Test
    void aLongMp3IsStreamedAndLoopsWithoutAGap(@TempDir Path folder) throws IOException {
        GameFolder game = new GameFolder(folder).load(Resource.sound("hum.mp3"));
        PcmClip whole = game.whole("hum.mp3");

        assertThat(game.assets.clip("hum.mp3")).isInstanceOf(StreamedClip.class);
        assertThat(whole.frames()).isEqualTo(11 * 48_000);
        for (int i = 0; i < whole.frames(); i++) {
            double error = whole.samples()[i] / 32_768.0 - 0.5 * Math.sin(2 * Math.PI * 300 * i / 48_000);
            if (Math.abs(error) > 0.06) {
                throw new AssertionError("frame " + i + " is off by " + error);
            }
        }
    }

    @Test
    void aLoopCrossesToTheHost() {
        Loop loop = new Loop(10, 20);
        short[] opening = new short[StreamedClip.OPENING_BLOCKS * StreamedClip.BLOCK_FRAMES];

        assertThat(receive(send(new PcmClip(1, 8000, opening, loop))).loop()).isEqualTo(loop);
        assertThat(receive(send(new StreamedClip(1, 8000, 500_000, opening, loop)))
                        .loop())
                .isEqualTo(loop);
    }

    /** Returns a file whose pages count their frames from an earlier start, in which a seek goes astray. */
    private static byte[] cutFromALongerOne(byte[] ogg) {
        ByteBuffer file = ByteBuffer.wrap(ogg).order(ByteOrder.LITTLE_ENDIAN);
        for (int page = 0, end; page < ogg.length; page = end) {
            end = page + 27 + (ogg[page + 26] & 0xFF);
            for (int segment = end - 1; segment >= page + 27; segment--) {
                end += ogg[segment] & 0xFF;
            }
            long granule = file.getLong(page + 6);
            file.putLong(page + 6, granule > 0 ? granule + 100_000 : granule).putInt(page + 22, 0);
            file.putInt(page + 22, checksum(ogg, page, end));
        }
        return ogg;
    }

    private static int checksum(byte[] bytes, int from, int to) {
        int crc = 0;
        for (int i = from; i < to; i++) {
            crc ^= bytes[i] << 24;
            for (int bit = 0; bit < 8; bit++) {
                crc = (crc << 1) ^ (crc < 0 ? 0x04C11DB7 : 0);
            }
        }
        return crc;
    }

    @ParameterizedTest
    @MethodSource("clips")
    void inTheHostAnyPartIsAsInTheWholeSound(Clip clip) {
        short[] whole = PcmClip.of(clip).samples();
        Clip.Reader reader = receive(send(clip)).open();
        Random random = new Random(1);
        for (int round = 0; round < 100; round++) {
            int length = random.nextInt(1, 3000);
            int latest = clip.frames() - length;
            int first = round == 0 ? latest : round == 1 ? 0 : random.nextInt(latest);
            int split = random.nextInt(length);
            short[] part = new short[length * clip.channels()];
            reader.seek(first);
            reader.read(part, 0, split);
            reader.read(part, split * clip.channels(), length - split);

            assertThat(part)
                    .isEqualTo(Arrays.copyOfRange(whole, first * clip.channels(), (first + length) * clip.channels()));
        }
    }

    private static byte[] send(Clip clip) {
        return new ReplyCodec()
                .write(new Reply.Loaded(AssetKey.clip("a"), clip))
                .toByteArray();
    }

    private static Clip receive(byte[] message) {
        return (Clip) ((Reply.Loaded) new ReplyCodec().read(ByteBuffer.wrap(message))).asset();
    }
}
