package arcade.api;

import java.util.random.RandomGenerator;

/**
 * The generator behind {@link GameContext#random}: SplitMix64. The JDK does not promise how its generators derive
 * ranges and fractions, so each method that returns one value is fixed here and gives the same on every JDK.
 */
public final class SeededRandom implements RandomGenerator {
    private long state;

    private SeededRandom(long seed) {
        state = seed;
    }

    /** Returns a new generator. */
    public static SeededRandom of(long seed) {
        return new SeededRandom(seed);
    }

    /** Starts over as a new generator with this seed would. */
    public void reseed(long seed) {
        state = seed;
    }

    @Override
    public long nextLong() {
        state += 0x9E3779B97F4A7C15L;
        long bits = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }

    @Override
    public long nextLong(long bound) {
        return nextLong(0, bound);
    }

    @Override
    public long nextLong(long origin, long bound) {
        requireRange(origin < bound);
        long last = bound - origin - 1;
        long mask = last == 0 ? 0 : -1L >>> Long.numberOfLeadingZeros(last);
        long offset;
        do {
            offset = nextLong() & mask;
        } while (Long.compareUnsigned(offset, last) > 0);
        return origin + offset;
    }

    @Override
    public int nextInt() {
        return (int) (nextLong() >>> 32);
    }

    @Override
    public int nextInt(int bound) {
        return nextInt(0, bound);
    }

    @Override
    public int nextInt(int origin, int bound) {
        return (int) nextLong(origin, bound);
    }

    @Override
    public boolean nextBoolean() {
        return nextLong() < 0;
    }

    @Override
    public double nextDouble() {
        return (double) (nextLong() >>> 11) * 0x1p-53;
    }

    @Override
    public double nextDouble(double bound) {
        return nextDouble(0, bound);
    }

    @Override
    public double nextDouble(double origin, double bound) {
        requireRange(origin < bound && Double.isFinite(bound - origin));
        return Math.min(origin + nextDouble() * (bound - origin), Math.nextDown(bound));
    }

    @Override
    public float nextFloat() {
        return (float) (nextLong() >>> 40) * 0x1p-24f;
    }

    @Override
    public float nextFloat(float bound) {
        return nextFloat(0, bound);
    }

    @Override
    public float nextFloat(float origin, float bound) {
        return Math.min((float) nextDouble(origin, bound), Math.nextDown(bound));
    }

    @Override
    public double nextExponential() {
        return -StrictMath.log(1 - nextDouble());
    }

    @Override
    public double nextGaussian() {
        return StrictMath.sqrt(2 * nextExponential()) * StrictMath.cos(2 * Math.PI * nextDouble());
    }

    @Override
    public double nextGaussian(double mean, double deviation) {
        return mean + deviation * nextGaussian();
    }

    @Override
    public void nextBytes(byte[] bytes) {
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) nextInt();
        }
    }

    private static void requireRange(boolean valid) {
        if (!valid) {
            throw new IllegalArgumentException("A random range needs a finite bound that is above its origin");
        }
    }
}
