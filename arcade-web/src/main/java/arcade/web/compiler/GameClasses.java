package arcade.web.compiler;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Collections;
import java.util.Date;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.teavm.parsing.resource.Resource;
import org.teavm.parsing.resource.ResourceProvider;

/**
 * A game's classes, as the compiler sees them. Their references to the compiler's and the cabinet's packages are renamed,
 * so that, as on a JVM, they can mean only the game's own copies. So no annotation or call of a game's reaches JavaScript
 * or runs in the compiler.
 */
final class GameClasses {
    private static final String PLACEHOLDER = "arcade/web/player/ExportedPlugin";
    private static final String USER_OF_PLACEHOLDER = "arcade/web/player/Player";
    private static final String RENAMED = "game$/";

    /** A refused call is renamed to a method that does not exist, so that it is reported only if it can be reached. */
    static final String BEFORE_ADVICE = "$refused$";

    private static final List<String> SHARED = List.of("java/", "arcade/api/");
    private static final List<String> RESERVED =
            List.of("org/teavm/", "org/threeten/", "arcade/web/", "arcade/runtime/", "arcade/core/");

    static final GameClasses NONE = new GameClasses(Map.of(), "");

    private final Map<String, byte[]> byName = new HashMap<>();
    private final String plugin;

    /** Takes the class files of a JAR by their paths, and the name of its plugin's class. */
    GameClasses(Map<String, byte[]> files, String plugin) {
        this.plugin = rename(plugin.replace('.', '/'));
        files.forEach((path, content) -> {
            if (SHARED.stream().noneMatch(path::startsWith) && !path.startsWith(RENAMED)) {
                byName.put(rename(path), content);
            }
        });
    }

    private static String rename(String name) {
        return RESERVED.stream().anyMatch(name::startsWith) ? RENAMED + name : name;
    }

    static String originalName(String className) {
        return className.replace(RENAMED.replace('/', '.'), "");
    }

    boolean has(String className) {
        return byName.containsKey(className.replace('.', '/') + ".class");
    }

    /** Returns these classes and then the compiler's own. */
    ResourceProvider over(ResourceProvider own) {
        return new ResourceProvider() {
            @Override
            public Iterator<Resource> getResources(String path) {
                byte[] content = byName.get(path);
                if (content != null) {
                    return remapped(path, content, GameClasses::rename);
                } else if (path.equals(USER_OF_PLACEHOLDER + ".class")) {
                    return remapped(
                            path, PageFile.resource("/" + path), name -> name.equals(PLACEHOLDER) ? plugin : name);
                }
                // TeaVM would compile the running JDK's class wherever its own library has none.
                return ClassLoader.getPlatformClassLoader().getResource(path) != null
                        ? Collections.emptyIterator()
                        : own.getResources(path);
            }

            @Override
            public void close() {}
        };
    }

    private static Iterator<Resource> remapped(String path, byte[] content, UnaryOperator<String> names) {
        ClassReader reader = new ClassReader(content);
        if (!path.equals(names.apply(reader.getClassName()) + ".class")) {
            return Collections.emptyIterator();
        }
        ClassWriter writer = new ClassWriter(0);
        Remapper remapper = new Remapper(Opcodes.ASM9) {
            @Override
            public String map(String name) {
                return names.apply(name);
            }

            @Override
            public String mapMethodName(String owner, String name, String type) {
                return Refusals.adviceOn(reader.getClassName(), owner + "." + name + type)
                        .map(advice -> name + BEFORE_ADVICE + advice)
                        .orElse(name);
            }
        };
        reader.accept(new ClassRemapper(new ExactBytecode(writer), remapper), 0);
        return List.<Resource>of(new Resource() {
                    @Override
                    public InputStream open() {
                        return new ByteArrayInputStream(writer.toByteArray());
                    }

                    @Override
                    public @Nullable Date getModificationDate() {
                        return null;
                    }
                })
                .iterator();
    }
}
