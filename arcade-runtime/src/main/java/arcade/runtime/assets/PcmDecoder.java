package arcade.runtime.assets;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** Converts a WAV file's integer, float, µ-law or A-law samples to 16 bits. */
final class PcmDecoder {
    private PcmDecoder() {}

    /** Takes samples of so many bytes each, in the buffer's byte order. */
    static short[] decode(ByteBuffer data, int encoding, int width) throws IOException {
        short[] samples = new short[data.limit() / width];
        if (encoding == WavFile.PCM && width == 2) {
            data.asShortBuffer().get(samples);
        } else if (encoding == WavFile.FLOAT) {
            // The JDK would wrap a sample that is past full scale around, instead of clipping it.
            for (int i = 0; i < samples.length; i++) {
                float sample = width == 4 ? data.getFloat(4 * i) : (float) data.getDouble(8 * i);
                samples[i] = Resampler.toShort(32768 * sample);
            }
        } else {
            convert(data, encoding, width, samples);
        }
        return samples;
    }

    /** Each sample is converted by itself, so the rate and the channels do not matter here. */
    private static void convert(ByteBuffer data, int encoding, int width, short[] samples) throws IOException {
        AudioFormat.Encoding from = switch (encoding) {
            case WavFile.MU_LAW -> AudioFormat.Encoding.ULAW;
            case WavFile.A_LAW -> AudioFormat.Encoding.ALAW;
            default -> width == 1 ? AudioFormat.Encoding.PCM_UNSIGNED : AudioFormat.Encoding.PCM_SIGNED;
        };
        byte[] bytes = new byte[samples.length * width];
        data.get(0, bytes);
        AudioFormat stored = new AudioFormat(from, 1, 8 * width, 1, width, 1, data.order() == ByteOrder.BIG_ENDIAN);
        try (AudioInputStream pcm = AudioSystem.getAudioInputStream(
                new AudioFormat(1, 16, 1, true, false),
                new AudioInputStream(new ByteArrayInputStream(bytes), stored, samples.length))) {
            ByteBuffer.wrap(pcm.readAllBytes())
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asShortBuffer()
                    .get(samples);
        }
    }
}
