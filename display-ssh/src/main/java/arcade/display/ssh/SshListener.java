package arcade.display.ssh;

import arcade.api.server.DisplayServer;
import arcade.api.server.ServerContext;
import arcade.api.server.ServerOptions;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import org.apache.sshd.common.cipher.BuiltinCiphers;
import org.apache.sshd.common.compression.BuiltinCompressions;
import org.apache.sshd.common.global.KeepAliveHandler;
import org.apache.sshd.core.CoreModuleProperties;
import org.apache.sshd.server.SshServer;
import org.apache.sshd.server.auth.keyboard.UserAuthKeyboardInteractiveFactory;
import org.apache.sshd.server.auth.pubkey.UserAuthPublicKeyFactory;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** An SSH server whose only service is a terminal with the cabinet in it. */
final class SshListener implements DisplayServer {
    /** Keys are small, so a client may send no more than this ahead. */
    private static final long WINDOW_BYTES = 32 << 10;

    private static final int BACKLOG = 256;

    private @Nullable SshServer server;
    private String authority = "";

    @Override
    public int usualPort() {
        return 2640;
    }

    @Override
    public void start(ServerContext context) throws IOException {
        ServerOptions options = context.options();
        SshServer ssh = SshServer.setUpDefaultServer();
        server = ssh;
        ssh.setHost(options.socket().getAddress().getHostAddress());
        ssh.setPort(options.socket().getPort());
        ssh.setKeyPairProvider(HostKey.in(options.folder()));

        Login login = new Login(context);
        ssh.addSessionListener(login);
        ssh.setUserAuthFactories(
                List.of(UserAuthPublicKeyFactory.INSTANCE, UserAuthKeyboardInteractiveFactory.INSTANCE));
        ssh.setPublickeyAuthenticator(login);
        ssh.setKeyboardInteractiveAuthenticator(login);

        // With no factory for commands or subsystems and no other channel or request, there is nothing else to reach.
        ssh.setChannelFactories(List.of(new TerminalChannel.Factory()));
        ssh.setGlobalRequestHandlers(List.of(KeepAliveHandler.INSTANCE));
        ssh.setShellFactory(channel -> new Shell(context));

        // The JVM has the processor's instructions for AES, and the client's order decides among what is offered.
        ssh.setCipherFactories(List.of(
                BuiltinCiphers.aes128gcm,
                BuiltinCiphers.aes256gcm,
                BuiltinCiphers.aes128ctr,
                BuiltinCiphers.aes256ctr));
        // For "ssh -C". This kind begins only after the login.
        ssh.setCompressionFactories(List.of(BuiltinCompressions.none, BuiltinCompressions.delayedZlib));
        CoreModuleProperties.TCP_NODELAY.set(ssh, true);
        CoreModuleProperties.SOCKET_BACKLOG.set(ssh, BACKLOG);
        CoreModuleProperties.MAX_CONCURRENT_CHANNELS.set(ssh, 1);
        CoreModuleProperties.WINDOW_SIZE.set(ssh, WINDOW_BYTES);
        CoreModuleProperties.MAX_PACKET_SIZE.set(ssh, (long) options.maxMessageBytes());
        ssh.start();
        authority = options.hostName() + ":" + ssh.getPort();
    }

    @Override
    public URI address(String code) {
        return URI.create("ssh://" + (code.isEmpty() ? "" : code + "@") + authority);
    }

    @Override
    public void close() {
        try {
            if (server != null) {
                server.stop();
            }
        } catch (IOException e) {
            LoggerFactory.getLogger(SshListener.class).warn("The SSH server did not stop cleanly", e);
        }
    }
}
