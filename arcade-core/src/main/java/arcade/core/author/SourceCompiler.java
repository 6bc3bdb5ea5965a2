package arcade.core.author;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.core.base.Printable;
import arcade.runtime.render.TextWidth;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** The JDK's compiler, in this process and in memory. It gets faster as it is used. One thread. */
final class SourceCompiler {
    private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager files = javac.getStandardFileManager(null, Locale.ROOT, UTF_8);
    private final List<String> options =
            new ArrayList<>(List.of("-g", "-proc:none", "-nowarn", "-XDstringConcat=inline"));

    SourceCompiler(List<Path> classPath) throws IOException {
        files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
        files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
        if (Runtime.version().feature() > 17) {
            options.addAll(List.of("--release", "17"));
        }
    }

    /** Takes each source's text by its path, and returns each class file by its path. */
    Map<String, byte[]> compile(Map<String, String> sources) throws BuildFailure {
        Map<String, byte[]> classes = new TreeMap<>();
        DiagnosticCollector<JavaFileObject> messages = new DiagnosticCollector<>();
        List<Source> units = sources.entrySet().stream()
                .map(source -> new Source(source.getKey(), source.getValue()))
                .toList();
        if (javac.getTask(Writer.nullWriter(), writingTo(classes), messages, options, null, units)
                .call()) {
            return classes;
        }
        List<Diagnostic<? extends JavaFileObject>> errors = messages.getDiagnostics().stream()
                .filter(message -> message.getKind() == Diagnostic.Kind.ERROR)
                .toList();
        throw new BuildFailure(
                errors.size() + (errors.size() == 1 ? " compile error" : " compile errors"),
                errors.stream().flatMap(error -> describe(error).stream()).toList());
    }

    private List<String> describe(Diagnostic<? extends JavaFileObject> error) {
        List<String> lines =
                new ArrayList<>(error.getMessage(Locale.ROOT).lines().toList());
        if (error.getSource() instanceof Source source && error.getLineNumber() > 0) {
            lines.set(0, source.path + ":" + error.getLineNumber() + ": " + lines.get(0));
            int position = (int) Math.min(error.getPosition(), source.text.length());
            String rest = source.text.substring(position).lines().findFirst().orElse("");
            String before = source.text
                    .substring(source.text.lastIndexOf('\n', position - 1) + 1, position)
                    .stripLeading();
            lines.add(1, "    " + Printable.line(before + rest));
            lines.add(2, "    " + " ".repeat(TextWidth.cells(Printable.line(before))) + "^");
        }
        try {
            for (String type : MissingImports.find(error.getMessage(Locale.ROOT), files)) {
                lines.add("  try:      import " + type + ";");
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return lines;
    }

    private JavaFileManager writingTo(Map<String, byte[]> classes) {
        return new ForwardingJavaFileManager<>(files) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
                String path = className.replace('.', '/') + kind.extension;
                return new SimpleJavaFileObject(uri(path), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return new ByteArrayOutputStream() {
                            @Override
                            public void close() {
                                classes.put(path, toByteArray());
                            }
                        };
                    }
                };
            }
        };
    }

    /** Closes the JARs of the class path. */
    void close() throws IOException {
        files.close();
    }

    private static URI uri(String path) {
        try {
            return new URI("memory", null, "/" + path, null);
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException(e);
        }
    }

    private static final class Source extends SimpleJavaFileObject {
        final String path;
        final String text;

        Source(String path, String text) {
            super(uri(path), Kind.SOURCE);
            this.path = path;
            this.text = text;
        }

        @Override
        public String getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }
    }
}
