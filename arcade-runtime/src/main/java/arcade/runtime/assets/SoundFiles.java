package arcade.runtime.assets;

import arcade.api.DisplayContext;
import arcade.api.Resource;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Makes clips of a game's sound files, and keeps the files that are streamed. */
final class SoundFiles {
    /** A file shorter than this, five seconds, is resampled as it loads, since many copies of it may play at once. */
    private static final int SHORT_FRAMES = 5 * DisplayContext.SAMPLE_RATE;

    private final Budget budget;
    private final Map<String, SoundSource> streamed = new HashMap<>();

    SoundFiles(Budget budget) {
        this.budget = budget;
    }

    /**
     * Decodes all of a short file, and the opening of a long one, whose other blocks {@link #block} gives.
     *
     * @throws IllegalArgumentException if its rate or its length is past the limit
     */
    Clip load(String path, ByteBuffer file) throws IOException {
        Format format = Format.of(file, Resource.Kind.SOUND);
        if (format != Format.VORBIS) {
            return clip(path, format, format == Format.WAV ? WavFile.open(file) : new Mp3File(file), file, Map.of());
        }
        List<ByteBuffer> streams = OggFile.streams(file);
        if (streams.size() > 1) {
            return chain(path, streams);
        }
        ByteBuffer stream = streams.get(0);
        return clip(path, format, vorbis(stream), stream, OggFile.comments(stream));
    }

    /** Decodes one block of a file that is streamed. It is short at the end, and where the file is damaged. */
    short[] block(String path, int block) {
        try {
            return Objects.requireNonNull(streamed.get(path))
                    .read(block * StreamedClip.BLOCK_FRAMES, StreamedClip.BLOCK_FRAMES);
        } catch (IOException damaged) {
            return new short[0];
        }
    }

    private static SoundSource vorbis(ByteBuffer stream) throws IOException {
        return Downmix.ofVorbis(VorbisDecoder.open(stream));
    }

    private Clip clip(String path, Format format, SoundSource source, ByteBuffer file, Map<String, String> comments)
            throws IOException {
        int channels = source.channels();
        int rate = source.rate();
        if (StreamedClip.suits(channels, rate, source.frames())
                && source.frames() <= Integer.MAX_VALUE
                && source.seeks()) {
            int frames = (int) source.frames();
            int opening = StreamedClip.OPENING_BLOCKS * StreamedClip.BLOCK_FRAMES;
            short[] samples = Arrays.copyOf(source.read(0, opening), opening * channels);
            Clip clip = new StreamedClip(channels, rate, frames, samples, LoopTags.read(comments, frames, rate));
            // A file of wide samples counts for no more than it would if it were decoded whole.
            budget.spend(path, Math.max(0, Math.min(file.limit(), 2L * channels * frames - clip.bytes())));
            streamed.put(path, source);
            return clip;
        }
        short[] samples = whole(path, format, source);
        PcmClip clip = new PcmClip(channels, rate, samples, LoopTags.read(comments, samples.length / channels, rate));
        return clip.frames() < SHORT_FRAMES || rate > DisplayContext.SAMPLE_RATE ? PcmClip.of(clip) : clip;
    }

    private short[] whole(String path, Format format, SoundSource source) throws IOException {
        budget.check(path, 2L * source.channels() * source.frames());
        short[] samples = source.read(0, (int) source.frames());
        if (samples.length == 0 && source.frames() > 0) {
            throw format.broken("its sound data is damaged");
        }
        return samples;
    }

    /** Joins streams that may each have a rate and channels of their own. */
    private Clip chain(String path, List<ByteBuffer> streams) throws IOException {
        List<PcmClip> links = new ArrayList<>();
        long frames = 0;
        for (ByteBuffer stream : streams) {
            SoundSource source = vorbis(stream);
            PcmClip link = new PcmClip(source.channels(), source.rate(), whole(path, Format.VORBIS, source));
            frames += link.frames();
            budget.check(path, 4 * frames);
            links.add(PcmClip.of(link));
        }
        short[] stereo = new short[2 * (int) frames];
        int at = 0;
        for (PcmClip link : links) {
            for (int i = 0; i < 2 * link.frames(); i++) {
                stereo[at++] = link.samples()[link.channels() == 2 ? i : i / 2];
            }
        }
        return new PcmClip(2, stereo);
    }
}
