package arcade.runtime.assets;

import java.io.IOException;

/** More than two channels as stereo, with FFmpeg's weights. They add up to 1 on each side, so the mix cannot clip. */
final class Downmix implements SoundSource {
    private static final float HALF_POWER = 0.70710677f;

    /**
     * The speakers by the bits of a WAV file's channel mask. L and R are in front, l and r elsewhere on that side, C in
     * the front's centre and c in another centre. A dash is for low-frequency effects, which are left out.
     */
    private static final String MASK = "LRC-lrLRclrclcrlcr";

    /** For three to eight channels. */
    private static final String[] VORBIS = {"LCR", "LRlr", "LCRlr", "LCRlr-", "LCRlrc-", "LCRlrlr-"};

    /** For three to eight channels, where the file has no mask. */
    private static final String[] WAV = {"LRC", "LRlr", "LRClr", "LRC-lr", "LRC-clr", "LRC-lrlr"};

    private final SoundSource source;
    private final float[][] weights;

    private Downmix(SoundSource source, String speakers) {
        this.source = source;
        weights = new float[2][source.channels()];
        float[] sums = new float[2];
        for (int channel = 0; channel < source.channels(); channel++) {
            char speaker = channel < speakers.length() ? speakers.charAt(channel) : 'C';
            for (int side = 0; side < 2; side++) {
                weights[side][channel] = weight(speaker, side);
                sums[side] += weights[side][channel];
            }
        }
        for (float[] side : weights) {
            for (int channel = 0; channel < side.length; channel++) {
                side[channel] /= Math.max(1, Math.max(sums[0], sums[1]));
            }
        }
    }

    static SoundSource ofVorbis(SoundSource source) {
        return of(source, VORBIS);
    }

    static SoundSource ofWav(SoundSource source, int mask) {
        if (source.channels() <= 2 || mask == 0) {
            return of(source, WAV);
        }
        StringBuilder speakers = new StringBuilder();
        for (int bit = 0; bit < MASK.length(); bit++) {
            if ((mask >> bit & 1) != 0) {
                speakers.append(MASK.charAt(bit));
            }
        }
        return new Downmix(source, speakers.toString());
    }

    private static SoundSource of(SoundSource source, String[] layouts) {
        int layout = source.channels() - 3;
        return layout < 0 ? source : new Downmix(source, layout < layouts.length ? layouts[layout] : "");
    }

    private static float weight(char speaker, int side) {
        return switch (speaker) {
            case 'L', 'R' -> speaker == "LR".charAt(side) ? 1 : 0;
            case 'l', 'r' -> speaker == "lr".charAt(side) ? HALF_POWER : 0;
            case 'C' -> HALF_POWER;
            case 'c' -> 0.5f;
            default -> 0;
        };
    }

    @Override
    public int channels() {
        return 2;
    }

    @Override
    public int rate() {
        return source.rate();
    }

    @Override
    public long frames() {
        return source.frames();
    }

    @Override
    public boolean seeks() throws IOException {
        return source.seeks();
    }

    @Override
    public short[] decode(int first, int length) throws IOException {
        short[] all = source.decode(first, length);
        int channels = source.channels();
        short[] stereo = new short[all.length / channels * 2];
        for (int i = 0; i < stereo.length; i++) {
            float[] side = weights[i % 2];
            float sum = 0;
            for (int channel = 0; channel < channels; channel++) {
                sum += side[channel] * all[i / 2 * channels + channel];
            }
            stereo[i] = Resampler.toShort(sum);
        }
        return stereo;
    }
}
