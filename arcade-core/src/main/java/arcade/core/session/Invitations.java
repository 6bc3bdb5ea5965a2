package arcade.core.session;

import arcade.core.host.Room;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The way for people at other machines into a room. Neither call waits. */
public interface Invitations {
    /** Says whether an invitation opens this machine to its network, and not only a room on a server that is open already. */
    boolean opensNetwork();

    /** Returns the addresses that lead into a room from now on, or ends in a {@link Failure}. */
    CompletableFuture<List<URI>> open(Room room);

    /** Has those addresses lead nowhere. */
    void close(Room room);
}
