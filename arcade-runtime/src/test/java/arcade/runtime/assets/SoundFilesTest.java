package arcade.runtime.assets;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import arcade.api.Resource;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SoundFilesTest {
    private GameFolder game;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        game = new GameFolder(folder);
    }

    @ParameterizedTest
    @CsvSource({
        "1, 8, 1, 8000, false", "1, 8, 2, 11025, false", "1, 16, 1, 22050, false", "1, 16, 2, 48000, false",
        "1, 24, 1, 44100, false", "1, 24, 2, 96000, true", "1, 32, 2, 192000, false", "3, 32, 1, 12345, false",
        "3, 32, 2, 44100, true", "3, 64, 1, 48000, false"
    })
    void aWavKeepsItsPitchLengthAndSides(int encoding, int bits, int channels, int rate, boolean extensible)
            throws IOException {
        int frames = rate / 5;
        ByteBuffer data = ByteBuffer.allocate(frames * channels * bits / 8);
        for (int i = 0; i < frames * channels; i++) {
            double value =
                    0.5 * Math.sin(2 * Math.PI * (440 + 220 * (i % channels)) * Math.floorDiv(i, channels) / rate);
            long code = encoding == 1
                    ? Math.round(value * (1L << (bits - 1))) + (bits == 8 ? 128 : 0)
                    : bits == 32 ? Float.floatToIntBits((float) value) : Double.doubleToLongBits(value);
            data.put(ByteBuffer.allocate(8).putLong(Long.reverseBytes(code)).array(), 0, bits / 8);
        }
        PcmClip clip = clip(wav(encoding, bits, channels, rate, extensible, data.array()));

        assertThat(clip.channels()).isEqualTo(channels);
        assertThat(clip.frames()).isEqualTo(9600);
        assertThat(Spectrum.amplitude(clip, 0, 440)).isCloseTo(0.5, within(0.005));
        assertThat(Spectrum.amplitude(clip, channels - 1, 220 + 220 * channels)).isCloseTo(0.5, within(0.005));
    }

    @ParameterizedTest
    @CsvSource({"6, ALAW", "7, ULAW"})
    void everyCompandedCodeDecodesAsInTheJdk(int encoding, String name) throws IOException {
        byte[] codes = new byte[256];
        for (int i = 0; i < codes.length; i++) {
            codes[i] = (byte) i;
        }
        AudioFormat format = new AudioFormat(new AudioFormat.Encoding(name), 48_000, 8, 1, 1, 48_000, false);
        AudioInputStream pcm = AudioSystem.getAudioInputStream(
                new AudioFormat(48_000, 16, 1, true, true),
                new AudioInputStream(new ByteArrayInputStream(codes), format, codes.length));
        short[] expected = new short[256];
        ByteBuffer.wrap(pcm.readAllBytes()).asShortBuffer().get(expected);

        assertThat(clip(wav(encoding, 8, 1, 48_000, false, codes)).samples()).isEqualTo(expected);
    }

    @Test
    void floatsPastFullScaleDoNotWrapAround() throws IOException {
        byte[] data = new byte[12];
        little(data).putFloat(1.5f).putFloat(-9).putFloat(Float.NaN);

        assertThat(clip(wav(3, 32, 1, 48_000, false, data)).samples()).containsExactly(32767, -32768, 0);
    }

    @Test
    void aWavThatWasWrittenToAPipePlaysToItsEnd() throws IOException {
        byte[] wav = wav(1, 16, 1, 48_000, false, new byte[200]);
        ByteBuffer.wrap(wav).putInt(wav.length - 204, -1);

        assertThat(clip(wav).frames()).isEqualTo(100);
    }

    @Test
    void aSeamlessLoopStaysSeamlessAtAnotherRate() {
        PcmClip clip = cosine(300, 22_050);

        // The wave's own curvature is 25.
        assertThat(Spectrum.sharpestCorner(clip)).isLessThan(250);
    }

    @Test
    void changingTheRateAddsNoTonesOfItsOwn() {
        assertThat(Spectrum.amplitude(cosine(2000, 8000), 0, 6000)).isLessThan(0.001);
        assertThat(Spectrum.amplitude(cosine(40_000, 96_000), 0, 8000)).isLessThan(0.001);
    }

    @Test
    void oggVorbisKeepsItsPitchLengthAndSides() throws IOException {
        PcmClip clip = clip(ogg());

        assertThat(clip.frames()).isEqualTo(24_000);
        assertThat(Spectrum.amplitude(clip, 0, 440)).isCloseTo(0.5, within(0.05));
        assertThat(Spectrum.amplitude(clip, 1, 660)).isCloseTo(0.5, within(0.05));
    }

    @Test
    void adpcmKeepsItsPitchAndLength() throws IOException {
        PcmClip clip = clip(GameFolder.sample("ima.wav"));

        assertThat(clip.frames()).isEqualTo(24_000);
        assertThat(Spectrum.amplitude(clip, 0, 440)).isGreaterThan(0.3);
        assertThat(Spectrum.amplitude(clip, 0, 550)).isLessThan(0.01);
    }

    @Test
    void oggVorbisInFivePointOneIsRefusedInsteadOfPlayingAsNoise() throws IOException {
        assertThat(game.refusal(Resource.sound("a"), GameFolder.sample("surround.ogg")))
                .contains("5.1", "stereo");
    }

    @Test
    void sixChannelsAreMixedDownWithoutTheLowFrequencyOne() throws IOException {
        byte[] data = new byte[6 * 12];
        for (int channel = 0; channel < 6; channel++) {
            little(data).putShort(14 * channel, (short) 24_142);
        }

        assertThat(clip(wav(1, 16, 6, 48_000, true, data)).samples())
                .containsExactly(10_000, 0, 0, 10_000, 7071, 7071, 0, 0, 7071, 0, 0, 7071);
    }

    @Test
    void chainedOggStreamsPlayOneAfterTheOther() throws IOException {
        byte[] second = GameFolder.sample("intro.ogg");
        PcmClip clip = clip(ByteBuffer.allocate(ogg().length + second.length)
                .put(ogg())
                .put(second)
                .array());

        assertThat(clip.frames()).isEqualTo(24_000 + 48_000);
        assertThat(Spectrum.amplitude(clip, 1, 660)).isGreaterThan(0.05);
        assertThat(Spectrum.amplitude(clip, 1, 900)).isGreaterThan(0.05);
    }

    @Test
    void namesWhatIsWrongWithAFile() throws IOException {
        byte[] data = new byte[600];
        byte[] ogg = ogg();
        assertThat(game.refusal(Resource.sound("a"), wav(0x31, 0, 1, 8000, false, data)))
                .contains("GSM");
        assertThat(game.refusal(Resource.sound("b"), Arrays.copyOf(GameFolder.sample("hum.mp3"), 20_000)))
                .contains("MP3", "cut short");
        assertThat(game.refusal(Resource.sound("c"), wav(1, 16, 1, 0, false, data)))
                .contains("rate is 0");
        assertThat(game.refusal(Resource.sound("d"), Arrays.copyOf(wav(1, 16, 1, 8000, false, data), 300)))
                .contains("cut short");
        assertThat(game.refusal(Resource.sound("e"), Arrays.copyOf(ogg, ogg.length - 100)))
                .contains("cut short");
        assertThat(game.refusal(Resource.sound("f"), "ID3 and so on".getBytes(US_ASCII)))
                .contains("MP3");
        System.arraycopy("OpusHead".getBytes(US_ASCII), 0, ogg, 28, 8);
        assertThat(game.refusal(Resource.sound("g"), ogg)).contains("Opus");
    }

    @Test
    void aSmallFileThatWouldLastOverAnHourIsRefused() throws IOException {
        byte[] ogg = ogg();
        little(ogg).putInt(40, 1); // the rate

        assertThat(game.refusal(Resource.sound("slow.wav"), wav(1, 8, 1, 1, false, new byte[100_000])))
                .contains("100000 seconds", "an hour");
        assertThat(game.refusal(Resource.sound("slow.ogg"), ogg)).contains("an hour");
    }

    private PcmClip clip(byte[] file) throws IOException {
        game.load(Resource.sound("sound"), file);
        assertThat(game.problems).isEmpty();
        return (PcmClip) game.assets.clip("sound");
    }

    private static PcmClip cosine(double hertz, int rate) {
        short[] samples = new short[rate / 10];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = (short) (16_000 * Math.cos(2 * Math.PI * hertz * i / rate));
        }
        return PcmClip.of(new PcmClip(1, rate, samples));
    }

    /** Half a second at 44.1 kHz and half of full scale: 440 Hz on the left and 660 Hz on the right. */
    private static byte[] ogg() throws IOException {
        return GameFolder.sample("tone.ogg");
    }

    /** Returns a WAV file that has a chunk of odd length before its data, as editors leave them. */
    private static byte[] wav(int encoding, int bits, int channels, int rate, boolean extensible, byte[] data) {
        int formatBytes = extensible ? 40 : 16;
        byte[] bytes = new byte[40 + formatBytes + data.length];
        ByteBuffer file = little(bytes);
        file.put("RIFF".getBytes(US_ASCII)).putInt(file.limit() - 8);
        file.put("WAVEfmt ".getBytes(US_ASCII)).putInt(formatBytes);
        file.putShort((short) (extensible ? 0xFFFE : encoding))
                .putShort((short) channels)
                .putInt(rate);
        file.putInt(rate * channels * bits / 8)
                .putShort((short) (channels * bits / 8))
                .putShort((short) bits);
        if (extensible) {
            file.putShort((short) 22)
                    .putShort((short) bits)
                    .putInt(0)
                    .putInt(encoding)
                    .put(new byte[12]);
        }
        file.put("note".getBytes(US_ASCII)).putInt(3).putInt(0);
        file.put("data".getBytes(US_ASCII)).putInt(data.length).put(data);
        return bytes;
    }

    private static ByteBuffer little(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
