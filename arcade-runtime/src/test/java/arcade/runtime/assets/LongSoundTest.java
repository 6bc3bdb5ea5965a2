package arcade.runtime.assets;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Resource;
import arcade.api.Tone;
import arcade.api.Tune;
import arcade.api.Wave;
import arcade.runtime.wire.Reply;
import arcade.runtime.wire.ReplyCodec;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Sounds that are decoded or synthesised as they play. {@code music.ogg} is 5.2 s of notes and drum beats. */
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
    void aLongFileIsResampledAsItPlaysAndAShortOneAsItLoads(@TempDir Path folder) throws IOException {
        GameFolder game = new GameFolder(folder);
        game.load(Resource.sound("long"), file("music.ogg"));
        game.load(Resource.sound("short"), file("tone.ogg"));

        assertThat(game.assets.clip("long").frames()).isEqualTo(249_600);
        assertThat(((PcmClip) game.assets.clip("long")).rate()).isEqualTo(44_100);
        assertThat(((PcmClip) game.assets.clip("short")).rate()).isEqualTo(48_000);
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

    private static byte[] file(String name) throws IOException {
        try (InputStream in = LongSoundTest.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        }
    }
}
