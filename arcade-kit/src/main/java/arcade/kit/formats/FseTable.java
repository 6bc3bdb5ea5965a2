package arcade.kit.formats;

import static arcade.kit.formats.Bits.check;

import java.util.Arrays;

/** A decoding table of finite state entropy, as in section 4.1 of RFC 8878. */
final class FseTable {
    /** The probability of a symbol that is rarer than one state in the table. */
    private static final int RARE = -1;

    private final int accuracy;
    private final int[] symbols;
    private final int[] bitCounts;
    private final int[] baselines;

    /** Takes each symbol's number of states, which add up to 2 to the power of the accuracy. */
    FseTable(int accuracy, int... probabilities) {
        this.accuracy = accuracy;
        int size = 1 << accuracy;
        symbols = new int[size];
        bitCounts = new int[size];
        baselines = new int[size];
        int[] next = new int[probabilities.length];
        int common = size;
        for (int symbol = 0; symbol < next.length; symbol++) {
            next[symbol] = Math.abs(probabilities[symbol]);
            if (probabilities[symbol] == RARE) {
                symbols[--common] = symbol;
            }
        }
        int state = 0;
        for (int symbol = 0; symbol < next.length; symbol++) {
            for (int i = 0; i < probabilities[symbol]; i++) {
                symbols[state] = symbol;
                do {
                    state = (state + size / 2 + size / 8 + 3) % size;
                } while (state >= common);
            }
        }
        for (state = 0; state < size; state++) {
            int rank = next[symbols[state]]++;
            bitCounts[state] = accuracy - Bits.highestBit(rank);
            baselines[state] = (rank << bitCounts[state]) - size;
        }
    }

    /** Returns the table that always gives one symbol. */
    static FseTable only(int symbol) {
        int[] probabilities = new int[symbol + 1];
        probabilities[symbol] = 1;
        return new FseTable(0, probabilities);
    }

    /** Reads a table's description. */
    static FseTable read(Bits in, int mostAccuracy, int symbolCount) {
        int accuracy = in.read(4) + 5;
        check(accuracy <= mostAccuracy);
        int[] probabilities = new int[symbolCount];
        int symbol = 0;
        for (int left = 1 << accuracy; left > 0; ) {
            check(symbol < symbolCount);
            // The value is from 0 to left + 1, and the lowest values are written with one bit less.
            int shortBits = Bits.highestBit(left + 1);
            int shortValues = (2 << shortBits) - (left + 2);
            int value = in.read(shortBits);
            if (value >= shortValues && in.read(1) == 1) {
                value += (1 << shortBits) - shortValues;
            }
            probabilities[symbol++] = value - 1;
            left -= Math.abs(value - 1);
            for (int zeros = 3; value == 1 && zeros == 3; symbol += zeros) {
                zeros = in.read(2);
            }
        }
        in.take(0);
        return new FseTable(accuracy, Arrays.copyOf(probabilities, symbol));
    }

    int firstState(Bits stream) {
        return stream.readBack(accuracy);
    }

    int nextState(int state, Bits stream) {
        return baselines[state] + stream.readBack(bitCounts[state]);
    }

    int symbol(int state) {
        return symbols[state];
    }
}
