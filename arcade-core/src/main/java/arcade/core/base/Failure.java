package arcade.core.base;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import org.slf4j.LoggerFactory;

/** Something that the user can mend. The message is one line that names the cause and the way out. */
public final class Failure extends RuntimeException {
    public Failure(String message) {
        super(message);
    }

    public Failure(String message, Throwable cause) {
        super(message, cause);
    }

    /** Returns the line to show for anything that was thrown. What is not the user's to mend goes to the log. */
    public static String explain(Throwable thrown) {
        if (thrown instanceof CompletionException && thrown.getCause() != null) {
            return explain(thrown.getCause());
        } else if (thrown instanceof Failure) {
            return String.valueOf(thrown.getMessage());
        } else if (thrown instanceof CancellationException) {
            return "it was cancelled";
        } else if (thrown instanceof IOException io) {
            return Disk.why(io);
        } else if (thrown instanceof UncheckedIOException io && io.getCause() != null) {
            return Disk.why(io.getCause());
        }
        LoggerFactory.getLogger(Failure.class).error("Internal error", thrown);
        return "internal error (" + thrown + "); the details are in "
                + Home.ofUser().logFile();
    }
}
