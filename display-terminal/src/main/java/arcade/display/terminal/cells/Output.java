package arcade.display.terminal.cells;

import java.util.Arrays;

/** The bytes of one frame. It is reused, so that encoding allocates nothing. */
public final class Output {
    /** For each value of a byte: a semicolon and its digits from the lowest byte up, and their count in the highest. */
    private static final long[] PARAMETERS = new long[256];

    static {
        for (int value = 0; value < PARAMETERS.length; value++) {
            String digits = Integer.toString(value);
            PARAMETERS[value] = (digits.length() + 1L) << 56 | ';';
            for (int i = 0; i < digits.length(); i++) {
                PARAMETERS[value] |= (long) digits.charAt(i) << (8 * i + 8);
            }
        }
    }

    private byte[] bytes = new byte[16_384];
    private int length;

    public byte[] array() {
        return bytes;
    }

    public int length() {
        return length;
    }

    public void clear() {
        length = 0;
    }

    public Output put(int b) {
        reserve(1)[length++] = (byte) b;
        return this;
    }

    public Output put(byte[] source, int offset, int count) {
        System.arraycopy(source, offset, reserve(count), length, count);
        length += count;
        return this;
    }

    public Output ascii(String text) {
        byte[] to = reserve(text.length());
        for (int i = 0; i < text.length(); i++) {
            to[length + i] = (byte) text.charAt(i);
        }
        length += text.length();
        return this;
    }

    /** Writes a number that is not negative. */
    public Output number(int value) {
        if (value >= 10) {
            number(value / 10);
        }
        return put('0' + value % 10);
    }

    /** Moves the cursor to a cell, counted from 0. */
    public Output moveTo(int column, int row) {
        return control().number(row + 1).put(';').number(column + 1).put('H');
    }

    /** Begins a control sequence. */
    Output control() {
        byte[] to = reserve(2);
        to[length] = 0x1B;
        to[length + 1] = '[';
        length += 2;
        return this;
    }

    /** Writes a control sequence whose one parameter is a count. */
    void counted(int count, char command) {
        control();
        if (count != 1) {
            number(count);
        }
        put(command);
    }

    /** Writes a semicolon and the lowest byte of a value. */
    Output parameter(int value) {
        long text = PARAMETERS[value & 0xFF];
        byte[] to = reserve(4);
        int at = length;
        to[at] = (byte) text;
        to[at + 1] = (byte) (text >> 8);
        to[at + 2] = (byte) (text >> 16);
        to[at + 3] = (byte) (text >> 24);
        length = at + (int) (text >> 56);
        return this;
    }

    void utf8(int c) {
        byte[] to = reserve(4);
        int at = length;
        if (c < 0x80) {
            to[at++] = (byte) c;
        } else {
            int following = c < 0x800 ? 1 : c < 0x10000 ? 2 : 3;
            to[at++] = (byte) (0xFF80 >> following | c >> (6 * following));
            while (--following >= 0) {
                to[at++] = (byte) (0x80 | (c >> (6 * following) & 0x3F));
            }
        }
        length = at;
    }

    private byte[] reserve(int count) {
        if (length + count > bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * (length + count));
        }
        return bytes;
    }
}
