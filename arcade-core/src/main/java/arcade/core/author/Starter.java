package arcade.core.author;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.core.base.Failure;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** The project that a new game starts as, with names that follow from its folder's. */
public record Starter(String id, String name, String className) {
    private static final int MAX_ID = 40;

    /** The JARs that the project's POM names, and their sources. Having copies, it outlives the cabinet's folder. */
    private static final List<String> JARS = List.of(
            "arcade-api.jar",
            "arcade-api-sources.jar",
            "arcade-kit.jar",
            "arcade-kit-sources.jar",
            "arcade-testing.jar",
            "arcade-testing-sources.jar");

    /** Returns the names for a folder: "Étoile filante" has the id etoile-filante and the class EtoileFilanteGame. */
    public static Starter named(String folder) {
        List<String> words = Stream.of(Normalizer.normalize(folder, Normalizer.Form.NFKD)
                        .replaceAll("[\\p{M}'’]", "")
                        .split("[^A-Za-z0-9_]+", -1))
                .filter(word -> !word.isEmpty())
                .toList();
        String id = String.join("-", words).toLowerCase(Locale.ROOT).replaceFirst("^[_-]+", "");
        if (id.isEmpty() || id.length() > MAX_ID) {
            throw new Failure("the game's id comes from its folder's name, so \"" + folder
                    + "\" needs to have from 1 to " + MAX_ID + " Latin letters and digits");
        }
        String name = title(Normalizer.normalize(folder, Normalizer.Form.NFC).split("[^\\p{L}\\p{N}'’]+", -1), " ");
        String className = title(id.split("[_-]+", -1), "");
        return new Starter(
                id,
                name.isEmpty() || name.length() > MAX_ID ? className : name,
                (Character.isDigit(id.charAt(0)) ? "The" : "") + className + "Game");
    }

    private static String title(String[] words, String between) {
        return Stream.of(words)
                .filter(word -> !word.isEmpty())
                .map(word -> word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1))
                .collect(Collectors.joining(between));
    }

    private String packageName() {
        String plain = id.replace("-", "");
        return "games." + (SourceVersion.isName(plain) ? plain : "_" + plain);
    }

    /** Returns the path of the game's source within the project. */
    public String source() {
        return "src/main/java/" + classPath() + ".java";
    }

    private String classPath() {
        return packageName().replace('.', '/') + "/" + className;
    }

    /** Writes the project. If any of its files is there already, it writes nothing. */
    public void writeTo(Path folder, Sdk sdk) throws IOException {
        Map<String, byte[]> files = new LinkedHashMap<>();
        files.put("pom.xml", filled("pom.xml"));
        files.put(source(), filled("Game.java.txt"));
        files.put("src/test/java/" + classPath() + "Test.java", filled("GameTest.java.txt"));
        files.put("src/main/resources/META-INF/services/arcade.api.Plugin", filled("services.txt"));
        files.put("src/main/resources/saucer.png", template("saucer.png"));
        files.put("src/main/resources/star.wav", template("star.wav"));
        for (String jar : JARS) {
            files.put("sdk/" + jar, Files.readAllBytes(sdk.jar(jar)));
        }
        if (isFree(folder.resolve(".gitignore"))) {
            files.put(".gitignore", "target/\n".getBytes(UTF_8));
        }
        for (String name : files.keySet()) {
            checkFree(folder.resolve(name));
        }
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Path path = folder.resolve(file.getKey());
            Files.createDirectories(Objects.requireNonNull(path.getParent()));
            Files.write(path, file.getValue(), StandardOpenOption.CREATE_NEW);
        }
    }

    private static void checkFree(Path file) {
        for (Path part = file; part != null; part = part.getParent()) {
            if (!isFree(part) && (part.equals(file) || !Files.isDirectory(part))) {
                throw new Failure(part + " is already there, so nothing was written; name a new or empty folder");
            }
        }
    }

    private static boolean isFree(Path path) {
        return !Files.exists(path, LinkOption.NOFOLLOW_LINKS);
    }

    private byte[] filled(String file) throws IOException {
        return new String(template(file), UTF_8)
                .replace("@ID@", id)
                .replace("@NAME@", name)
                .replace("@PACKAGE@", packageName())
                .replace("@CLASS@", className)
                .getBytes(UTF_8);
    }

    private static byte[] template(String file) throws IOException {
        try (InputStream in = Objects.requireNonNull(Starter.class.getResourceAsStream("starter/" + file))) {
            return in.readAllBytes();
        }
    }
}
