package arcade.web.math;

import static arcade.web.math.Doubles.highWord;
import static arcade.web.math.Doubles.twoTo;

/** An angle as a number of quarter turns and a rest of at most an eighth of a turn, which is the sum of two doubles. */
record Angle(int quarters, double head, double tail) {
    /** A quarter turn in pieces of 33 bits, and what is left after each. */
    private static final double[] PIECES = {1.5707963267341256, 6.077100506303966e-11, 2.0222662487111665e-21};

    private static final double[] RESTS = {6.077100506506192e-11, 2.0222662487959506e-21, 8.4784276603689e-32};

    /** The same in pieces of 24 bits. */
    private static final double[] QUARTER = {0x1.921fb4p0, 0x1.4442dp-24, 0x1.846988p-48, 0x1.8cc516p-72, 0x1.01b838p-96
    };

    /** The hexadecimal digits of 2 over pi. */
    private static final String TWO_OVER_PI = "A2F9836E4E441529FC2757D1F534DDC0DB6295993C439041FE5163ABDEBBC561B7246E3A"
            + "424DD2E006492EEA09D1921CFE1DEB1CB129A73EE88235F52EBB4484E99C7026B45F7E41"
            + "3991D639835339F49C845F8BBDF9283B1FF897FFDE05980FEF2F118B5A0A6D1F6D367ECF"
            + "27CB09B74F463F669E5FEA2D7527BAC7EBE5F17B3D0739F78A5292EA6BFB5FB11F8D5D08"
            + "56033046FC7B6BABF0CFBC209AF4361DA9E391615EE61B086599855F14A068408DFFD880";

    private static final int DIGIT = 24;
    private static final long DIGIT_MASK = (1 << DIGIT) - 1;

    /** Reduces a finite angle of more than an eighth of a turn. */
    static Angle of(double radians) {
        double x = Math.abs(radians);
        Angle reduced = highWord(x) < 0x4002d97c ? nearQuarter(x) : highWord(x) <= 0x413921fb ? medium(x) : large(x);
        return radians < 0 ? new Angle(-reduced.quarters, -reduced.head, -reduced.tail) : reduced;
    }

    private static Angle of(int quarters, double exact, double correction) {
        double head = exact - correction;
        return new Angle(quarters, head, (exact - head) - correction);
    }

    private static Angle nearQuarter(double x) {
        return highWord(x) == highWord(Math.PI / 2)
                ? of(1, x - PIECES[0] - PIECES[1], RESTS[1])
                : of(1, x - PIECES[0], RESTS[0]);
    }

    /** Cody and Waite's method, with more pieces the more bits cancel. */
    private static Angle medium(double x) {
        int n = (int) (x * (2 / Math.PI) + 0.5);
        double rest = x - n * PIECES[0];
        double correction = n * RESTS[0];
        boolean mayCancel = n >= 32 || highWord(x) == highWord(n * (Math.PI / 2));
        for (int piece = 1; piece < PIECES.length; piece++) {
            if (!mayCancel || (highWord(x) >> 20) - (highWord(rest - correction) >> 20) <= 33 * piece - 17) {
                break;
            }
            double before = rest;
            rest -= n * PIECES[piece];
            correction = n * RESTS[piece] - ((before - rest) - n * PIECES[piece]);
        }
        return of(n, rest, correction);
    }

    /** Payne and Hanek's method: a long multiplication by 2 over pi, with enough digits that five are significant. */
    private static Angle large(double x) {
        int exponent = (highWord(x) >> 20) - 1023 - (DIGIT - 1);
        int skipped = Math.max(0, (exponent - 3) / DIGIT);
        int topPower = exponent - DIGIT * skipped;
        for (int columns = QUARTER.length; ; columns++) {
            long[] digits = product(x, skipped, columns);
            int halves = takeHalves(digits, topPower);
            boolean roundsUp = (halves & 1) != 0;
            if (roundsUp) {
                complement(digits, topPower);
            }
            int first = 0;
            while (first < digits.length && digits[first] == 0) {
                first++;
            }
            if (digits.length - first >= QUARTER.length) {
                return inRadians((halves + 1) >> 1, roundsUp ? -1 : 1, digits, first, topPower);
            }
        }
    }

    /** Returns the digits of the product, with one more in front for the carry. */
    private static long[] product(double x, int skipped, int columns) {
        long bits = (Double.doubleToRawLongBits(x) & ((1L << 52) - 1)) | (1L << 52);
        long[] factor = {bits >> 29, (bits >> 5) & DIGIT_MASK, (bits << 19) & DIGIT_MASK};
        long[] digits = new long[columns + 1];
        for (int column = columns - 1; column >= 0; column--) {
            long sum = digits[column + 1];
            for (int i = 0; i < factor.length && i <= skipped + column; i++) {
                int start = 6 * (skipped + column - i);
                sum += factor[i] * Integer.parseInt(TWO_OVER_PI.substring(start, start + 6), 16);
            }
            digits[column + 1] = sum & DIGIT_MASK;
            digits[column] = sum >> DIGIT;
        }
        return digits;
    }

    private static long fractionMask(int index, int topPower) {
        return (1L << Math.max(0, Math.min(DIGIT, DIGIT * index - topPower))) - 1;
    }

    /** Leaves only the fraction in the digits, and returns the last bits of twice their number. */
    private static int takeHalves(long[] digits, int topPower) {
        long halves = 0;
        for (int i = 0; i < digits.length; i++) {
            int power = topPower - DIGIT * i + 1;
            halves += power >= 0 ? digits[i] << power : digits[i] >> Math.min(63, -power);
            digits[i] &= fractionMask(i, topPower);
        }
        return (int) (halves & 15);
    }

    /** Subtracts the fraction from 1. */
    private static void complement(long[] digits, int topPower) {
        long borrow = 0;
        for (int i = digits.length - 1; i >= 0; i--) {
            long difference = -digits[i] - borrow;
            digits[i] = difference & fractionMask(i, topPower);
            borrow = difference < 0 ? 1 : 0;
        }
    }

    private static Angle inRadians(int quarters, int sign, long[] digits, int first, int topPower) {
        double[] terms = new double[digits.length - first];
        double head = 0;
        for (int i = terms.length - 1; i >= 0; i--) {
            for (int k = 0; k <= i && k < QUARTER.length; k++) {
                int index = first + i - k;
                terms[i] += QUARTER[k] * ((double) digits[index] * twoTo(topPower - DIGIT * index));
            }
            head += terms[i];
        }
        double tail = terms[0] - head;
        for (int i = 1; i < terms.length; i++) {
            tail += terms[i];
        }
        return new Angle(quarters, sign * head, sign * tail);
    }
}
