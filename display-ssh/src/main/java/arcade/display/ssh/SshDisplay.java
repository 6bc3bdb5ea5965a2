package arcade.display.ssh;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.api.DisplayContext;
import arcade.api.Event;
import arcade.api.Frame;
import arcade.api.server.Dismissal;
import arcade.api.server.VisitorDisplay;
import arcade.display.terminal.TerminalDisplay;
import arcade.display.terminal.tty.StreamDevice;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.sshd.common.SshConstants;
import org.apache.sshd.common.session.Session;
import org.apache.sshd.common.util.buffer.Buffer;
import org.apache.sshd.server.ExitCallback;
import org.apache.sshd.server.channel.ChannelSession;

/** The terminal display on an SSH channel. */
final class SshDisplay implements VisitorDisplay {
    /** Every client answers this request, if only with a refusal. */
    private static final String KEEP_ALIVE = "keepalive@openssh.com";

    private static final long KEEP_ALIVE_NANOS = 500_000_000;

    /** How long a client has to read its last message and close the connection itself. */
    private static final int DISCONNECT_SECONDS = 2;

    private final ChannelSession channel;
    private final TerminalDisplay terminal;
    private final OutputStream out;
    private final ExitCallback exit;
    private volatile long lastReply = System.nanoTime();
    private volatile boolean awaitingReply;
    private Dismissal dismissal = Dismissal.QUIT;

    SshDisplay(ChannelSession channel, StreamDevice device, OutputStream out, ExitCallback exit) {
        this.channel = channel;
        this.out = out;
        this.exit = exit;
        terminal = new TerminalDisplay(device);
    }

    @Override
    public void init(DisplayContext context) {
        terminal.init(context);
    }

    @Override
    public List<Event> pullEvents() {
        if (!awaitingReply && System.nanoTime() - lastReply > KEEP_ALIVE_NANOS) {
            sendKeepAlive();
        }
        return terminal.pullEvents();
    }

    private void sendKeepAlive() {
        awaitingReply = true;
        Session session = channel.getSession();
        Buffer request = session.createBuffer(SshConstants.SSH_MSG_GLOBAL_REQUEST);
        request.putString(KEEP_ALIVE);
        request.putBoolean(true);
        try {
            session.request(request, KEEP_ALIVE, (reply, content) -> {
                lastReply = System.nanoTime();
                awaitingReply = false;
            });
        } catch (IOException lost) {
            session.close(true);
        }
    }

    @Override
    public boolean reportsReleases() {
        return terminal.reportsReleases();
    }

    @Override
    public void present(Frame frame) {
        terminal.present(frame);
    }

    @Override
    public boolean isConnected() {
        return channel.isOpen() && channel.getSession().isOpen();
    }

    @Override
    public Duration silence() {
        return Duration.ofNanos(System.nanoTime() - lastReply);
    }

    @Override
    public void dismiss(Dismissal reason) {
        dismissal = reason;
    }

    @Override
    public void close() {
        terminal.close();
        end(dismissal == Dismissal.QUIT ? 0 : 1, dismissal.message());
    }

    /** Leaves a line in the client's terminal, unless that has stopped reading, and has ssh exit. */
    void end(int status, String line) {
        byte[] bytes = (line + "\r\n").getBytes(UTF_8);
        disconnectSoon(channel.getSession());
        try {
            if (isConnected() && channel.getRemoteWindow().getSize() >= bytes.length) {
                out.write(bytes);
                out.flush();
            }
        } catch (IOException gone) {
            // There is nobody left to tell.
        }
        exit.onExit(status);
    }

    static void disconnectSoon(Session session) {
        if (session.isOpen()) {
            var unused = session.getFactoryManager()
                    .getScheduledExecutorService()
                    .schedule(() -> session.close(true), DISCONNECT_SECONDS, TimeUnit.SECONDS);
        }
    }
}
