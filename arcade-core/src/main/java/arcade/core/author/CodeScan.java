package arcade.core.author;

import arcade.api.Header;
import arcade.api.Plugin;
import arcade.core.process.InstalledPlugin;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;

/**
 * Follows the bytecode from a plugin's class, without running it, to calls that break replays and to classes that are
 * missing. An object of the author's can have any of its methods called, and a library's those that some code names.
 * Reflection is not followed.
 */
public final class CodeScan {
    private static final String KIT = "arcade/kit/";
    private static final int MAX_CLASS_BYTES = 16 << 20;

    /** The start of a package's name that an author's own packages share, such as com/example/. */
    private static final Pattern DOMAIN = Pattern.compile("((io|com)/git(hub|lab)/[^/]+/|([^/]+/){0,2}).*");

    /**
     * Something that the code uses.
     *
     * @param place where the author's code uses it, or begins to lead to it
     * @param library the library's class that uses it, if the author's code does not
     */
    public record Finding(String place, Optional<String> library, String subject, String advice) {
        @Override
        public String toString() {
            return place + library.map(name -> " may reach " + name + ", which").orElse("") + " uses " + subject;
        }
    }

    private record Visit(ClassCode type, ClassCode.Method method, String place) {}

    private final JarFile jar;
    private final boolean followsLibraries;
    private final boolean isDisplay;
    private final String domain;
    private final Map<String, Optional<ClassCode>> classes = new HashMap<>();
    private final Set<String> absent = new HashSet<>();
    private final Set<String> instantiated = new HashSet<>();
    private final Set<String> visited = new HashSet<>();
    private final Set<String> called = new HashSet<>();

    /** For each method that no code has named yet, the libraries' classes with instances that have it. */
    private final Map<String, List<ClassCode>> uncalled = new HashMap<>();

    private final Queue<Visit> due = new ArrayDeque<>();
    private final Map<String, Finding> unrepeatable = new LinkedHashMap<>();
    private final Map<String, Finding> missing = new LinkedHashMap<>();

    private CodeScan(JarFile jar, InstalledPlugin plugin, boolean followsLibraries) {
        this.jar = jar;
        this.followsLibraries = followsLibraries;
        isDisplay = plugin.header().type() == Header.Type.DISPLAY;
        domain = domainOf(plugin.className().replace('.', '/'));
    }

    public static CodeScan of(InstalledPlugin plugin) throws IOException {
        return scan(plugin, true);
    }

    /** Stops at libraries and the kit, which is much quicker. */
    public static CodeScan ofOwnCode(InstalledPlugin plugin) throws IOException {
        return scan(plugin, false);
    }

    private static CodeScan scan(InstalledPlugin plugin, boolean followsLibraries) throws IOException {
        try (JarFile jar = new JarFile(plugin.copy().toFile(), false, ZipFile.OPEN_READ, Runtime.version())) {
            CodeScan scan = new CodeScan(jar, plugin, followsLibraries);
            scan.follow(new ClassCode.Use(plugin.className().replace('.', '/'), "<init>()V", 0), plugin.className());
            while (!scan.due.isEmpty()) {
                scan.read(scan.due.remove());
            }
            return scan;
        }
    }

    /** Returns the calls for chance or time that is not the run's: each of the author's, and one for each kind in libraries. */
    public List<Finding> unrepeatableCalls() {
        return List.copyOf(unrepeatable.values());
    }

    /** Returns a use of each class that neither the JAR nor the cabinet has, apart from the kit's. */
    public List<Finding> missingClasses() {
        return List.copyOf(missing.values());
    }

    private static String domainOf(String name) {
        Matcher start = DOMAIN.matcher(name);
        return start.matches() ? start.group(1) : "";
    }

    private boolean isOwn(String name) {
        return domain.isEmpty() ? name.indexOf('/') < 0 : name.startsWith(domain);
    }

    private void read(Visit visit) throws IOException {
        ClassCode type = visit.type();
        for (ClassCode.Use use : visit.method().uses()) {
            String place = isOwn(type.name) ? type.place(use.line()) : visit.place();
            follow(use, place);
            noteIfMissing(use.owner(), type, place);
            Unrepeatable kind = Unrepeatable.of(use).orElse(null);
            if (kind != null && !type.name.startsWith(KIT)) {
                Finding call = finding(type, place, describe(use), kind.advice);
                unrepeatable.putIfAbsent(isOwn(type.name) ? call.toString() : kind.name(), call);
            }
        }
    }

    private void noteIfMissing(String name, ClassCode user, String place) {
        if (absent.contains(name)) {
            missing.merge(
                    name,
                    finding(user, place, name.replace('/', '.'), "Bundle the library that has it"),
                    (first, next) ->
                            first.library().isPresent() && next.library().isEmpty() ? next : first);
        }
    }

    private Finding finding(ClassCode user, String place, String subject, String advice) {
        return new Finding(
                place, isOwn(user.name) ? Optional.empty() : Optional.of(user.name.replace('/', '.')), subject, advice);
    }

    private static String describe(ClassCode.Use use) {
        String type = use.owner().substring(use.owner().lastIndexOf('/') + 1);
        String member = use.member().replaceFirst("\\(.*", "()");
        return member.equals("<init>()") ? "new " + type + "()" : type + "." + member;
    }

    private void follow(ClassCode.Use use, String place) throws IOException {
        String member = use.member();
        boolean creates = member.startsWith("<init>");
        for (ClassCode type : withSupertypes(use.owner(), place)) {
            visit(type, "<clinit>()V", place);
            if (!creates || type.name.equals(use.owner())) {
                visit(type, member, place);
            }
            if (creates && instantiated.add(type.name)) {
                instantiate(type, place);
            }
        }
        if (called.add(member)) {
            uncalled.getOrDefault(member, List.of()).forEach(type -> visit(type, member, place));
        }
    }

    private void instantiate(ClassCode type, String place) {
        type.methods.forEach((name, method) -> {
            if (method.isStatic() || name.startsWith("<init>")) {
                return;
            } else if (isOwn(type.name) || called.contains(name)) {
                visit(type, name, place);
            } else {
                uncalled.computeIfAbsent(name, any -> new ArrayList<>()).add(type);
            }
        });
    }

    private void visit(ClassCode type, String name, String place) {
        ClassCode.Method method = type.methods.get(name);
        if (method != null && visited.add(type.name + "." + name)) {
            due.add(new Visit(type, method, place));
        }
    }

    private List<ClassCode> withSupertypes(String name, String place) throws IOException {
        List<ClassCode> types = new ArrayList<>();
        load(name).ifPresent(types::add);
        for (int i = 0; i < types.size(); i++) {
            for (String parent : types.get(i).supertypes) {
                load(parent).filter(type -> !types.contains(type)).ifPresent(types::add);
                noteIfMissing(parent, types.get(i), place);
            }
        }
        return types;
    }

    private Optional<ClassCode> load(String name) throws IOException {
        Optional<ClassCode> known = classes.get(name);
        if (known == null) {
            known = (followsLibraries || isOwn(name)) && !isProvided(name) ? parse(name) : Optional.empty();
            classes.put(name, known);
        }
        return known;
    }

    private boolean isProvided(String name) {
        boolean shared = name.startsWith("arcade/api/") || (isDisplay && name.startsWith("org/slf4j/"));
        ClassLoader loader = shared ? Plugin.class.getClassLoader() : ClassLoader.getPlatformClassLoader();
        return loader.getResource(name + ".class") != null;
    }

    private Optional<ClassCode> parse(String name) throws IOException {
        ZipEntry entry = jar.getEntry(name + ".class");
        if (entry == null) {
            absent.add(name);
            return Optional.empty();
        }
        try (InputStream in = jar.getInputStream(entry)) {
            return Optional.of(new ClassCode(new ClassReader(in.readNBytes(MAX_CLASS_BYTES))));
        } catch (RuntimeException e) {
            throw new IOException(name + ".class cannot be read", e);
        }
    }
}
