package arcade.api;

/**
 * A game or a display. A JAR names its plugins, one class per line, in {@code META-INF/services/arcade.api.Plugin};
 * each needs a public constructor without arguments.
 */
public interface Plugin {
    /**
     * The signature "ARC" in the upper three bytes and the API level in the lowest. The compiler copies it into each
     * plugin, so the cabinet can tell which level a plugin was built for.
     */
    int MAGIC = 0x41524302;

    /** Describes the plugin. The answer is cached for each JAR content, so it must always be the same. */
    Header getHeader();

    /** Returns a new {@link GameModule}, {@link DisplayModule} or {@link arcade.api.server.DisplayServer}, as the header says. */
    ArcadeModule getModule();
}
