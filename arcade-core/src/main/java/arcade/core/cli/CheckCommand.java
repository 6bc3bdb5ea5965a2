package arcade.core.cli;

import arcade.core.author.check.JarCheck;
import arcade.core.author.check.Report;
import arcade.core.host.Host;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(description = "Says whether a game or a display is fit to ship, and exits 1 if not.")
final class CheckCommand implements Callable<Integer> {
    @Parameters(paramLabel = "JAR", description = "The plugin's JAR, or the id of an installed game.")
    String plugin = "";

    @Mixin
    Common common = new Common();

    @Override
    public Integer call() throws IOException, InterruptedException {
        try (Host host = common.host()) {
            Path jar = Common.isId(plugin) && !Files.isRegularFile(Path.of(plugin))
                    ? Common.game(host, plugin).file()
                    : Common.existingJar(plugin);
            Report report = new Report(System.out::println);
            JarCheck.run(jar, host, report);
            report.conclude(jar);
            return report.isFit() ? 0 : 1;
        }
    }
}
