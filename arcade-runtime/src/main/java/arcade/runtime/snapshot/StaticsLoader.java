package arcade.runtime.snapshot;

import arcade.runtime.plugin.PluginLoader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipFile;

/** Loads a game, and tells its {@link Snapshots} of each class that has static state before that state is used. */
public final class StaticsLoader extends PluginLoader {
    static {
        registerAsParallelCapable();
    }

    private final JarFile jar;
    private final Snapshots snapshots;

    StaticsLoader(Path file, Snapshots snapshots) throws IOException {
        super(file, false);
        this.snapshots = snapshots;
        jar = new JarFile(file.toFile(), false, ZipFile.OPEN_READ, JarFile.runtimeVersion());
    }

    /** Called by a rewritten static initialiser as it ends. */
    public static void initialised(Class<?> type) {
        if (type.getClassLoader() instanceof StaticsLoader loader) {
            loader.snapshots.initialised(type);
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.equals(StaticsLoader.class.getName())) {
            return StaticsLoader.class;
        }
        JarEntry entry = jar.getJarEntry(name.replace('.', '/') + ".class");
        if (entry == null) {
            return super.findClass(name);
        }
        try (InputStream in = jar.getInputStream(entry)) {
            definePackageOf(name);
            return rewriteAndDefine(name, in.readAllBytes());
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }

    private Class<?> rewriteAndDefine(String name, byte[] classFile) {
        StaticsRewriter rewriter;
        try {
            rewriter = StaticsRewriter.read(classFile);
        } catch (RuntimeException unreadable) {
            snapshots.refuse("the class " + name + " cannot be rewritten: " + unreadable.getMessage());
            return define(name, classFile);
        }
        Class<?> type = define(name, rewriter.hasInitialiser() ? rewriter.rewritten() : classFile);
        if (rewriter.hasState() && !rewriter.hasInitialiser()) {
            snapshots.defined(type);
        }
        return type;
    }

    private Class<?> define(String name, byte[] classFile) {
        return defineClass(name, classFile, 0, classFile.length, new CodeSource(getURLs()[0], (CodeSigner[]) null));
    }

    /** Gives a package the manifest's title and version, as the JDK's loader does. */
    private synchronized void definePackageOf(String className) throws IOException {
        String name = className.substring(0, Math.max(0, className.lastIndexOf('.')));
        Manifest manifest = jar.getManifest();
        if (manifest != null && !name.isEmpty() && getDefinedPackage(name) == null) {
            definePackage(name, manifest, getURLs()[0]);
        }
    }
}
