package arcade.display.web;

import arcade.api.server.ServerContext;
import java.nio.channels.SelectableChannel;
import java.nio.channels.SocketChannel;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.jetty.io.SelectorManager;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.IO;
import org.eclipse.jetty.util.thread.Scheduler;

/** Closes the connections that are too many, and those that have not shown a code in time. */
final class ConnectionGuard implements SelectorManager.AcceptListener {
    private record Counted(Runnable release, Scheduler.Task deadline) {}

    private final ServerContext context;
    private final Scheduler timer;
    private final Map<Object, Counted> open = new ConcurrentHashMap<>();

    ConnectionGuard(ServerContext context, Scheduler timer) {
        this.context = context;
        this.timer = timer;
    }

    @Override
    public void onAccepting(SelectableChannel channel) {
        Runnable drop = () -> {
            IO.close(channel);
            onClosed(channel);
        };
        context.countConnection(((SocketChannel) channel).socket().getInetAddress())
                .ifPresentOrElse(
                        release -> open.put(
                                channel,
                                new Counted(
                                        release,
                                        timer.schedule(drop, context.options().loginTime()))),
                        drop);
    }

    /** Lifts the deadline of the connection on which a request with a right code has come. */
    void admit(Request request) {
        Counted counted = open.get(
                request.getConnectionMetaData().getConnection().getEndPoint().getTransport());
        if (counted != null) {
            counted.deadline().cancel();
        }
    }

    @Override
    public void onAcceptFailed(SelectableChannel channel, Throwable cause) {
        onClosed(channel);
    }

    @Override
    public void onClosed(SelectableChannel channel) {
        Counted counted = open.remove(channel);
        if (counted != null) {
            counted.deadline().cancel();
            counted.release().run();
        }
    }
}
