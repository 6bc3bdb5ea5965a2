package arcade.core.author;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;

/** Finds the class of the API or the kit that a compile error lacks an import for. */
final class MissingImports {
    /** To javac, an unknown class is a variable before a static member, and a package before a nested class. */
    private static final Pattern UNKNOWN_NAME =
            Pattern.compile("(?:symbol: +(?:class|variable)|^package) (\\w+)(?: does not exist)?$", Pattern.MULTILINE);

    private MissingImports() {}

    /** Returns the full names of the public classes that have the name which javac's message calls unknown. */
    static List<String> find(String message, JavaFileManager files) throws IOException {
        List<String> found = new ArrayList<>();
        Matcher unknown = UNKNOWN_NAME.matcher(message);
        if (unknown.find()) {
            for (JavaFileObject file :
                    files.list(StandardLocation.CLASS_PATH, "arcade", Set.of(JavaFileObject.Kind.CLASS), true)) {
                if (file.isNameCompatible(unknown.group(1), JavaFileObject.Kind.CLASS) && isPublic(file)) {
                    found.add(files.inferBinaryName(StandardLocation.CLASS_PATH, file));
                }
            }
        }
        return found;
    }

    private static boolean isPublic(JavaFileObject file) throws IOException {
        try (InputStream in = file.openInputStream()) {
            return (new ClassReader(in).getAccess() & Opcodes.ACC_PUBLIC) != 0;
        }
    }
}
