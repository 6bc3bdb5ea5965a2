package arcade.api.server;

import java.net.InetAddress;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** What the cabinet offers a display that listens. Any thread may call any method, and none waits. */
public interface ServerContext {
    ServerOptions options();

    /**
     * Counts a network connection from its first moment. Run the result when it has closed. If the result is empty there
     * are far too many, and it must be closed at once.
     */
    Optional<Runnable> countConnection(InetAddress from);

    /** Returns what a code leads to, or nothing if it is wrong. The empty code is right on an open server. */
    Optional<Admission> check(String code);

    /** Takes over somebody's display. If they cannot be let in, it is dismissed and closed without being opened. */
    void admit(Visitor visitor, VisitorDisplay display);

    /** Returns the best scores, for a page that only shows them. */
    CompletableFuture<List<ScoreBoard>> scoreBoards();
}
