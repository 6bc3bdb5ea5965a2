package arcade.core.cli;

import arcade.core.author.Sdk;
import arcade.core.author.Starter;
import arcade.core.base.Printable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(description = "Starts a game of your own: a small one to change, with a sprite, a sound and a test.")
final class NewCommand implements Callable<Integer> {
    @Parameters(paramLabel = "DIR", description = "A new or empty folder. The game is named after it.")
    Path folder = Path.of("");

    @Mixin
    Common common = new Common();

    @Override
    public Integer call() throws IOException {
        Starter game = Starter.named(
                Objects.toString(folder.toAbsolutePath().normalize().getFileName(), ""));
        game.writeTo(folder, Sdk.installed());
        String path = folder.toString().isEmpty() ? "." : folder.toString();
        String word = path.matches("[\\w./][\\w./\\\\:-]*") ? path : "'" + path.replace("'", "'\\''") + "'";
        System.out.println(Printable.line(
                "Made " + game.name() + " (" + game.id() + "). Its code is " + folder.resolve(game.source())));
        new Table(2)
                .add("arcade dev " + word, "plays it, and shows each change as you save")
                .add("arcade build " + word, "puts it in your cabinet")
                .print("  ");
        return 0;
    }
}
