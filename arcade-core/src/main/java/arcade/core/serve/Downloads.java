package arcade.core.serve;

import arcade.core.base.Disk;
import arcade.core.base.Scratch;
import arcade.core.base.StaleFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One visitor's captures, in a temporary folder that holds only the latest. Thread-safe. */
final class Downloads implements Consumer<Path> {
    private final Path folder = Scratch.folder().resolve("downloads-" + Disk.uniqueName());
    private @Nullable Path latest;
    private boolean offered;
    private boolean closed;

    Downloads() throws IOException {}

    Path folder() {
        return folder;
    }

    @Override
    public synchronized void accept(Path file) {
        if (closed || latest != null) {
            StaleFiles.delete(closed ? folder : Objects.requireNonNull(latest));
        }
        latest = file;
        offered = false;
    }

    /** Returns each file once. */
    synchronized Optional<Path> take() {
        Optional<Path> file = Optional.ofNullable(offered ? null : latest);
        offered = true;
        return file;
    }

    synchronized void close() {
        closed = true;
        StaleFiles.delete(folder);
    }
}
