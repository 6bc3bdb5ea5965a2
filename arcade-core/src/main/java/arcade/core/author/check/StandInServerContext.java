package arcade.core.author.check;

import arcade.api.server.Admission;
import arcade.api.server.Dismissal;
import arcade.api.server.ScoreBoard;
import arcade.api.server.ServerContext;
import arcade.api.server.ServerOptions;
import arcade.api.server.Visitor;
import arcade.api.server.VisitorDisplay;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Stands in for the cabinet while a display that listens is checked. It has a free port on loopback, and lets nobody in. */
record StandInServerContext(Path folder) implements ServerContext {
    private static final int MESSAGE_BYTES = 4096;

    @Override
    public ServerOptions options() {
        InetAddress loopback = InetAddress.getLoopbackAddress();
        return new ServerOptions(
                new InetSocketAddress(loopback, 0),
                loopback.getHostAddress(),
                Optional.empty(),
                Optional.empty(),
                Duration.ofSeconds(1),
                MESSAGE_BYTES,
                folder);
    }

    @Override
    public Optional<Runnable> countConnection(InetAddress from) {
        return Optional.of(() -> {});
    }

    @Override
    public Optional<Admission> check(String code) {
        return Optional.empty();
    }

    @Override
    public void admit(Visitor visitor, VisitorDisplay display) {
        display.dismiss(Dismissal.ENDED);
        display.close();
    }

    @Override
    public CompletableFuture<List<ScoreBoard>> scoreBoards() {
        return CompletableFuture.completedFuture(List.of());
    }
}
