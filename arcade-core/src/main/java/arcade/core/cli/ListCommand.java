package arcade.core.cli;

import arcade.api.GameMode;
import arcade.api.Header;
import arcade.core.base.Printable;
import arcade.core.catalog.Listing;
import arcade.core.host.Host;
import arcade.core.process.GameLauncher;
import arcade.core.process.InstalledPlugin;
import arcade.core.process.Trust;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Lists the games, the displays and the JARs that cannot be used, and says what is confined.")
final class ListCommand implements Callable<Integer> {
    @Option(names = "--json", description = "Prints JSON.")
    boolean json;

    @Mixin
    Common common = new Common();

    @Override
    public Integer call() throws IOException {
        try (Host host = common.host()) {
            Listing listing = host.catalog().complete();
            if (json) {
                Json.print(out -> write(listing, host.launcher(), out));
            } else {
                print(listing, host.launcher());
            }
        }
        return 0;
    }

    private static void print(Listing listing, GameLauncher launcher) {
        print("Games", listing.games(), launcher.trust());
        print("Displays", listing.displays(), launcher.trust());
        if (!listing.untrusted().isEmpty()) {
            System.out.println("Not trusted (`arcade trust JAR` gives one all your rights)");
            listing.untrusted().forEach(jar -> print(jar.file(), jar.reason()));
        }
        if (!listing.rejected().isEmpty()) {
            System.out.println("Cannot be used");
            listing.rejected().forEach(jar -> print(jar.file(), jar.reason()));
        }
        System.out.println(Printable.line(launcher.whyUnconfined()
                .map(why -> "Games are not confined here: " + why + ". Each has all your rights.")
                .orElse("Games are confined, unless trusted: they have no files, network or programs.")));
    }

    private static void print(Path file, String reason) {
        System.out.println("  " + Printable.line(file + ": " + reason));
    }

    private static void print(String heading, List<InstalledPlugin> plugins, Trust trust) {
        System.out.println(heading);
        Table table = new Table(3);
        for (InstalledPlugin plugin : plugins) {
            boolean marked = isTrusted(plugin, trust) && (isGame(plugin) || !trust.cameWithArcade(plugin.digest()));
            table.add(plugin.id(), plugin.name(), plugin.file() + (marked ? " (trusted)" : ""));
        }
        table.print("  ");
    }

    private static boolean isGame(InstalledPlugin plugin) {
        return plugin.header().type() == Header.Type.GAME;
    }

    private static boolean isTrusted(InstalledPlugin plugin, Trust trust) {
        return trust.level(plugin.digest()).includes(isGame(plugin) ? Trust.Level.FULL : Trust.Level.DISPLAYS);
    }

    /** Returns every display that {@code --display} could name. */
    private static List<InstalledPlugin> namableDisplays(Listing listing) {
        List<InstalledPlugin> displays = new ArrayList<>(listing.displays());
        for (Listing.Untrusted jar : listing.untrusted()) {
            for (InstalledPlugin display : jar.displays()) {
                if (listing.display(display.id()) == null
                        && listing.offering(display.id()).size() == 1) {
                    displays.add(display);
                }
            }
        }
        displays.sort(Comparator.comparing(InstalledPlugin::name, String.CASE_INSENSITIVE_ORDER));
        return displays;
    }

    private static void write(Listing listing, GameLauncher launcher, JsonGenerator out) throws IOException {
        out.writeStartObject();
        write("games", listing.games(), launcher.trust(), out);
        write("displays", namableDisplays(listing), launcher.trust(), out);
        out.writeArrayFieldStart("rejected");
        for (Listing.Rejected rejected : listing.rejected()) {
            out.writeStartObject();
            out.writeStringField("file", rejected.file().toString());
            out.writeStringField("reason", rejected.reason());
            out.writeEndObject();
        }
        out.writeEndArray();
        out.writeArrayFieldStart("untrusted");
        for (Listing.Untrusted jar : listing.untrusted()) {
            out.writeStartObject();
            out.writeStringField("file", jar.file().toString());
            out.writeStringField("sha256", jar.digest());
            out.writeStringField("reason", jar.reason());
            out.writeEndObject();
        }
        out.writeEndArray();
        out.writeBooleanField("confined", launcher.whyUnconfined().isEmpty());
        out.writeEndObject();
    }

    private static void writeModes(Header game, JsonGenerator out) throws IOException {
        out.writeArrayFieldStart("modes");
        for (GameMode mode : game.modes()) {
            out.writeStartObject();
            out.writeStringField("id", mode.id());
            out.writeNumberField("minPlayers", mode.minPlayers());
            out.writeNumberField("maxPlayers", mode.maxPlayers());
            out.writeEndObject();
        }
        out.writeEndArray();
    }

    private static void write(String name, List<InstalledPlugin> plugins, Trust trust, JsonGenerator out)
            throws IOException {
        out.writeArrayFieldStart(name);
        for (InstalledPlugin plugin : plugins) {
            out.writeStartObject();
            out.writeStringField("id", plugin.id());
            out.writeStringField("name", plugin.name());
            out.writeStringField("file", plugin.file().toString());
            out.writeBooleanField("trusted", isTrusted(plugin, trust));
            if (isGame(plugin)) {
                writeModes(plugin.header(), out);
            }
            out.writeEndObject();
        }
        out.writeEndArray();
    }
}
