package arcade.runtime.assets;

import arcade.api.DisplayContext;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.OptionalInt;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * A long file, of which only the opening and a few blocks are in memory. Readers on any thread note the blocks that they
 * are coming to, without waiting, and one thread has the game's process decode those.
 */
public final class StreamedClip implements Clip {
    /** About a third of a second, at the file's own rate. */
    public static final int BLOCK_FRAMES = 1 << 14;

    /** The blocks that a reader asks for beyond its own. So many are always kept, so that a start or a loop never waits. */
    static final int OPENING_BLOCKS = 3;

    private static final int CACHED_BLOCKS = 24;

    /** The most frames that it holds. A file that is no longer gains nothing by streaming. */
    static final int HELD_FRAMES = (OPENING_BLOCKS + CACHED_BLOCKS) * BLOCK_FRAMES;

    private final int channels;
    private final int rate;
    private final int sourceFrames;
    private final int frames;
    private final Loop loop;

    /** Where a reader goes on after the loop's end. This block and the next few are kept once they have come. */
    private final int loopBlock;

    private final short[] opening;
    private final AtomicReferenceArray<short @Nullable []> blocks;

    /** The blocks that are wanted or on their way, and those of them that have not been taken. */
    private final Set<Integer> missing = Collections.newSetFromMap(new ConcurrentHashMap<>());

    private final Queue<Integer> wanted = new ConcurrentLinkedQueue<>();

    /** The blocks after the opening that are in memory, oldest first. */
    private final Queue<Integer> cached = new ArrayDeque<>();

    /**
     * Makes a clip of so many frames at its own rate, from the samples of its opening blocks. It repeats a part of itself
     * or, without one, the whole.
     */
    public StreamedClip(int channels, int rate, int sourceFrames, short[] opening, @Nullable Loop loop) {
        if (!suits(channels, rate, sourceFrames) || opening.length != OPENING_BLOCKS * BLOCK_FRAMES * channels) {
            throw new IllegalArgumentException("a sound of " + sourceFrames + " frames is not streamed in this way");
        }
        this.channels = channels;
        this.rate = rate;
        this.sourceFrames = sourceFrames;
        this.opening = opening;
        frames = Resampler.convertedFrames(sourceFrames, rate);
        this.loop = loop == null ? new Loop(0, frames) : loop.within(frames);
        loopBlock = Resampler.firstRead(this.loop.start(), sourceFrames, rate) / BLOCK_FRAMES;
        blocks = new AtomicReferenceArray<>((sourceFrames - 1) / BLOCK_FRAMES + 1);
    }

    /** Says whether a file like this is streamed. */
    static boolean suits(int channels, int rate, long sourceFrames) {
        return (channels == 1 || channels == 2) && rate <= DisplayContext.SAMPLE_RATE && sourceFrames > HELD_FRAMES;
    }

    /** Says whether there is a block of this number after the opening. */
    public boolean hasBlock(int block) {
        return block >= OPENING_BLOCKS && block < blocks.length();
    }

    /** Returns such a block if it is in memory, and otherwise asks for it. */
    public short @Nullable [] fetch(int block) {
        short[] samples = blocks.get(block);
        if (samples == null && missing.add(block)) {
            wanted.add(block);
        }
        return samples;
    }

    /** Returns a block that a reader wants, for the caller to {@link #supply}. */
    public OptionalInt takeWanted() {
        Integer block = wanted.poll();
        return block == null ? OptionalInt.empty() : OptionalInt.of(block);
    }

    /** Keeps a block that was wanted, in place of the oldest. Samples that it lacks are silence. */
    public void supply(int block, short[] samples) {
        blocks.set(block, Arrays.copyOf(samples, BLOCK_FRAMES * channels));
        missing.remove(block);
        if (block < loopBlock || block >= loopBlock + OPENING_BLOCKS) {
            cached.add(block);
        }
        if (cached.size() > CACHED_BLOCKS) {
            blocks.set(cached.remove(), null);
        }
    }

    @Override
    public int channels() {
        return channels;
    }

    public int rate() {
        return rate;
    }

    public int sourceFrames() {
        return sourceFrames;
    }

    public short[] opening() {
        return opening;
    }

    @Override
    public int frames() {
        return frames;
    }

    @Override
    public Loop loop() {
        return loop;
    }

    @Override
    public Reader open() {
        return Resampler.over(new BlockReader(), channels, sourceFrames, rate);
    }

    @Override
    public long bytes() {
        return 2L * channels * (HELD_FRAMES + Math.min(loopBlock, OPENING_BLOCKS) * BLOCK_FRAMES);
    }

    /** Asks for those of so many blocks that are not in memory, and returns the first of them, or else the one after all. */
    private int want(int first, int count) {
        int end = Math.min(blocks.length(), first + count);
        int gap = end;
        for (int block = Math.max(first, OPENING_BLOCKS); block < end; block++) {
            if (fetch(block) == null) {
                gap = Math.min(gap, block);
            }
        }
        return gap;
    }

    private final class BlockReader implements Reader {
        private int next;

        @Override
        public void seek(int frame) {
            next = frame;
        }

        /** Asks for what it lacks, so a reader must call this as it goes. */
        @Override
        public int available() {
            int gap = want(next / BLOCK_FRAMES, 1 + OPENING_BLOCKS);
            want(loopBlock, OPENING_BLOCKS);
            return gap == blocks.length() ? Integer.MAX_VALUE : Math.max(0, gap * BLOCK_FRAMES - next);
        }

        @Override
        public void read(short[] samples, int offset, int count) {
            for (int at = offset, end = next + count; next < end; ) {
                int block = next / BLOCK_FRAMES;
                int length = Math.min(end, (block + 1) * BLOCK_FRAMES) - next;
                short[] source = block < OPENING_BLOCKS ? opening : blocks.get(block);
                if (source == null) {
                    Arrays.fill(samples, at, at + length * channels, (short) 0);
                } else {
                    int from = block < OPENING_BLOCKS ? next : next % BLOCK_FRAMES;
                    System.arraycopy(source, from * channels, samples, at, length * channels);
                }
                at += length * channels;
                next += length;
            }
        }
    }
}
