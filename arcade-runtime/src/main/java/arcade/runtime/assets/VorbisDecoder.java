package arcade.runtime.assets;

import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.lwjgl.stb.STBVorbis;
import org.lwjgl.stb.STBVorbisInfo;

/** Decodes the pages of one Vorbis stream with stb_vorbis. */
final class VorbisDecoder implements SoundSource {
    private static final int PROBED_BLOCKS = 12;

    private final ByteBuffer pages;
    private final int channels;
    private final int rate;
    private final long frames;

    private VorbisDecoder(ByteBuffer pages) throws IOException {
        this.pages = pages;
        long decoder = start();
        try (STBVorbisInfo info = STBVorbisInfo.malloc()) {
            STBVorbis.stb_vorbis_get_info(decoder, info);
            channels = info.channels();
            rate = info.sample_rate();
            frames = Integer.toUnsignedLong(STBVorbis.stb_vorbis_stream_length_in_samples(decoder));
        } finally {
            close(decoder);
        }
    }

    static SoundSource open(ByteBuffer pages) throws IOException {
        Natives.loadStb();
        VorbisDecoder source = new VorbisDecoder(pages);
        // At these rates libvorbis couples six channels, and stb makes noise of that: nothings/stb#1594.
        if (source.channels == 6 && source.rate >= 40_000 && source.rate <= 70_000) {
            throw new IOException("it is Ogg Vorbis in 5.1, which cannot be decoded: mix it down to stereo");
        }
        return source;
    }

    @Override
    public int channels() {
        return channels;
    }

    @Override
    public int rate() {
        return rate;
    }

    @Override
    public long frames() {
        return frames;
    }

    /**
     * Tries whether a seek gives what reading up to there does. It does not in a stream that was cut from a longer one,
     * which counts its frames from the start of that one.
     */
    @Override
    public boolean seeks() throws IOException {
        short[] all = read(0, PROBED_BLOCKS * StreamedClip.BLOCK_FRAMES);
        short[] last = read((PROBED_BLOCKS - 1) * StreamedClip.BLOCK_FRAMES, StreamedClip.BLOCK_FRAMES);
        int from = all.length - last.length;
        return last.length > 0 && from >= 0 && Arrays.equals(all, from, all.length, last, 0, last.length);
    }

    @Override
    public short[] decode(int first, int length) throws IOException {
        long decoder = start();
        try {
            if (first > 0 && !STBVorbis.stb_vorbis_seek(decoder, first)) {
                return new short[0];
            }
            short[] samples = new short[channels * length];
            int decoded = STBVorbis.stb_vorbis_get_samples_short_interleaved(decoder, channels, samples);
            return decoded == length ? samples : Arrays.copyOf(samples, decoded * channels);
        } finally {
            close(decoder);
        }
    }

    private long start() throws IOException {
        int[] error = {0};
        long decoder = STBVorbis.stb_vorbis_open_memory(pages, error, null);
        if (decoder == 0) {
            throw Format.VORBIS.broken("its header is damaged (error " + error[0] + ")");
        }
        return decoder;
    }

    private void close(long decoder) {
        try {
            STBVorbis.stb_vorbis_close(decoder);
        } finally {
            Reference.reachabilityFence(pages);
        }
    }
}
