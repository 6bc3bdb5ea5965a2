package arcade.core.cli;

import arcade.core.base.Printable;
import arcade.core.catalog.Listing;
import arcade.core.host.Host;
import arcade.core.process.InstalledPlugin;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Lists the games, the displays, and the JARs that cannot be used.")
final class ListCommand implements Callable<Integer> {
    @Option(names = "--json", description = "Prints JSON.")
    boolean json;

    @Mixin
    Common common = new Common();

    @Override
    public Integer call() throws IOException {
        Listing listing;
        try (Host host = common.host()) {
            listing = host.catalog().complete();
        }
        if (json) {
            Json.print(out -> write(listing, out));
            return 0;
        }
        print("Games", listing.games());
        print("Displays", listing.displays());
        if (!listing.rejected().isEmpty()) {
            System.out.println("Cannot be used");
            for (Listing.Rejected rejected : listing.rejected()) {
                System.out.println("  " + Printable.line(rejected.file() + ": " + rejected.reason()));
            }
        }
        return 0;
    }

    private static void print(String heading, List<InstalledPlugin> plugins) {
        System.out.println(heading);
        Table table = new Table(3);
        plugins.forEach(plugin -> table.add(plugin.id(), plugin.name(), plugin.file()));
        table.print("  ");
    }

    private static void write(Listing listing, JsonGenerator out) throws IOException {
        out.writeStartObject();
        write("games", listing.games(), out);
        write("displays", listing.displays(), out);
        out.writeArrayFieldStart("rejected");
        for (Listing.Rejected rejected : listing.rejected()) {
            out.writeStartObject();
            out.writeStringField("file", rejected.file().toString());
            out.writeStringField("reason", rejected.reason());
            out.writeEndObject();
        }
        out.writeEndArray();
        out.writeEndObject();
    }

    private static void write(String name, List<InstalledPlugin> plugins, JsonGenerator out) throws IOException {
        out.writeArrayFieldStart(name);
        for (InstalledPlugin plugin : plugins) {
            out.writeStartObject();
            out.writeStringField("id", plugin.id());
            out.writeStringField("name", plugin.name());
            out.writeStringField("file", plugin.file().toString());
            out.writeEndObject();
        }
        out.writeEndArray();
    }
}
