package arcade.display.ssh;

import arcade.api.server.ServerContext;
import arcade.display.terminal.tty.StreamDevice;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import java.util.Objects;
import org.apache.sshd.common.util.io.output.NoCloseOutputStream;
import org.apache.sshd.server.Environment;
import org.apache.sshd.server.ExitCallback;
import org.apache.sshd.server.Signal;
import org.apache.sshd.server.channel.ChannelSession;
import org.apache.sshd.server.command.Command;
import org.jspecify.annotations.Nullable;

/** What a client gets in place of a shell: its streams become a terminal, which is handed to the cabinet. */
final class Shell implements Command {
    /** A larger terminal is drawn as one of this size, as each cell costs the server time. */
    private static final int MAX_COLUMNS = 320;

    private static final int MAX_ROWS = 100;

    private final ServerContext context;
    private InputStream in = InputStream.nullInputStream();
    private OutputStream out = OutputStream.nullOutputStream();
    private @Nullable ExitCallback exit;

    Shell(ServerContext context) {
        this.context = context;
    }

    @Override
    public void setInputStream(InputStream stream) {
        in = stream;
    }

    @Override
    public void setOutputStream(OutputStream stream) {
        out = stream;
    }

    @Override
    public void setErrorStream(OutputStream stream) {}

    @Override
    public void setExitCallback(ExitCallback callback) {
        exit = callback;
    }

    @Override
    public void start(ChannelSession channel, Environment environment) {
        // A connection has one terminal, and ends with it.
        channel.addCloseFutureListener(closed -> SshDisplay.disconnectSoon(channel.getSession()));
        Map<String, String> variables = environment.getEnv();
        StreamDevice device =
                new StreamDevice(in, new NoCloseOutputStream(out), variables, columns(variables), rows(variables));
        environment.addSignalListener(
                (resized, signal) -> device.resize(columns(variables), rows(variables)), Signal.WINCH);
        SshDisplay display = new SshDisplay(channel, device, out, Objects.requireNonNull(exit));
        if (variables.getOrDefault("TERM", "").matches("|dumb")) {
            display.end(1, "Arcade needs a terminal that can move its cursor: connect from one, with ssh -t.");
        } else {
            context.admit(Login.finish(channel.getSession()), display);
        }
    }

    private static int columns(Map<String, String> variables) {
        return side(variables.getOrDefault("COLUMNS", ""), MAX_COLUMNS);
    }

    private static int rows(Map<String, String> variables) {
        return side(variables.getOrDefault("LINES", ""), MAX_ROWS);
    }

    private static int side(String cells, int most) {
        return cells.matches("[0-9]{1,9}") ? Math.min(most, Integer.parseInt(cells)) : 0;
    }

    /** Does nothing: the cabinet polls whether the channel is open. */
    @Override
    public void destroy(ChannelSession channel) {}
}
