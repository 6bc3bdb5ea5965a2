package arcade.core.process;

import arcade.core.base.Background;
import arcade.core.base.Failure;
import arcade.core.base.Home;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs one of the cabinet's own programs on a game's JAR, in a JVM that is confined as a game's is. */
public final class ConfinedTool {
    private static final int LIMIT_MINUTES = 10;

    private ConfinedTool() {}

    /**
     * Returns all that the program prints.
     *
     * @param libraries a folder of JARs that it needs besides the cabinet's
     * @param job a file that it may read, which is its argument
     */
    public static byte[] run(Home home, Path libraries, String mainClass, Path job, Path jar) throws IOException {
        try (Background background = new Background()) {
            Sandbox sandbox = new Sandbox(home, background);
            boolean confined = sandbox.whyUnavailable().isEmpty();
            List<String> command = JvmCommand.forTool(home, confined, libraries, mainClass, job);
            Process process = confined
                    ? sandbox.start(command, job, jar)
                    : ProcessGroup.builder(command).start();
            try {
                byte[] printed = Background.await(
                        background.call("tool output", process.getInputStream()::readAllBytes),
                        TimeUnit.MINUTES.toNanos(LIMIT_MINUTES));
                if (printed == null) {
                    throw new Failure("the compiler did not finish in " + LIMIT_MINUTES + " minutes");
                }
                return printed;
            } finally {
                ProcessGroup.end(process);
            }
        }
    }
}
