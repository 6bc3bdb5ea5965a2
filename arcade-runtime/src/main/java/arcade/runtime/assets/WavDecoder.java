package arcade.runtime.assets;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/**
 * Decodes WAV files of integer, float, µ-law or A-law samples. The JDK's own reader would neither name an encoding that it
 * lacks nor notice that a file is cut short.
 */
final class WavDecoder {
    private static final int PCM = 1;
    private static final int FLOAT = 3;
    private static final int A_LAW = 6;
    private static final int MU_LAW = 7;
    private static final int EXTENSIBLE = 0xFFFE;

    /** A program that writes to a pipe cannot know the length, and announces at least this much. */
    private static final long UNKNOWN_LENGTH = 0x7FFF_0000L;

    private WavDecoder() {}

    static PcmClip decode(String path, ByteBuffer file, Budget budget) throws IOException {
        ByteBuffer format = chunk(file, "fmt ");
        if (format.limit() < 16) {
            throw Format.WAV.cutShort();
        }
        int tag = format.getChar(0);
        int encoding = tag == EXTENSIBLE && format.limit() >= 26 ? format.getChar(24) : tag;
        int channels = format.getChar(2);
        int rate = format.getInt(4);
        int width = (format.getChar(14) + 7) / 8;
        checkEncoding(encoding, width);
        if (channels != 1 && channels != 2) {
            throw new IOException("it has " + channels + " channels, but a WAV file must be mono or stereo");
        }
        ByteBuffer data = chunk(file, "data");
        int frames = data.limit() / (width * channels);
        budget.check(path, 2L * channels * frames);
        ShortBuffer samples = ShortBuffer.allocate(channels * frames);
        if (encoding == PCM && width == 2) {
            samples.put(0, data.asShortBuffer(), 0, samples.limit());
        } else if (encoding == FLOAT) {
            // The JDK would wrap a sample that is past full scale around, instead of clipping it.
            for (int i = 0; i < samples.limit(); i++) {
                samples.put(
                        i,
                        Resampler.toShort(32768 * (width == 4 ? data.getFloat(4 * i) : (float) data.getDouble(8 * i))));
            }
        } else {
            samples.put(0, toPcm(data, encoding, width, samples.limit()), 0, samples.limit());
        }
        return new PcmClip(channels, rate, samples.array());
    }

    private static ByteBuffer chunk(ByteBuffer file, String name) throws IOException {
        file.order(ByteOrder.LITTLE_ENDIAN);
        for (int at = 12; file.limit() - at >= 8; ) {
            long size = Integer.toUnsignedLong(file.getInt(at + 4));
            int room = file.limit() - at - 8;
            if (size > room && size < UNKNOWN_LENGTH) {
                throw Format.WAV.cutShort();
            }
            int length = (int) Math.min(size, room);
            if (Format.matches(file, at, name)) {
                return file.slice(at + 8, length).order(ByteOrder.LITTLE_ENDIAN);
            }
            at += 8 + length + (length & 1);
        }
        throw Format.WAV.broken("it has no \"" + name.strip() + "\" chunk");
    }

    private static void checkEncoding(int encoding, int width) throws IOException {
        String refused = switch (encoding) {
            case PCM -> width >= 1 && width <= 4 ? "" : 8 * width + "-bit PCM";
            case FLOAT -> width == 4 || width == 8 ? "" : 8 * width + "-bit float";
            case A_LAW, MU_LAW -> width == 1 ? "" : 8 * width + "-bit G.711";
            case 0x02, 0x11 -> "ADPCM";
            case 0x31 -> "GSM";
            case 0x50, 0x55 -> "MP3";
            default -> "number " + encoding;
        };
        if (!refused.isEmpty()) {
            throw new IOException(
                    "its encoding is " + refused + ", but a WAV file must hold PCM, float, µ-law or A-law");
        }
    }

    /** Each sample is converted by itself, so the rate and the channels do not matter here. */
    private static ShortBuffer toPcm(ByteBuffer data, int encoding, int width, int count) throws IOException {
        AudioFormat.Encoding from = switch (encoding) {
            case MU_LAW -> AudioFormat.Encoding.ULAW;
            case A_LAW -> AudioFormat.Encoding.ALAW;
            default -> width == 1 ? AudioFormat.Encoding.PCM_UNSIGNED : AudioFormat.Encoding.PCM_SIGNED;
        };
        byte[] bytes = new byte[count * width];
        data.get(0, bytes);
        AudioFormat stored = new AudioFormat(from, 1, 8 * width, 1, width, 1, false);
        try (AudioInputStream pcm = AudioSystem.getAudioInputStream(
                new AudioFormat(1, 16, 1, true, false),
                new AudioInputStream(new ByteArrayInputStream(bytes), stored, count))) {
            return ByteBuffer.wrap(pcm.readAllBytes())
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asShortBuffer();
        }
    }
}
