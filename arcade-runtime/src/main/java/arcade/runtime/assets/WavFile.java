package arcade.runtime.assets;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A WAV file as a list of blocks, each of which decodes by itself. The JDK's own reader would neither name an encoding
 * that it lacks nor notice that a file is cut short.
 */
final class WavFile implements SoundSource {
    static final int PCM = 1;
    static final int FLOAT = 3;
    static final int A_LAW = 6;
    static final int MU_LAW = 7;
    private static final int MS_ADPCM = 2;
    private static final int IMA_ADPCM = 0x11;
    private static final int MP3 = 0x55;
    private static final int EXTENSIBLE = 0xFFFE;

    /** A program that writes to a pipe cannot know the length, and announces at least this much. */
    private static final long UNKNOWN_LENGTH = 0x7FFF_0000L;

    private final ByteBuffer format;
    private final ByteBuffer data;
    private final int encoding;
    private final int channels;
    private final int blockBytes;
    private final int blockFrames;
    private final long frames;

    private WavFile(ByteBuffer file, ByteBuffer format, int encoding) throws IOException {
        this.format = format;
        this.encoding = encoding;
        channels = format.getChar(2);
        int bits = format.getChar(14);
        checkEncoding(encoding, bits);
        data = required(file, "data");
        blockBytes = isAdpcm() ? format.getChar(12) : channels * ((bits + 7) / 8);
        if (channels == 0) {
            throw Format.WAV.broken("it has no channels");
        }
        blockFrames = isAdpcm() ? adpcmFrames(blockBytes) : 1;
        if (blockFrames == 0) {
            throw Format.WAV.broken("its blocks have no room for sound");
        }
        long stored = (long) (data.limit() / blockBytes) * blockFrames;
        frames = isAdpcm() ? withoutPadding(file, stored + adpcmFrames(data.limit() % blockBytes)) : stored;
    }

    /** Returns the file's sound in mono or stereo. */
    static SoundSource open(ByteBuffer file) throws IOException {
        file.order(Format.matches(file, 0, "RIFX") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        ByteBuffer format = required(file, "fmt ");
        if (format.limit() < 16) {
            throw Format.WAV.cutShort();
        }
        boolean extensible = format.getChar(0) == EXTENSIBLE && format.limit() >= 26;
        int encoding = format.getChar(extensible ? 24 : 0);
        return encoding == MP3
                ? new Mp3File(required(file, "data").order(ByteOrder.BIG_ENDIAN))
                : Downmix.ofWav(new WavFile(file, format, encoding), extensible ? format.getInt(20) : 0);
    }

    private boolean isAdpcm() {
        return encoding == MS_ADPCM || encoding == IMA_ADPCM;
    }

    /** A block begins with one whole frame in IMA's encoding and two in Microsoft's. The rest take four bits a sample. */
    private int adpcmFrames(int bytes) {
        int rest = bytes - (encoding == IMA_ADPCM ? 4 : 7) * channels;
        return rest < 0 ? 0 : encoding == IMA_ADPCM ? 1 + rest / (4 * channels) * 8 : 2 + 2 * rest / channels;
    }

    /** The encoder fills the last block up, and may note the true length. */
    private long withoutPadding(ByteBuffer file, long stored) throws IOException {
        ByteBuffer fact = chunk(file, "fact");
        long noted = fact == null || fact.limit() < 4 ? stored : fact.getInt(0);
        return noted < stored && noted > stored - blockFrames ? noted : stored;
    }

    private static ByteBuffer required(ByteBuffer file, String name) throws IOException {
        ByteBuffer chunk = chunk(file, name);
        if (chunk == null) {
            throw Format.WAV.broken("it has no \"" + name.strip() + "\" chunk");
        }
        return chunk;
    }

    private static @Nullable ByteBuffer chunk(ByteBuffer file, String name) throws IOException {
        for (int at = 12; file.limit() - at >= 8; ) {
            long size = Integer.toUnsignedLong(file.getInt(at + 4));
            if (size >= UNKNOWN_LENGTH && Format.matches(file, 12, "ds64????????????????????") && file.getInt(28) > 0) {
                // RF64 keeps the length of the data there.
                size = file.getInt(28);
            }
            int room = file.limit() - at - 8;
            if (size > room && size < UNKNOWN_LENGTH) {
                throw Format.WAV.cutShort();
            }
            int length = (int) Math.min(size, room);
            if (Format.matches(file, at, name)) {
                return file.slice(at + 8, length).order(file.order());
            } else if (name.equals("fact") && Format.matches(file, at, "data")) {
                return null;
            }
            at += 8 + length + (length & 1);
        }
        return null;
    }

    private static void checkEncoding(int encoding, int bits) throws IOException {
        String refused = switch (encoding) {
            case PCM -> bits >= 1 && bits <= 64 ? "" : bits + "-bit PCM";
            case FLOAT -> bits == 32 || bits == 64 ? "" : bits + "-bit float";
            case A_LAW, MU_LAW -> bits == 8 ? "" : bits + "-bit G.711";
            case MS_ADPCM, IMA_ADPCM -> bits == 4 ? "" : bits + "-bit ADPCM";
            case 0x31 -> "GSM";
            case 0x50 -> "MP2";
            default -> "number " + encoding;
        };
        if (!refused.isEmpty()) {
            throw new IOException("its encoding is " + refused
                    + ", but a WAV file must hold PCM, float, µ-law, A-law, IMA or Microsoft ADPCM, or MP3");
        }
    }

    @Override
    public int channels() {
        return channels;
    }

    @Override
    public int rate() {
        return format.getInt(4);
    }

    @Override
    public long frames() {
        return frames;
    }

    @Override
    public short[] decode(int first, int length) throws IOException {
        int from = first / blockFrames;
        int bytes = ((first + length - 1) / blockFrames + 1 - from) * blockBytes;
        ByteBuffer blocks = data.slice(from * blockBytes, Math.min(bytes, data.limit() - from * blockBytes))
                .order(data.order());
        if (!isAdpcm()) {
            return PcmDecoder.decode(blocks, encoding, blockBytes / channels);
        }
        int offset = (first - from * blockFrames) * channels;
        return Arrays.copyOfRange(AdpcmDecoder.decode(fileOf(blocks, bytes)), offset, offset + length * channels);
    }

    /** Returns a WAV file of these blocks alone, with the last one filled up. */
    private ByteBuffer fileOf(ByteBuffer blocks, int bytes) {
        int formatBytes = format.limit() + (format.limit() & 1);
        ByteBuffer wav = ByteBuffer.allocateDirect(28 + formatBytes + bytes).order(ByteOrder.LITTLE_ENDIAN);
        wav.put("RIFF".getBytes(US_ASCII)).putInt(wav.limit() - 8);
        wav.put("WAVEfmt ".getBytes(US_ASCII)).putInt(formatBytes).put(format.duplicate());
        wav.position(20 + formatBytes).put("data".getBytes(US_ASCII)).putInt(bytes);
        return wav.put(blocks).rewind();
    }
}
