package arcade.runtime.wire;

import arcade.api.Color;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Reads what {@link Out} wrote. It takes no more memory than the bytes that are there could fill. */
public final class In {
    /** Characters are written relative to this one, so that all of ASCII takes one byte each. */
    static final int MIDDLE_OF_ASCII = 64;

    /** The longest text that is ever written is a value that fills a game's storage. */
    private static final int MAX_TEXT = 1 << 20;

    private final List<String> names = new ArrayList<>();
    private final byte[] bytes;
    private final int end;
    private int position;

    private In(ByteBuffer buffer) {
        bytes = buffer.array();
        position = buffer.arrayOffset() + buffer.position();
        end = position + buffer.remaining();
    }

    /**
     * Reads all that remains of an array's buffer as one value.
     *
     * @throws MalformedData if the bytes are too few or too many, or hold something that its type refuses
     */
    public static <T> T read(ByteBuffer bytes, Function<In, T> reader) {
        try {
            In in = new In(bytes);
            T value = reader.apply(in);
            if (in.remaining() > 0) {
                throw new MalformedData("it goes on past its end");
            }
            return value;
        } catch (IllegalArgumentException e) {
            throw new MalformedData(String.valueOf(e.getMessage()), e);
        }
    }

    public long number() {
        long value = 0;
        for (int shift = 0; shift < 64; shift += 7) {
            byte next = bytes[skip(1)];
            value |= (next & 0x7FL) << shift;
            if (next >= 0) {
                return (value >>> 1) ^ -(value & 1);
            }
        }
        throw new MalformedData("a number is too long");
    }

    public long number(long min, long max) {
        long value = number();
        if (value < min || value > max) {
            throw new MalformedData(value + " is not from " + min + " to " + max);
        }
        return value;
    }

    public int integer() {
        return (int) number(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    /** Reads how many items follow, of which each takes at least a byte. */
    public int count() {
        return count(1);
    }

    /** Reads how many items follow, of which there can be no more than this. */
    int countUpTo(int most) {
        int count = count();
        if (count > most) {
            throw new MalformedData(count + " items are more than the most of " + most);
        }
        return count;
    }

    int remaining() {
        return end - position;
    }

    /** Passes over some bytes, and returns where they start. */
    private int skip(int length) {
        require(length);
        position += length;
        return position - length;
    }

    private void require(long length) {
        if (length > end - position) {
            throw new MalformedData("it ends early");
        }
    }

    private int count(int itemBytes) {
        long count = number(0, Integer.MAX_VALUE);
        require(count * itemBytes);
        return (int) count;
    }

    public boolean flag() {
        return number(0, 1) == 1;
    }

    public long word() {
        return fixed(Long.BYTES);
    }

    public double fraction() {
        return Double.longBitsToDouble(word());
    }

    Color color() {
        return Color.argb((int) fixed(Integer.BYTES));
    }

    private long fixed(int length) {
        long value = 0;
        for (int i = 0, start = skip(length); i < length; i++) {
            value |= (bytes[start + i] & 0xFFL) << (8 * i);
        }
        return value;
    }

    public String text() {
        return text(MAX_TEXT);
    }

    String text(int longest) {
        char[] text = new char[countUpTo(longest)];
        for (int i = 0; i < text.length; i++) {
            text[i] = (char) (number() + MIDDLE_OF_ASCII);
        }
        return new String(text);
    }

    public String name() {
        int index = (int) number(0, names.size());
        if (index == names.size()) {
            names.add(text());
        }
        return names.get(index);
    }

    public <E extends Enum<E>> E constant(Class<E> type) {
        return Enum.valueOf(type, name());
    }

    public byte[] bytes() {
        byte[] values = new byte[count()];
        take(values.length).get(values);
        return values;
    }

    int[] ints() {
        int[] values = new int[count(Integer.BYTES)];
        take(Integer.BYTES * values.length).asIntBuffer().get(values);
        return values;
    }

    public short[] shorts() {
        short[] values = new short[count(Short.BYTES)];
        take(Short.BYTES * values.length).asShortBuffer().get(values);
        return values;
    }

    private ByteBuffer take(int length) {
        return ByteBuffer.wrap(bytes, skip(length), length).order(ByteOrder.LITTLE_ENDIAN);
    }
}
