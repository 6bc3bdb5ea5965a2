package arcade.core.cli;

import arcade.core.author.BuildFailure;
import arcade.core.author.export.Export;
import arcade.core.base.Disk;
import arcade.core.base.Printable;
import arcade.core.host.Host;
import arcade.core.process.InstalledPlugin;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Makes a game into one HTML file that plays in a browser, from disk or from any static host.")
final class ExportCommand implements Callable<Integer> {
    @Parameters(paramLabel = "GAME", description = "A game's id, or the path of its JAR.")
    String game = "";

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "The HTML file to write.")
    Path out = Path.of("");

    @Mixin
    Common common = new Common();

    @Override
    public Integer call() throws IOException, BuildFailure {
        Common.checkOutput(out);
        try (Host host = common.host(game)) {
            InstalledPlugin chosen = Common.game(host, game);
            Common.checkDistinct(chosen.file(), out);
            byte[] page = Export.toHtml(host, chosen, Common.printing(host));
            Disk.replace(out, draft -> Files.write(draft, page));
            System.out.println(Printable.line(
                    "Exported " + chosen.name() + " to " + out + " (" + (page.length + 500) / 1000 + " kB)"));
        }
        return 0;
    }
}
