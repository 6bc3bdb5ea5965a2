package arcade.core.author.check;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What a class file's constants tell.
 *
 * @param java the oldest version of Java that can load it
 * @param classes the classes that it refers to, as paths without an ending
 * @param strings its string literals
 */
record ClassFile(int java, List<String> classes, List<String> strings) {
    private static final int VERSION_OFFSET = 44;

    // The tags of constants, from the Java Virtual Machine Specification, section 4.4.
    private static final int TEXT = 1;
    private static final int LONG = 5;
    private static final int DOUBLE = 6;
    private static final int CLASS = 7;
    private static final int STRING = 8;
    private static final int METHOD_HANDLE = 15;
    private static final int METHOD_TYPE = 16;
    private static final int MODULE = 19;
    private static final int PACKAGE = 20;

    static ClassFile read(InputStream file) throws IOException {
        DataInputStream in = new DataInputStream(new BufferedInputStream(file));
        in.skipNBytes(6);
        int java = in.readUnsignedShort() - VERSION_OFFSET;
        int count = in.readUnsignedShort();
        Map<Integer, String> texts = new HashMap<>();
        List<Integer> classes = new ArrayList<>();
        List<Integer> strings = new ArrayList<>();
        for (int i = 1; i < count; i++) {
            switch (in.readUnsignedByte()) {
                case TEXT -> texts.put(i, in.readUTF());
                case CLASS -> classes.add(in.readUnsignedShort());
                case STRING -> strings.add(in.readUnsignedShort());
                case METHOD_TYPE, MODULE, PACKAGE -> in.skipNBytes(2);
                case METHOD_HANDLE -> in.skipNBytes(3);
                case LONG, DOUBLE -> {
                    in.skipNBytes(8);
                    i++;
                }
                default -> in.skipNBytes(4);
            }
        }
        return new ClassFile(java, resolve(classes, texts), resolve(strings, texts));
    }

    private static List<String> resolve(List<Integer> indexes, Map<Integer, String> texts) {
        return indexes.stream().map(index -> texts.getOrDefault(index, "")).toList();
    }
}
