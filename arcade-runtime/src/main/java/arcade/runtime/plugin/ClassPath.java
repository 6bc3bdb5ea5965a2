package arcade.runtime.plugin;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Makes JARs work in a folder whose name ends in "!", which in the URL of a resource would mark the end of the JAR. */
public final class ClassPath {
    private ClassPath() {}

    static URL urlOf(Path jar) throws MalformedURLException {
        return URI.create(jar.toUri().toString().replace("!", "%21")).toURL();
    }

    /**
     * If the JVM's own class loader cannot find its resources for that reason, runs a main method in a loader that can.
     *
     * @return whether it did, in which case the caller has nothing left to do
     */
    public static boolean reenter(Class<?> main, String[] arguments) {
        if (main.getClassLoader() != ClassLoader.getSystemClassLoader()
                || !main.getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .getPath()
                        .contains("!/")) {
            return false;
        }
        try {
            List<URL> urls = new ArrayList<>();
            for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
                urls.add(urlOf(Path.of(entry).toRealPath()));
            }
            ClassLoader loader = new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
            Thread.currentThread().setContextClassLoader(loader);
            Method entry = loader.loadClass(main.getName()).getMethod("main", String[].class);
            entry.setAccessible(true);
            entry.invoke(null, (Object) arguments);
            return true;
        } catch (IOException | ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
