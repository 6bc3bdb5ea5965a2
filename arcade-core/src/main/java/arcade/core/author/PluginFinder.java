package arcade.core.author;

import arcade.api.Plugin;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the plugins among compiled classes. It loads them, but runs none of their code. */
final class PluginFinder extends ClassLoader {
    private static final String CLASS = ".class";

    private final Map<String, byte[]> files;

    private PluginFinder(Map<String, byte[]> files) {
        super(Plugin.class.getClassLoader());
        this.files = files;
    }

    /** Returns the names of the plugins among some class files, which may extend any of the others. */
    static List<String> find(Set<String> candidates, Map<String, byte[]> all) throws BuildFailure {
        PluginFinder loader = new PluginFinder(all);
        List<String> plugins = new ArrayList<>();
        String hint = "no class implements arcade.api.Plugin or extends arcade.kit.Game";
        for (String file : candidates) {
            String name = file.substring(0, file.length() - CLASS.length()).replace('/', '.');
            try {
                Class<?> type = loader.loadClass(name);
                if (!Plugin.class.isAssignableFrom(type) || Modifier.isAbstract(type.getModifiers())) {
                    continue;
                } else if (hasPublicDefaultConstructor(type)) {
                    plugins.add(name);
                }
                hint = name + " needs to be public, with a public constructor without arguments";
            } catch (ClassNotFoundException | LinkageError | SecurityException e) {
                throw new BuildFailure(name + " cannot be loaded: " + e.getMessage());
            }
        }
        if (plugins.isEmpty()) {
            throw new BuildFailure("there is no plugin: " + hint);
        }
        return plugins;
    }

    private static boolean hasPublicDefaultConstructor(Class<?> type) {
        return Modifier.isPublic(type.getModifiers())
                && Stream.of(type.getConstructors()).anyMatch(constructor -> constructor.getParameterCount() == 0);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] code = files.get(name.replace('.', '/') + CLASS);
        if (code == null) {
            throw new ClassNotFoundException(name);
        }
        return defineClass(name, code, 0, code.length);
    }
}
