package arcade.runtime.wire;

import arcade.api.Color;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Writes the values that {@link In} reads. Whole numbers are zigzag varints; a name is spelled out only once. */
public final class Out {
    private final Map<String, Integer> names = new HashMap<>();
    private byte[] bytes;
    private int size;

    public Out() {
        this(0);
    }

    /** Starts with room for about this many bytes. */
    Out(int expected) {
        bytes = new byte[expected + 256];
    }

    public Out number(long value) {
        makeRoom(10);
        long rest = (value << 1) ^ (value >> 63);
        while ((rest & ~0x7FL) != 0) {
            bytes[size++] = (byte) (rest | 0x80);
            rest >>>= 7;
        }
        bytes[size++] = (byte) rest;
        return this;
    }

    public Out flag(boolean value) {
        return number(value ? 1 : 0);
    }

    /** Writes eight bytes, which suits hashes and seeds. */
    public Out word(long value) {
        return fixed(value, Long.BYTES);
    }

    public Out fraction(double value) {
        return word(Double.doubleToLongBits(value));
    }

    Out color(Color color) {
        return fixed(color.argb(), Integer.BYTES);
    }

    private Out fixed(long value, int length) {
        makeRoom(length);
        for (int i = 0; i < length; i++) {
            bytes[size++] = (byte) (value >> (8 * i));
        }
        return this;
    }

    /** Writes each UTF-16 unit as a number, so that any string comes back as it was. */
    public Out text(String text) {
        number(text.length());
        for (int i = 0; i < text.length(); i++) {
            number(text.charAt(i) - In.MIDDLE_OF_ASCII);
        }
        return this;
    }

    /** Writes a text that is likely to come again. */
    public Out name(String name) {
        Integer known = names.get(name);
        if (known != null) {
            return number(known);
        }
        number(names.size());
        names.put(name, names.size());
        return text(name);
    }

    /** Writes a constant by its name, which outlasts a change in the order of constants. */
    public Out constant(Enum<?> constant) {
        return name(constant.name());
    }

    public Out bytes(byte[] values) {
        number(values.length).take(values.length).put(values);
        return this;
    }

    Out ints(int[] values) {
        return ints(IntBuffer.wrap(values));
    }

    Out ints(IntBuffer values) {
        number(values.remaining())
                .take(Integer.BYTES * values.remaining())
                .asIntBuffer()
                .put(values);
        return this;
    }

    public Out shorts(short[] values) {
        number(values.length).take(Short.BYTES * values.length).asShortBuffer().put(values);
        return this;
    }

    /** Returns the next bytes, for the caller to fill. */
    private ByteBuffer take(int length) {
        makeRoom(length);
        size += length;
        return ByteBuffer.wrap(bytes, size - length, length).order(ByteOrder.LITTLE_ENDIAN);
    }

    private void makeRoom(int more) {
        if (bytes.length - size < more) {
            bytes = Arrays.copyOf(bytes, Math.max(size + more + 256, bytes.length + bytes.length / 2));
        }
    }

    public int size() {
        return size;
    }

    /** Returns what has been written, without copying it. */
    public ByteBuffer buffer() {
        return ByteBuffer.wrap(bytes, 0, size);
    }

    public byte[] toByteArray() {
        return Arrays.copyOf(bytes, size);
    }
}
