package arcade.runtime.assets;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;

/** Decodes WAV files of integer, float, µ-law or A-law samples. */
final class WavDecoder {
    private static final int PCM = 1;
    private static final int FLOAT = 3;
    private static final int A_LAW = 6;
    private static final int MU_LAW = 7;
    private static final int EXTENSIBLE = 0xFFFE;

    /** A program that writes to a pipe cannot know the length, and announces at least this much. */
    private static final long UNKNOWN_LENGTH = 0x7FFF_0000L;

    private WavDecoder() {}

    static Clip decode(String path, ByteBuffer file, Budget budget) throws IOException {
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
        ShortBuffer samples = Resampler.allocate(path, frames, channels, rate, budget);
        if (encoding == PCM && width == 2) {
            samples.put(0, data.asShortBuffer(), 0, samples.limit());
        } else {
            for (int i = 0; i < samples.limit(); i++) {
                samples.put(i, sample(data, i * width, encoding, width));
            }
        }
        return Resampler.toClip(samples, channels, rate);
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

    private static short sample(ByteBuffer data, int at, int encoding, int width) {
        return switch (encoding) {
            case FLOAT -> Resampler.toShort(32768 * (width == 4 ? data.getFloat(at) : (float) data.getDouble(at)));
            case MU_LAW -> muLaw(~data.get(at));
            case A_LAW -> aLaw(data.get(at) ^ 0x55);
            default -> width == 1 ? (short) ((data.get(at) ^ 0x80) << 8) : data.getShort(at + width - 2);
        };
    }

    private static short muLaw(int code) {
        int magnitude = ((((code & 15) << 3) + 132) << ((code >> 4) & 7)) - 132;
        return (short) ((code & 0x80) == 0 ? magnitude : -magnitude);
    }

    private static short aLaw(int code) {
        int exponent = (code >> 4) & 7;
        int mantissa = ((code & 15) << 4) + 8;
        int magnitude = exponent == 0 ? mantissa : (mantissa + 256) << (exponent - 1);
        return (short) ((code & 0x80) == 0 ? -magnitude : magnitude);
    }
}
