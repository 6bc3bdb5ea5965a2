package arcade.core.cli;

import arcade.core.author.BuildFailure;
import arcade.core.base.Installation;
import arcade.core.base.Printable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The parser. Only the command that is named is set up, unless help has to list them all. */
@Command(
        name = "arcade",
        description =
                "An arcade cabinet for the window, the terminal and the browser. Without a command, it opens the menu.",
        footer =
                "%nExit status: 0 on success, 1 on a failure, 2 on wrong usage.%nARCADE_HOME puts all user data under one folder.",
        mixinStandardHelpOptions = true)
public final class Commands {
    private Commands() {}

    private static Map<String, Supplier<Object>> all() {
        Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
        commands.put("play", PlayCommand::new);
        commands.put("serve", ServeCommand::new);
        commands.put("code", CodeCommand::new);
        commands.put("list", ListCommand::new);
        commands.put("run", RunCommand::new);
        commands.put("replay", ReplayCommand::new);
        commands.put("scores", ScoresCommand::new);
        commands.put("trust", TrustCommand::new);
        commands.put("classpath", ClasspathCommand::new);
        commands.put("new", NewCommand::new);
        commands.put("dev", DevCommand::new);
        commands.put("build", BuildCommand::new);
        commands.put("check", CheckCommand::new);
        commands.put("export", ExportCommand::new);
        commands.put("completion", () -> new CompletionCommand(() -> parser(all())));
        return commands;
    }

    static int execute(String... arguments) {
        List<String> words = new ArrayList<>(List.of(arguments));
        if (words.get(0).startsWith("--") && !List.of("--help", "--version").contains(words.get(0))) {
            words.add(0, "play");
        }
        Map<String, Supplier<Object>> commands = all();
        if (commands.containsKey(words.get(0))) {
            commands.keySet().retainAll(Set.of(words.get(0)));
        }
        return parser(commands).execute(words.toArray(String[]::new));
    }

    private static CommandLine parser(Map<String, Supplier<Object>> commands) {
        // Looking these up costs time, and no option needs them.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        System.setProperty("picocli.disable.closures", "true");
        CommandLine parser = new CommandLine(new Commands());
        parser.getCommandSpec().version("arcade " + Installation.version());
        commands.forEach((name, command) -> parser.addSubcommand(name, command.get()));
        return parser.setExpandAtFiles(false)
                .setExecutionExceptionHandler((failure, command, parsed) -> fail(failure))
                .setParameterExceptionHandler((wrong, words) -> {
                    String command = wrong.getCommandLine().getCommandSpec().qualifiedName();
                    Main.warn(wrong.getMessage() + "; see `" + command + " --help`");
                    return 2;
                });
    }

    private static int fail(Exception failure) {
        if (failure instanceof BuildFailure build) {
            Main.warn(build.getMessage() + (build.details().isEmpty() ? "" : ":"));
            build.details().forEach(line -> System.err.println(Printable.line(line)));
            return 1;
        }
        return Main.fail(failure);
    }
}
