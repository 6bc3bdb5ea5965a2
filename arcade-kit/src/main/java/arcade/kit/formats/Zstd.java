package arcade.kit.formats;

import static arcade.kit.formats.Bits.check;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Decompresses one Zstandard frame without a dictionary, as in RFC 8878. The libraries for it need native code or
 * {@code Unsafe}, so they do not compile to WebAssembly.
 */
final class Zstd {
    // The types of a block, and of its literals.
    private static final int RAW = 0;
    private static final int REPEATED = 1;
    private static final int COMPRESSED = 2;

    private final Code literalLengths = new Code(
            9,
            0,
            new int[] {
                0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 3, 3, 4, 6, 7, 8, 9, 10, 11, 12, 13,
                14, 15, 16
            },
            new FseTable(6, new int[] {
                4, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 2, 1, 1, 1, 1, 1, -1, -1,
                -1, -1
            }));
    private final Code offsets = new Code(
            8,
            1,
            new int[] {
                0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27,
                28, 29, 30
            },
            new FseTable(5, new int[] {
                1, 1, 1, 1, 1, 1, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1
            }));
    private final Code matchLengths = new Code(
            9,
            3,
            new int[] {
                0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1,
                1, 2, 2, 3, 3, 4, 4, 5, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16
            },
            new FseTable(6, new int[] {
                1, 4, 3, 2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
                1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1
            }));

    private final int[] recentOffsets = {1, 4, 8};
    private final byte[] out;
    private int size;
    private @Nullable HuffmanTable huffman;

    /** One of a sequence's three numbers. Each symbol stands for a range of values, which follow one another. */
    private static final class Code {
        private final int mostAccuracy;
        private final int[] extraBits;
        private final int[] baselines;
        private final FseTable predefined;
        private FseTable table;
        private int state;

        Code(int mostAccuracy, int least, int[] extraBits, FseTable predefined) {
            this.mostAccuracy = mostAccuracy;
            this.extraBits = extraBits;
            this.predefined = predefined;
            table = predefined;
            baselines = new int[extraBits.length];
            for (int symbol = 0; symbol < baselines.length; symbol++) {
                baselines[symbol] = symbol == 0 ? least : baselines[symbol - 1] + (1 << extraBits[symbol - 1]);
            }
        }

        void chooseTable(int mode, Bits in) {
            table = switch (mode) {
                case RAW -> predefined;
                case REPEATED -> FseTable.only(in.read(8));
                case COMPRESSED -> FseTable.read(in, mostAccuracy, baselines.length);
                default -> table;
            };
        }

        int value(Bits stream) {
            int symbol = table.symbol(state);
            check(symbol < baselines.length);
            return baselines[symbol] + stream.readBack(extraBits[symbol]);
        }
    }

    private Zstd(int most) {
        out = new byte[most];
    }

    /**
     * Returns the data, or as much of it as is asked for. A checksum is not compared.
     *
     * @throws IllegalArgumentException if it is damaged
     */
    static byte[] decompress(byte[] frame, int most) {
        Zstd zstd = new Zstd(most);
        zstd.frame(new Bits(frame, 0, frame.length));
        return Arrays.copyOf(zstd.out, zstd.size);
    }

    private void frame(Bits in) {
        check(in.read(16) == 0xB528 && in.read(16) == 0xFD2F);
        check(in.read(2) == 0);
        in.read(3);
        boolean singleSegment = in.read(1) == 1;
        int sizeFlag = in.read(2);
        in.take((singleSegment ? 0 : 1) + (sizeFlag > 0 || singleSegment ? 1 << sizeFlag : 0));
        for (boolean last = false; !last && size < out.length; ) {
            last = in.read(1) == 1;
            int type = in.read(2);
            int length = in.read(21);
            if (type == COMPRESSED) {
                Bits block = in.take(length);
                sequences(block, literals(block));
            } else {
                write(plain(in, type, length), 0, length);
            }
        }
    }

    private static byte[] plain(Bits in, int type, int length) {
        check(type == RAW || type == REPEATED);
        byte[] bytes = new byte[length];
        int repeated = type == REPEATED ? in.read(8) : 0;
        for (int i = 0; i < length; i++) {
            bytes[i] = (byte) (type == RAW ? in.read(8) : repeated);
        }
        return bytes;
    }

    private byte[] literals(Bits in) {
        int type = in.read(2);
        if (type < COMPRESSED) {
            return plain(in, type, in.read(in.read(1) == 0 ? 5 : in.read(1) == 0 ? 12 : 20));
        }
        int format = in.read(2);
        int sizeBits = 6 + 4 * Math.max(1, format);
        byte[] literals = new byte[in.read(sizeBits)];
        Bits packed = in.take(in.read(sizeBits));
        if (type == COMPRESSED) {
            huffman = new HuffmanTable(packed);
        } else if (huffman == null) {
            throw new IllegalArgumentException("Damaged data");
        }
        int[] sizes = format == 0 ? new int[0] : new int[] {packed.read(16), packed.read(16), packed.read(16)};
        int quarter = (literals.length + 3) / 4;
        for (int i = 0; i < sizes.length; i++) {
            huffman.decode(packed.take(sizes[i]), literals, i * quarter, (i + 1) * quarter);
        }
        huffman.decode(packed, literals, sizes.length * quarter, literals.length);
        return literals;
    }

    private void sequences(Bits in, byte[] literals) {
        int count = in.read(8);
        if (count >= 128) {
            count = count == 255 ? 0x7F00 + in.read(16) : ((count - 128) << 8) + in.read(8);
        }
        int used = count == 0 ? 0 : execute(count, in, literals);
        write(literals, used, literals.length - used);
    }

    /** Writes each sequence's literals and then its match, and returns how many literals that took. */
    private int execute(int count, Bits in, byte[] literals) {
        int modes = in.read(8);
        Code[] inOrderOfTables = {literalLengths, offsets, matchLengths};
        for (int i = 0; i < inOrderOfTables.length; i++) {
            inOrderOfTables[i].chooseTable((modes >> (6 - 2 * i)) & 3, in);
        }
        Bits stream = in.restBackwards();
        for (Code code : inOrderOfTables) {
            code.state = code.table.firstState(stream);
        }
        Code[] inOrderOfStates = {literalLengths, matchLengths, offsets};
        int used = 0;
        for (int left = count; left > 0; left--) {
            int offsetValue = offsets.value(stream);
            int matchLength = matchLengths.value(stream);
            int literalLength = literalLengths.value(stream);
            check(literalLength <= literals.length - used);
            write(literals, used, literalLength);
            used += literalLength;
            int offset = offset(offsetValue, literalLength);
            if (size < out.length) {
                check(offset > 0 && offset <= size);
                write(out, size - offset, matchLength);
            }
            for (int i = 0; left > 1 && i < inOrderOfStates.length; i++) {
                Code code = inOrderOfStates[i];
                code.state = code.table.nextState(code.state, stream);
            }
        }
        check(stream.bitsLeftBack() == 0);
        return used;
    }

    /** The values 1 to 3 stand for recent offsets, and mean the next one each if there are no literals. */
    private int offset(int value, int literalLength) {
        int recent = value > 3 ? 3 : literalLength == 0 ? value : value - 1;
        int offset = value > 3 ? value - 3 : recent == 3 ? recentOffsets[0] - 1 : recentOffsets[recent];
        System.arraycopy(recentOffsets, 0, recentOffsets, 1, Math.min(2, recent));
        recentOffsets[0] = offset;
        return offset;
    }

    /** Copies byte by byte, as a match may run into what it has just written. */
    private void write(byte[] source, int from, int length) {
        for (int i = 0; i < length && size < out.length; i++) {
            out[size++] = source[from + i];
        }
    }
}
