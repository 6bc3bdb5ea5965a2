package arcade.runtime.assets;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;

/**
 * A TrueType file with a blank for the space and a box for A and for U+1F600. Lines reach from -200 to 800, the box
 * from 100,0 to 500,600, and every letter is 700 wide.
 */
final class BoxFont {
    private BoxFont() {}

    static byte[] bytes() {
        Map<String, byte[]> tables = new TreeMap<>();
        ByteBuffer cmap = ByteBuffer.allocate(64).put(words(0, 1, 3, 10, 0, 12)).put(words(12, 0, 0, 52, 0, 0, 0, 3));
        for (int codePoint : new int[] {' ', 'A', 0x1F600}) {
            cmap.putInt(codePoint).putInt(codePoint).putInt(codePoint == ' ' ? 1 : 2);
        }
        tables.put("cmap", cmap.array());
        tables.put("glyf", words(1, 100, 0, 500, 600, 3, 0, 0x0101, 0x0101, 100, 0, 400, 0, 0, 600, 0, -600));
        tables.put("head", ByteBuffer.allocate(54).putShort(18, (short) 1000).array());
        tables.put("hhea", words(1, 0, 800, -200, 0, 700, 0, 0, 500, 1, 0, 0, 0, 0, 0, 0, 0, 3));
        tables.put("hmtx", words(700, 0, 700, 0, 700, 100));
        tables.put("loca", words(0, 0, 0, 17));
        tables.put("maxp", words(0, 0x5000, 3));
        ByteBuffer file = ByteBuffer.allocate(1024).put(words(1, 0, tables.size(), 0, 0, 0));
        int end = 12 + 16 * tables.size();
        for (Map.Entry<String, byte[]> table : tables.entrySet()) {
            file.put(table.getKey().getBytes(US_ASCII)).putInt(0).putInt(end).putInt(table.getValue().length);
            file.put(end, table.getValue());
            end += table.getValue().length;
        }
        return Arrays.copyOf(file.array(), end);
    }

    private static byte[] words(int... words) {
        ByteBuffer bytes = ByteBuffer.allocate(2 * words.length);
        for (int word : words) {
            bytes.putShort((short) word);
        }
        return bytes.array();
    }
}
