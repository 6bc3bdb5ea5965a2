package arcade.core.cli;

import arcade.core.author.BuildFailure;
import arcade.core.author.JarBuilder;
import arcade.core.author.Project;
import arcade.core.author.Sdk;
import arcade.core.author.dev.DevPage;
import arcade.core.author.dev.DevRun;
import arcade.core.base.Failure;
import arcade.core.host.Host;
import arcade.core.local.LocalCabinet;
import arcade.core.session.Session;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Plays a game that you are writing. Each save is compiled, and the run goes on in the new code.",
        sortOptions = false)
final class DevCommand implements Callable<Integer> {
    @Parameters(paramLabel = "DIR", description = "The game's folder, or one .java file.")
    Path path = Path.of("");

    @Option(names = "--display", paramLabel = "ID", description = "The display to open, such as sdl or terminal.")
    @Nullable
    String display;

    @Option(names = "--seed", paramLabel = "N", description = "The seed of every run.")
    @Nullable
    Long seed;

    @Option(names = "--game", paramLabel = "ID", description = "The game to play, if the project has several.")
    @Nullable
    String game;

    @Option(
            names = "--debug",
            paramLabel = "PORT",
            converter = Port.class,
            description = "Lets a debugger attach at 127.0.0.1:PORT, and lifts the time limits and confinement.")
    @Nullable
    Integer debugPort;

    @Mixin
    Common common = new Common();

    static final class Port implements CommandLine.ITypeConverter<Integer> {
        @Override
        public Integer convert(String word) {
            int port = word.matches("\\d{1,5}") ? Integer.parseInt(word) : 0;
            if (port < 1 || port > 65_535) {
                throw new CommandLine.TypeConversionException("'" + word + "' is not a port from 1 to 65535");
            }
            return port;
        }
    }

    @Override
    public Integer call() throws IOException, InterruptedException, BuildFailure {
        Project project = Project.at(path);
        // A folder without sources is refused before a display opens.
        project.look();
        if (debugPort != null) {
            checkFree(debugPort);
        }
        JarBuilder builder = new JarBuilder(Sdk.installed());
        DevRun.Options options = new DevRun.Options(
                Optional.ofNullable(game),
                seed == null ? OptionalLong.empty() : OptionalLong.of(seed),
                debugPort == null ? OptionalInt.empty() : OptionalInt.of(debugPort));
        try (Host host = common.host()) {
            LocalCabinet.run(
                    host,
                    Common.display(host, display),
                    Session.Options.OWNER,
                    session -> session.pages.open(
                            new DevPage(session, new DevRun(project, builder, host.launcher(), options))));
        }
        return 0;
    }

    private static void checkFree(int port) {
        try (ServerSocket socket = new ServerSocket()) {
            socket.bind(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port));
        } catch (IOException e) {
            throw new Failure("--debug " + port + ": " + e.getMessage() + "; choose another port", e);
        }
    }
}
