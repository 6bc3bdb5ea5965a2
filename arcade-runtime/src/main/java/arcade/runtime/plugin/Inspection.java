package arcade.runtime.plugin;

import arcade.api.Header;
import java.util.List;

/** The plugins in a JAR that can be used, and the reason for each that cannot. */
public record Inspection(List<Found> plugins, List<String> refusals) {
    /** The most plugins in one JAR. */
    public static final int MAX_PLUGINS = 100;

    /** The most characters in a reason. */
    public static final int MAX_REASON = 4000;

    /** A usable plugin. */
    public record Found(String className, Header header) {}

    public boolean hasDisplay() {
        return plugins.stream().anyMatch(found -> found.header().type() == Header.Type.DISPLAY);
    }

    public static Inspection refused(String reason) {
        return new Inspection(List.of(), List.of(reason));
    }
}
