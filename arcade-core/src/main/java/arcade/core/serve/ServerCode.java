package arcade.core.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.core.base.Codes;
import arcade.core.base.Disk;
import arcade.core.base.Home;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.slf4j.LoggerFactory;

/** The code of {@code arcade serve}, in a file. A running server follows that file, so the code can be replaced. Thread-safe. */
public final class ServerCode {
    private static final long READ_AGAIN_NANOS = 1_000_000_000;

    private final Path file;
    private String code;
    private long readAt = System.nanoTime();

    /** Reads the code, and makes one first if there is none. */
    public ServerCode(Home home) throws IOException {
        file = fileIn(home);
        code = Files.exists(file) ? read() : replace(home);
    }

    private static Path fileIn(Home home) {
        return home.server().resolve("code");
    }

    /** Makes a new code, and returns it. */
    public static String replace(Home home) throws IOException {
        String code = Codes.random(Codes.LONG);
        Disk.replace(fileIn(home), (code + "\n").getBytes(UTF_8));
        return code;
    }

    private String read() throws IOException {
        String stored = Files.readString(file).strip();
        if (stored.length() != Codes.LONG || !stored.matches("[0-9a-z]*") || !stored.equals(Codes.asMeant(stored))) {
            throw new IOException(file + " holds no code; `arcade code --new` makes one");
        }
        return stored;
    }

    public synchronized String get() {
        if (System.nanoTime() - readAt > READ_AGAIN_NANOS) {
            readAt = System.nanoTime();
            try {
                code = read();
            } catch (IOException e) {
                LoggerFactory.getLogger(ServerCode.class).warn("The server keeps its code: {}", Disk.why(e));
            }
        }
        return code;
    }
}
