package arcade.core.cli;

import arcade.core.author.check.JarCheck;
import arcade.core.author.check.Report;
import arcade.core.home.Failure;
import arcade.core.loop.Setup;
import arcade.core.process.Launcher;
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
        Setup setup = common.setup();
        Path jar = plugin.matches("[\\w-]*") && !Files.isRegularFile(Path.of(plugin))
                ? setup.game(plugin).file()
                : Path.of(plugin);
        if (!Files.isRegularFile(jar)) {
            throw new Failure(
                    jar + (Files.exists(jar) ? " is not a JAR file; `arcade build` makes one" : ": no such file"));
        }
        Report report = new Report(System.out::println);
        JarCheck.run(
                jar, Launcher.logging(setup.home(), setup.settings().current().gameHeapMb()), report);
        report.conclude(jar);
        return report.isFit() ? 0 : 1;
    }
}
