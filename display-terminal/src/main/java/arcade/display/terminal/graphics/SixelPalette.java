package arcade.display.terminal.graphics;

import java.util.Arrays;

/** Numbers the colours of one image: exactly if the terminal has registers enough, or else by merging near ones. */
final class SixelPalette {
    private static final int SLOTS = 1024;

    private final int registers;
    private final int[] colours;
    private final int[] keys = new int[SLOTS];
    private final int[] numbers = new int[SLOTS];
    private int size;

    /** Makes a palette for 2 to 256 registers. */
    SixelPalette(int registers) {
        this.registers = registers;
        colours = new int[registers];
    }

    /** Writes the register of each of the first pixels. */
    void index(int[] pixels, int count, byte[] indices) {
        for (int lost = 0; lost < Byte.SIZE; lost++) {
            if (fits(pixels, count, indices, 0x010101 * (0xFF << lost & 0xFF))) {
                return;
            }
        }
        fits(pixels, count, indices, 0x008000);
    }

    int size() {
        return size;
    }

    int colour(int register) {
        return colours[register];
    }

    private boolean fits(int[] pixels, int count, byte[] indices, int mask) {
        Arrays.fill(keys, -1);
        size = 0;
        for (int i = 0; i < count; i++) {
            if (i > 0 && pixels[i] == pixels[i - 1]) {
                indices[i] = indices[i - 1];
                continue;
            }
            int key = pixels[i] & mask;
            int slot = (key * 0x9E3779B1) >>> 22;
            while (keys[slot] != key && keys[slot] != -1) {
                slot = (slot + 1) % SLOTS;
            }
            if (keys[slot] == -1) {
                if (size == registers) {
                    return false;
                }
                keys[slot] = key;
                numbers[slot] = size;
                colours[size++] = pixels[i];
            }
            indices[i] = (byte) numbers[slot];
        }
        return true;
    }
}
