package arcade.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Plugin;
import arcade.core.base.Installation;
import arcade.core.fixtures.PluginJar;
import arcade.core.fixtures.Puppets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;

class BadJarsIT extends UserTest {
    private static final String HEADER = "public Header getHeader() { %s }";

    private final Map<String, String> reasons = new TreeMap<>();

    private void put(String name, byte[] content, String reason) throws IOException {
        Files.write(Files.createDirectories(user.lib()).resolve(name + ".jar"), content);
        reasons.put(name + ".jar", reason);
    }

    /** Returns one game of a JAR of many, which are compiled together. */
    private static PluginJar only(Puppets puppets, String name) {
        return puppets.jar().with(PluginJar.SERVICES, "Puppet$" + name);
    }

    @Test
    void eachKindOfBadJarGetsItsOwnReasonAndTheGoodOnesAreListed() throws IOException {
        Puppets puppets = new Puppets()
                .add("Good", "")
                .add("Foreign", HEADER.formatted("return Header.game(42, \"a\", \"A\");"))
                .add("Future", HEADER.formatted("return Header.game(MAGIC + 1, \"a\", \"A\");"))
                .add("Unsafe", HEADER.formatted("return Header.game(MAGIC, \"../up\", \"A\");"))
                .add("Wide", HEADER.formatted("return super.getHeader().withScreen(1921, 1200);"))
                .add("Mistyped", HEADER.formatted("return Header.display(MAGIC, \"a\", \"A\");"))
                .add("Headless", HEADER.formatted("return null;"))
                .add("Halter", HEADER.formatted("Runtime.getRuntime().halt(9); return null;"))
                .add("Exiter", "static { System.exit(0); }")
                .add("Thrower", "static int x = 1 / Integer.parseInt(\"0\");")
                .add("Hoarder", "static { while (HOARD.add(new byte[1 << 20])) {} }")
                .add("Hollow", "public GameModule getModule() { return null; }")
                .add("Shy", "private Shy() {}")
                .add("Needy", "static class Part {} Object part = new Part();");
        byte[] good = only(puppets, "Good").bytes();
        put("empty", new byte[0], "the file is empty");
        put("half", Arrays.copyOf(good, good.length / 2), "it is truncated");
        put("page", "<html>Not found</html>".getBytes(UTF_8), "it is not a JAR");
        put("library", without(only(puppets, "Good"), PluginJar.SERVICES), "it has no META-INF/services/");
        put("blank", puppets.jar().with(PluginJar.SERVICES, "# nothing\r\n").bytes(), "names no class");
        put("typo", only(puppets, "Goood").bytes(), "Puppet$Goood is not in the JAR");
        put(
                "needy",
                without(only(puppets, "Needy"), "Puppet$Needy$Part.class"),
                "is missing the class Puppet$Needy$Part");
        put("java99", forJava99(only(puppets, "Good")), "was built for a newer Java");
        put(
                "garbled",
                only(puppets, "Good").with("Puppet$Good.class", "garbage").bytes(),
                "ClassFormatError");
        put("twin", good, "is shadowed by " + user.lib().resolve("good.jar"));
        for (String[] bad : new String[][] {
            {"Foreign", "magic number 0x2a is not Arcade's"},
            {"Future", "the newer API level"},
            {"Unsafe", "is not a safe file name"},
            {"Wide", "width must be from 16 to 1920"},
            {"Mistyped", "calls for a DisplayModule"},
            {"Headless", "getHeader() returned null"},
            {"Halter", "ended its process with status 9"},
            {"Exiter", "called System.exit at Puppet$Exiter.<clinit>"},
            {"Thrower", "threw ArithmeticException: / by zero at Puppet$Thrower.<clinit>"},
            {"Hoarder", "ran out of memory"},
            {"Hollow", "getModule() returned null"},
            {"Shy", "a public constructor"}
        }) {
            put(bad[0], only(puppets, bad[0]).bytes(), bad[1]);
        }
        Files.write(user.lib().resolve("good.jar"), good);
        Files.createDirectory(user.lib().resolve("folder.jar"));
        Files.createSymbolicLink(user.lib().resolve("link.jar"), folder.resolve("nowhere"));
        Tool.output(new ProcessBuilder("mkfifo", user.lib().resolve("pipe.jar").toString()));
        reasons.putAll(
                Map.of("folder.jar", "it is a folder", "link.jar", "no such file", "pipe.jar", "not a regular file"));
        user.writeSettings("game_heap_mb = 64\n");

        Tool.Result listed = user.run("list", "--json");

        Map<String, String> given = new TreeMap<>();
        listed.json()
                .get("rejected")
                .forEach(each -> given.put(
                        Path.of(each.get("file").asText()).getFileName().toString(),
                        each.get("reason").asText()));
        assertThat(given).containsOnlyKeys(reasons.keySet());
        assertThat(given).allSatisfy((file, reason) -> assertThat(reason).contains(reasons.get(file)));
        assertThat(listed.json().get("games").findValuesAsText("id")).contains("good", "snake");
        assertThat(listed.err()).isEmpty();
    }

    private static byte[] without(PluginJar jar, String entry) throws IOException {
        assertThat(jar.entries.remove(entry)).isNotNull();
        return jar.bytes();
    }

    private static byte[] forJava99(PluginJar jar) throws IOException {
        byte[] newer = jar.entries.get("Puppet$Good.class").clone();
        newer[7] = (byte) (44 + 99);
        return jar.with("Puppet$Good.class", newer).bytes();
    }

    @Test
    void pluginsWithClashingLibrariesOrTheirOwnApiWorkUnderAnyFileName() throws IOException {
        Puppets puppets = new Puppets()
                .add(
                        "One",
                        "static class Library { static int version() { return 1; } } public long getScore() { return Library.version(); }");
        PluginJar first = puppets.jar();
        PluginJar second = new Puppets()
                .add(
                        "One",
                        "static class Library { static int version() { return 2; } } public long getScore() { return Library.version(); } "
                                + HEADER.formatted(
                                        "sneak(() -> { if (Class.forName(\"org.slf4j.LoggerFactory\").getClassLoader() != getClass().getClassLoader()) throw new Error(); });"
                                                + " return Header.game(MAGIC, \"two\", \"Two\");"))
                .jar();
        bundle(first, Plugin.class);
        bundle(second, LoggerFactory.class);
        first.writeTo(user.lib().resolve("Crème brûlée #1 100%.JAR"));
        Files.createSymbolicLink(
                user.lib().resolve("linked.jar"), second.writeTo(folder.resolve("else where/two.jar")));

        assertThat(user.json("run", "one", "--frames", 1).get("score").asInt()).isEqualTo(1);
        assertThat(user.json("run", "two", "--frames", 1).get("score").asInt()).isEqualTo(2);
    }

    private static void bundle(PluginJar jar, Class<?> member) throws IOException {
        try (ZipFile library = new ZipFile(Installation.jarOf(member).toFile())) {
            for (ZipEntry entry : Collections.list(library.entries())) {
                if (entry.getName().endsWith(".class")) {
                    jar.with(entry.getName(), library.getInputStream(entry).readAllBytes());
                }
            }
        }
    }
}
