package arcade.runtime.wire;

import arcade.api.Color;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Writes the values that {@link In} reads. Whole numbers are zigzag varints; a name is spelled out only once. */
public final class Out {
    private final Map<String, Integer> names = new HashMap<>();
    private ByteBuffer bytes = ByteBuffer.allocate(256).order(ByteOrder.LITTLE_ENDIAN);

    public Out number(long value) {
        ByteBuffer to = room(10);
        long rest = (value << 1) ^ (value >> 63);
        while ((rest & ~0x7FL) != 0) {
            to.put((byte) (rest | 0x80));
            rest >>>= 7;
        }
        to.put((byte) rest);
        return this;
    }

    public Out flag(boolean value) {
        return number(value ? 1 : 0);
    }

    /** Writes eight bytes, which suits hashes and seeds. */
    public Out word(long value) {
        room(8).putLong(value);
        return this;
    }

    Out fraction(double value) {
        return word(Double.doubleToLongBits(value));
    }

    Out color(Color color) {
        room(4).putInt(color.argb());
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

    Out ints(int[] values) {
        number(values.length);
        room(4 * values.length).asIntBuffer().put(values);
        bytes.position(bytes.position() + 4 * values.length);
        return this;
    }

    Out shorts(short[] values) {
        number(values.length);
        room(2 * values.length).asShortBuffer().put(values);
        bytes.position(bytes.position() + 2 * values.length);
        return this;
    }

    private ByteBuffer room(int more) {
        if (bytes.remaining() < more) {
            int capacity = Math.max(bytes.position() + more + 256, bytes.capacity() + bytes.capacity() / 2);
            bytes = ByteBuffer.allocate(capacity).order(ByteOrder.LITTLE_ENDIAN).put(bytes.flip());
        }
        return bytes;
    }

    /** Returns what has been written, without copying it. */
    public ByteBuffer buffer() {
        return ByteBuffer.wrap(bytes.array(), 0, bytes.position());
    }

    public byte[] toByteArray() {
        return Arrays.copyOf(bytes.array(), bytes.position());
    }
}
