package arcade.core.host;

import java.io.IOException;
import java.io.OutputStream;

/**
 * Compresses GIF pictures. Most of a frame is long runs of unchanged pixels, over which ImageIO's hash table is several
 * times slower than a table with a place for every string.
 */
final class Lzw {
    private static final int INDEX_BITS = 8;
    private static final int CLEAR = 1 << INDEX_BITS;
    private static final int END = CLEAR + 1;
    private static final int MAX_CODE_BITS = 12;
    private static final int CODES = 1 << MAX_CODE_BITS;

    private final OutputStream out;

    /** By an index and a string's code: the code of that string with the index added, or 0. */
    private final short[] longer = new short[CODES << INDEX_BITS];

    /** By a code: its place in {@link #longer}. */
    private final int[] places = new int[CODES];

    private final byte[] block = new byte[255];
    private int blockSize;
    private int nextCode = END + 1;
    private int codeBits;
    private int bits;
    private int bitCount;

    Lzw(OutputStream out) {
        this.out = out;
    }

    /** Writes the data of one picture, which has at least a pixel. */
    void write(byte[] indexes) throws IOException {
        out.write(INDEX_BITS);
        forget();
        put(CLEAR);
        int string = indexes[0] & 0xFF;
        for (int i = 1; i < indexes.length; i++) {
            int index = indexes[i] & 0xFF;
            int place = index << MAX_CODE_BITS | string;
            if (longer[place] != 0) {
                string = longer[place];
            } else {
                put(string);
                learn(place);
                string = index;
            }
        }
        put(string);
        put(END);
        if (bitCount > 0) {
            bitCount = Byte.SIZE;
            putByte();
        }
        if (blockSize > 0) {
            endBlock();
        }
        out.write(0);
    }

    private void learn(int place) throws IOException {
        if (nextCode == CODES) {
            put(CLEAR);
            forget();
        } else {
            places[nextCode] = place;
            longer[place] = (short) nextCode++;
        }
    }

    private void forget() {
        while (nextCode > END + 1) {
            longer[places[--nextCode]] = 0;
        }
        codeBits = INDEX_BITS + 1;
    }

    private void put(int code) throws IOException {
        bits |= code << bitCount;
        bitCount += codeBits;
        while (bitCount >= Byte.SIZE) {
            putByte();
        }
        if (nextCode == 1 << codeBits && codeBits < MAX_CODE_BITS) {
            codeBits++;
        }
    }

    private void putByte() throws IOException {
        block[blockSize++] = (byte) bits;
        bits >>>= Byte.SIZE;
        bitCount -= Byte.SIZE;
        if (blockSize == block.length) {
            endBlock();
        }
    }

    private void endBlock() throws IOException {
        out.write(blockSize);
        out.write(block, 0, blockSize);
        blockSize = 0;
    }
}
