package arcade.runtime.assets;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * An MP3 file as a list of packets, which MPEG calls frames. The silence that the encoder added at either end is left
 * out, where a LAME header gives its length.
 */
final class Mp3File implements SoundSource {
    private static final int[] RATES = {44_100, 48_000, 32_000};
    private static final int[] MPEG1_KILOBITS = {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0};
    private static final int[] MPEG2_KILOBITS = {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0};

    /** The frames by which any decoder's output is late. */
    private static final int DECODER_DELAY = 529;

    /** A packet's data can begin this many bytes before it, in the packets that precede it. */
    private static final int RESERVOIR_BYTES = 511;

    /** The most that a packet's header, checksum and side information take. */
    private static final int MAX_OVERHEAD = 38;

    private final ByteBuffer file;

    /** The offsets of the packets that hold sound. */
    private final int[] packets;

    private final int header;
    private final int skipped;
    private final long frames;

    Mp3File(ByteBuffer file) throws IOException {
        this.file = file;
        int[] all = findPackets(file);
        header = file.getInt(all[0]);
        ByteBuffer first = file.slice(all[0], packetBytes(header));
        int xing = 4 + (isMpeg1(header) ? (isMono(header) ? 17 : 32) : (isMono(header) ? 9 : 17));
        boolean hasXing = Format.matches(first, xing, "Xing????????") || Format.matches(first, xing, "Info????????");
        packets = hasXing || Format.matches(first, 36, "VBRI") ? Arrays.copyOfRange(all, 1, all.length) : all;

        int flags = hasXing ? first.getInt(xing + 4) : 0;
        int announced = (flags & 1) != 0 ? first.getInt(xing + 8) : packets.length;
        // Some encoders count the packet that holds the number.
        if (announced > packets.length + 1) {
            throw Format.MP3.cutShort();
        }
        int lame = xing + 8 + 4 * Integer.bitCount(flags & 0b1011) + ((flags & 4) != 0 ? 100 : 0);
        boolean hasGaps = hasXing
                && lame + 24 <= first.limit()
                && (Format.matches(first, lame, "LAME") || Format.matches(first, lame, "Lav"));
        int gaps = hasGaps ? first.getInt(lame + 20) : 0;
        skipped = hasGaps ? (gaps >> 12 & 0xFFF) + DECODER_DELAY : 0;
        int padding = announced < packets.length ? 0 : Math.max(0, (gaps & 0xFFF) - DECODER_DELAY);
        frames = Math.max(0, (long) packets.length * packetFrames() - skipped - padding);
    }

    /** Passes over tags and whatever else lies between the packets, and a last one that is not whole. */
    private static int[] findPackets(ByteBuffer file) throws IOException {
        int[] packets = new int[64];
        int count = 0;
        boolean follows = false;
        for (int at = 0; at <= file.limit() - 4; ) {
            int header = file.getInt(at);
            int end = at + packetBytes(header);
            // After other data, a header counts only if a second one confirms it.
            follows = end > at
                    && end <= file.limit()
                    && (follows || end == file.limit() || isPacketAt(file, end, header));
            if (!follows) {
                at += Format.matches(file, at, "ID3???????") ? tagBytes(file, at) : 1;
                continue;
            }
            if (count > 0 && !soundAlike(header, file.getInt(packets[0]))) {
                throw new IOException("its sample rate or its number of channels changes, which an MP3's must not");
            }
            packets = count < packets.length ? packets : Arrays.copyOf(packets, 2 * count);
            packets[count++] = at;
            at = end;
        }
        if (count == 0) {
            throw Format.MP3.broken("it holds no MPEG layer III sound of a standard bit rate");
        }
        return Arrays.copyOf(packets, count);
    }

    private static boolean isPacketAt(ByteBuffer file, int at, int like) {
        return at <= file.limit() - 4 && packetBytes(file.getInt(at)) > 0 && soundAlike(file.getInt(at), like);
    }

    private static int tagBytes(ByteBuffer file, int at) {
        int size = 0;
        for (int i = 6; i < 10; i++) {
            size = size << 7 | (file.get(at + i) & 0x7F);
        }
        return 10 + size;
    }

    /** Returns 0 unless this is the header of a packet of layer III. */
    private static int packetBytes(int header) {
        if ((header & 0xFFE6_0000) != 0xFFE2_0000 || (header >> 19 & 3) == 1 || (header >> 10 & 3) == 3) {
            return 0;
        }
        int kilobits = (isMpeg1(header) ? MPEG1_KILOBITS : MPEG2_KILOBITS)[header >> 12 & 15];
        return kilobits == 0 ? 0 : (isMpeg1(header) ? 144_000 : 72_000) * kilobits / rate(header) + (header >> 9 & 1);
    }

    private static boolean isMpeg1(int header) {
        return (header >> 19 & 3) == 3;
    }

    private static boolean isMono(int header) {
        return (header >> 6 & 3) == 3;
    }

    /** MPEG-2 halves the rates, and MPEG-2.5 halves them again. */
    private static int rate(int header) {
        return RATES[header >> 10 & 3] >> Math.min(2, 3 - (header >> 19 & 3));
    }

    private static boolean soundAlike(int header, int other) {
        return rate(header) == rate(other) && isMono(header) == isMono(other);
    }

    private int packetFrames() {
        return isMpeg1(header) ? 1152 : 576;
    }

    @Override
    public int channels() {
        return isMono(header) ? 1 : 2;
    }

    @Override
    public int rate() {
        return rate(header);
    }

    @Override
    public long frames() {
        return frames;
    }

    @Override
    public short[] decode(int first, int length) throws IOException {
        int start = skipped + first;
        int end = (start + length - 1) / packetFrames() + 1;
        // The filters need the two packets before the first, and those need their reservoir.
        int from = Math.max(0, start / packetFrames() - 2);
        for (int reservoir = 0; from > 0 && reservoir < RESERVOIR_BYTES; ) {
            reservoir += Math.max(1, bytesOf(--from) - MAX_OVERHEAD);
        }
        int bytes = 0;
        for (int i = from; i < end; i++) {
            bytes += bytesOf(i);
        }
        byte[] data = new byte[bytes];
        for (int i = from, at = 0; i < end; at += bytesOf(i++)) {
            file.get(packets[i], data, at, bytesOf(i));
        }
        short[] samples = Mp3Decoder.decode(data, end - from, packetFrames() * channels());
        int offset = (start - from * packetFrames()) * channels();
        return Arrays.copyOfRange(samples, offset, offset + length * channels());
    }

    private int bytesOf(int packet) {
        return packetBytes(file.getInt(packets[packet]));
    }
}
