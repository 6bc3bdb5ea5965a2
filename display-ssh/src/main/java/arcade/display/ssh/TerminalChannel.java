package arcade.display.ssh;

import java.util.Set;
import org.apache.sshd.common.channel.Channel;
import org.apache.sshd.common.session.Session;
import org.apache.sshd.server.channel.ChannelSession;
import org.apache.sshd.server.channel.ChannelSessionFactory;

/** A session channel that keeps only the variables that describe a terminal, so that a client cannot fill the heap. */
final class TerminalChannel extends ChannelSession {
    private static final Set<String> KEPT = Set.of("TERM", "COLORTERM", "NO_COLOR", "COLUMNS", "LINES");

    static final class Factory extends ChannelSessionFactory {
        @Override
        public Channel createChannel(Session session) {
            return new TerminalChannel();
        }
    }

    @Override
    public void addEnvVariable(String name, String value) {
        if (KEPT.contains(name)) {
            super.addEnvVariable(name, value);
        }
    }
}
