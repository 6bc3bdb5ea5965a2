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

    private VorbisDecoder() {}

    static PcmClip decode(String path, ByteBuffer file, Budget budget) throws IOException {
        checkWhole(file);
        Stb.load();
        int[] error = {0};
        long decoder = STBVorbis.stb_vorbis_open_memory(file, error, null);
        if (decoder == 0) {
            throw Format.VORBIS.broken("its header is damaged (error " + error[0] + ")");
        }
        try (STBVorbisInfo info = STBVorbisInfo.malloc()) {
            STBVorbis.stb_vorbis_get_info(decoder, info);
            int channels = Math.min(2, info.channels());
            long frames = Integer.toUnsignedLong(STBVorbis.stb_vorbis_stream_length_in_samples(decoder));
            budget.check(path, 2L * channels * frames);
            short[] samples = new short[channels * (int) frames];
            int decoded = STBVorbis.stb_vorbis_get_samples_short_interleaved(decoder, channels, samples);
            if (decoded == 0 && frames > 0) {
                throw Format.VORBIS.broken("its sound data is damaged");
            }
            // A stream that was cut from a longer one counts its frames from the start of that one.
            return new PcmClip(
                    channels,
                    info.sample_rate(),
                    decoded == frames ? samples : Arrays.copyOf(samples, decoded * channels));
        } finally {
            STBVorbis.stb_vorbis_close(decoder);
            Reference.reachabilityFence(file);
        }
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
