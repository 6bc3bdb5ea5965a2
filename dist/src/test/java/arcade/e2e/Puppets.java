package arcade.e2e;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** One JAR of games that misbehave, each a line of source in a subclass of {@code Puppet}. Its id is its name. */
final class Puppets {
    private final Map<String, String> members = new LinkedHashMap<>();

    /** Adds a game with these members. */
    Puppets add(String name, String source) {
        members.put(name, source);
        return this;
    }

    /** Returns the members of a game that does this when B is pressed. */
    static String trap(String statements) {
        return "void trap() throws Exception { " + statements + " }";
    }

    /** Returns the members of a game that draws this once B has been pressed. */
    static String picture(String expression) {
        return "List<Drawable> picture() { return " + expression + "; }";
    }

    static String id(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    /** Returns the place of a game's source, as a stack trace gives it. */
    String place(String name) {
        return "(Puppet.java:"
                + source().substring(0, source().indexOf("class " + name + " "))
                        .lines()
                        .count() + ")";
    }

    private String source() {
        StringBuilder subclasses = new StringBuilder();
        members.forEach((name, source) ->
                subclasses.append("public static class %s extends Puppet { %s }\n".formatted(name, source)));
        return PluginJar.source("Puppet").replace("// SUBCLASSES", subclasses);
    }

    PluginJar jar() {
        String services =
                members.keySet().stream().map(name -> "Puppet$" + name).collect(Collectors.joining("\n"));
        return PluginJar.of("Puppet", source()).with(PluginJar.SERVICES, services);
    }
}
