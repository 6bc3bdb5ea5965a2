package arcade.runtime.assets;

import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.lwjgl.stb.STBVorbis;
import org.lwjgl.stb.STBVorbisInfo;

/** Decodes Ogg Vorbis. More than two channels are mixed down to stereo. */
final class VorbisDecoder {
    private static final int PAGE_HEADER_BYTES = 27;

    /**
     * A file is streamed only if a seek this far in gives what reading up to there does. It does not in a stream that
     * was cut from a longer one, which counts its frames from the start of that one.
     */
    private static final int PROBED_BLOCKS = 12;

    private VorbisDecoder() {}

    /** Decodes all of a short file, and the opening of a long one, whose other blocks {@link #block} gives. */
    static Clip decode(String path, ByteBuffer file, Budget budget) throws IOException {
        checkWhole(file);
        long decoder = open(file);
        try (STBVorbisInfo info = STBVorbisInfo.malloc()) {
            STBVorbis.stb_vorbis_get_info(decoder, info);
            int channels = Math.min(2, info.channels());
            int rate = info.sample_rate();
            long frames = Integer.toUnsignedLong(STBVorbis.stb_vorbis_stream_length_in_samples(decoder));
            if (StreamedClip.suits(channels, rate, frames) && frames <= Integer.MAX_VALUE) {
                short[] start = read(decoder, channels, PROBED_BLOCKS * StreamedClip.BLOCK_FRAMES);
                if (endsWith(start, block(decoder, channels, PROBED_BLOCKS - 1))) {
                    int opening = StreamedClip.OPENING_BLOCKS * StreamedClip.BLOCK_FRAMES * channels;
                    return new StreamedClip(channels, rate, (int) frames, Arrays.copyOf(start, opening));
                }
                STBVorbis.stb_vorbis_seek_start(decoder);
            }
            budget.check(path, 2L * channels * frames);
            short[] samples = read(decoder, channels, (int) frames);
            if (samples.length == 0 && frames > 0) {
                throw Format.VORBIS.broken("its sound data is damaged");
            }
            return new PcmClip(channels, rate, samples);
        } finally {
            STBVorbis.stb_vorbis_close(decoder);
            Reference.reachabilityFence(file);
        }
    }

    /** Decodes one block of a file that is streamed. It is short at the end, and where the file is damaged. */
    static short[] block(ByteBuffer file, int channels, int block) throws IOException {
        long decoder = open(file);
        try {
            return block(decoder, channels, block);
        } finally {
            STBVorbis.stb_vorbis_close(decoder);
            Reference.reachabilityFence(file);
        }
    }

    private static short[] block(long decoder, int channels, int block) {
        return STBVorbis.stb_vorbis_seek(decoder, block * StreamedClip.BLOCK_FRAMES)
                ? read(decoder, channels, StreamedClip.BLOCK_FRAMES)
                : new short[0];
    }

    private static long open(ByteBuffer file) throws IOException {
        Stb.load();
        int[] error = {0};
        long decoder = STBVorbis.stb_vorbis_open_memory(file, error, null);
        if (decoder == 0) {
            throw Format.VORBIS.broken("its header is damaged (error " + error[0] + ")");
        }
        return decoder;
    }

    private static short[] read(long decoder, int channels, int frames) {
        short[] samples = new short[channels * frames];
        int decoded = STBVorbis.stb_vorbis_get_samples_short_interleaved(decoder, channels, samples);
        return decoded == frames ? samples : Arrays.copyOf(samples, decoded * channels);
    }

    private static boolean endsWith(short[] all, short[] last) {
        int from = all.length - last.length;
        return last.length > 0 && from >= 0 && Arrays.equals(all, from, all.length, last, 0, last.length);
    }

    /** stb would play the first part of a file that was cut short, and say nothing. */
    private static void checkWhole(ByteBuffer file) throws IOException {
        int page = 0;
        while (Format.matches(file, page, "OggS") && file.limit() - page >= PAGE_HEADER_BYTES) {
            int table = page + PAGE_HEADER_BYTES;
            int segments = file.get(table - 1) & 0xFF;
            int end = table + segments;
            for (int i = table; i < Math.min(table + segments, file.limit()); i++) {
                end += file.get(i) & 0xFF;
            }
            boolean last = (file.get(page + 5) & 4) != 0;
            if (end == file.limit() || (last && end < file.limit())) {
                return;
            }
            page = end;
        }
        throw Format.VORBIS.cutShort();
    }
}
