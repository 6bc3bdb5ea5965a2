package arcade.core.cli;

import arcade.api.Plugin;
import arcade.core.base.Installation;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Prints the path of the API's JAR, to compile a plugin against.")
final class ClasspathCommand implements Runnable {
    @Mixin
    Common common = new Common();

    @Override
    public void run() {
        System.out.println(Installation.jarOf(Plugin.class));
    }
}
