package arcade.kit.formats;

import static arcade.kit.formats.Bits.check;

import java.util.Arrays;

/** The prefix code of a Zstandard block's literals, as in section 4.2 of RFC 8878. */
final class HuffmanTable {
    private static final int LONGEST_CODE = 11;
    private static final int SYMBOLS = 256;

    private final int[] weights = new int[SYMBOLS];
    private final int longest;

    /** The symbol for each value of the next {@link #longest} bits. */
    private final int[] symbols;

    /** Reads a table's description. */
    HuffmanTable(Bits in) {
        int header = in.read(8);
        int count = header < 128 ? readPacked(in.take(header)) : readPlain(in, header - 127);
        int total = 0;
        for (int weight : weights) {
            check(weight <= LONGEST_CODE);
            total += (1 << weight) / 2;
        }
        // The last weight is the one that makes the total a power of 2.
        longest = Bits.highestBit(total) + 1;
        int missing = (1 << longest) - total;
        check(total > 0 && longest <= LONGEST_CODE && Integer.bitCount(missing) == 1);
        weights[count] = Bits.highestBit(missing) + 1;
        symbols = new int[1 << longest];
        int filled = 0;
        for (int weight = 1; weight <= longest; weight++) {
            for (int symbol = 0; symbol <= count; symbol++) {
                if (weights[symbol] == weight) {
                    Arrays.fill(symbols, filled, filled + (1 << weight) / 2, symbol);
                    filled += (1 << weight) / 2;
                }
            }
        }
    }

    private int readPlain(Bits in, int count) {
        for (int i = 0; i < count; i += 2) {
            weights[i + 1] = in.read(4);
            weights[i] = in.read(4);
        }
        weights[count] = 0;
        return count;
    }

    /** Two states take turns, until one has asked for more bits than there are. */
    private int readPacked(Bits in) {
        FseTable table = FseTable.read(in, 6, LONGEST_CODE + 2);
        Bits stream = in.restBackwards();
        int[] states = {table.firstState(stream), table.firstState(stream)};
        int count = 0;
        do {
            check(count < SYMBOLS - 2);
            weights[count] = table.symbol(states[count % 2]);
            states[count % 2] = table.nextState(states[count % 2], stream);
            count++;
        } while (stream.bitsLeftBack() >= 0);
        weights[count] = table.symbol(states[count % 2]);
        return count + 1;
    }

    /** Decodes one stream into a part of an array. */
    void decode(Bits in, byte[] out, int from, int to) {
        check(from <= to && to <= out.length);
        Bits stream = in.restBackwards();
        for (int i = from; i < to; i++) {
            int symbol = symbols[stream.peekBack(longest)];
            out[i] = (byte) symbol;
            stream.readBack(longest + 1 - weights[symbol]);
        }
        check(stream.bitsLeftBack() == 0);
    }
}
