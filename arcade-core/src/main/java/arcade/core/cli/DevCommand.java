package arcade.core.cli;

import arcade.core.author.BuildFailure;
import arcade.core.author.JarBuilder;
import arcade.core.author.Project;
import arcade.core.author.Sdk;
import arcade.core.author.dev.DevPage;
import arcade.core.author.dev.DevRun;
import arcade.core.author.dev.DevStorage;
import arcade.core.author.dev.JarSource;
import arcade.core.base.Failure;
import arcade.core.host.Host;
import arcade.core.local.LocalCabinet;
import arcade.core.session.Session;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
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
    @Parameters(
            paramLabel = "DIR|JAR",
            description = "The game's folder, one .java file, or a JAR that Maven or Gradle rebuilds.")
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

    @Option(names = "--clear-storage", description = "Forgets what the game has stored in earlier runs under dev.")
    boolean clearStorage;

    @Option(
            names = "--debug",
            paramLabel = "PORT",
            converter = Port.class,
            description = "Lets a debugger attach at 127.0.0.1:PORT, and lifts the time limits and confinement.")
    @Nullable
    Integer debugPort;

    @Mixin
    ModeOptions modes = new ModeOptions();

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
        JarSource source = source();
        // A folder without sources is refused before a display opens.
        source.look();
        if (debugPort != null) {
            checkFree(debugPort);
        }
        DevRun.Options options = new DevRun.Options(
                Optional.ofNullable(game),
                modes::choose,
                seed == null ? OptionalLong.empty() : OptionalLong.of(seed),
                debugPort == null ? OptionalInt.empty() : OptionalInt.of(debugPort));
        try (Host host = common.host()) {
            Path stored = DevStorage.fileOf(host.home().devStorage(), source.path(), options.game());
            if (clearStorage) {
                Files.deleteIfExists(stored);
            }
            DevStorage storage = DevStorage.open(stored);
            LocalCabinet.run(
                    host,
                    Common.display(host, display),
                    Session.Options.OWNER,
                    session -> session.pages.open(new DevPage(
                            session, new DevRun(source, storage, host.launcher(), options), System.err::println)));
        }
        return 0;
    }

    private JarSource source() throws IOException {
        return !Files.isDirectory(path)
                        && path.toString().toLowerCase(Locale.ROOT).endsWith(".jar")
                ? new JarSource.Prebuilt(Common.existingJar(path.toString()))
                : new JarSource.Compiled(Project.at(path), new JarBuilder(Sdk.installed()));
    }

    private static void checkFree(int port) {
        try (ServerSocket socket = new ServerSocket()) {
            socket.bind(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port));
        } catch (IOException e) {
            throw new Failure("--debug " + port + ": " + e.getMessage() + "; choose another port", e);
        }
    }
}
