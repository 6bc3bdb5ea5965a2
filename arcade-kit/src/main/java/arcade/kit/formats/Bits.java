package arcade.kit.formats;

/** Reads a span of bytes as one little-endian number, from its low end or, as Zstandard's streams are, its high end. */
final class Bits {
    private final byte[] bytes;
    private final int start;
    private final int end;

    /** Counted in bits from the start. Reading backwards can take it below 0, where there are zeros. */
    private long position;

    Bits(byte[] bytes, int start, int end) {
        check(start <= end && end <= bytes.length);
        this.bytes = bytes;
        this.start = start;
        this.end = end;
    }

    /** Refuses data that breaks a rule of the format. */
    static void check(boolean valid) {
        if (!valid) {
            throw new IllegalArgumentException("Damaged data");
        }
    }

    /** Reads up to 31 bits forwards. */
    int read(int count) {
        check(position + count <= 8L * (end - start));
        position += count;
        return at(position - count, count);
    }

    /** Skips to a whole byte, and returns the next so many bytes as a span of their own. */
    Bits take(int count) {
        check(count >= 0 && count <= bytesLeft());
        int from = end - bytesLeft();
        position = 8L * (from - start + count);
        return new Bits(bytes, from, from + count);
    }

    int bytesLeft() {
        return end - start - (int) ((position + 7) / 8);
    }

    /** Takes the remaining bytes, to be read backwards from below their highest set bit. */
    Bits restBackwards() {
        Bits rest = take(bytesLeft());
        check(rest.start < end && bytes[end - 1] != 0);
        rest.position = 8L * (end - 1 - rest.start) + highestBit(bytes[end - 1] & 0xFF);
        return rest;
    }

    int peekBack(int count) {
        return at(position - count, count);
    }

    int readBack(int count) {
        position -= count;
        return at(position, count);
    }

    /** Returns the bits that are left to read backwards, or less than 0 once more than all have been read. */
    long bitsLeftBack() {
        return position;
    }

    private int at(long first, int count) {
        long window = 0;
        for (long index = (first + count - 1) >> 3; index >= first >> 3; index--) {
            window = window << 8 | (index < 0 ? 0 : bytes[start + (int) index] & 0xFF);
        }
        return (int) (window >> (first & 7) & ((1L << count) - 1));
    }

    static int highestBit(int value) {
        return Integer.SIZE - 1 - Integer.numberOfLeadingZeros(value);
    }
}
