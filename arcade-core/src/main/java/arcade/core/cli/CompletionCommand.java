package arcade.core.cli;

import java.util.function.Supplier;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Prints a script that completes commands and options in bash and zsh.")
final class CompletionCommand implements Runnable {
    private final Supplier<CommandLine> parser;

    @Mixin
    Common common = new Common();

    CompletionCommand(Supplier<CommandLine> parser) {
        this.parser = parser;
    }

    @Override
    public void run() {
        System.out.print(AutoComplete.bash("arcade", parser.get()));
    }
}
