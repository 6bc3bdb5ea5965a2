package arcade.display.ssh;

import arcade.api.server.Admission;
import arcade.api.server.ServerContext;
import arcade.api.server.Visitor;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.PublicKey;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.apache.sshd.common.AttributeRepository.AttributeKey;
import org.apache.sshd.common.SshConstants;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.common.config.keys.OpenSshCertificate;
import org.apache.sshd.common.kex.KexProposalOption;
import org.apache.sshd.common.session.Session;
import org.apache.sshd.common.session.SessionListener;
import org.apache.sshd.server.auth.keyboard.InteractiveChallenge;
import org.apache.sshd.server.auth.keyboard.KeyboardInteractiveAuthenticator;
import org.apache.sshd.server.auth.pubkey.PublickeyAuthenticator;
import org.apache.sshd.server.session.ServerSession;
import org.jspecify.annotations.Nullable;

/**
 * A connection until it has its terminal. The user name is the code. Any key is accepted, and identifies its holder; a client
 * without one is asked no question, and is a guest.
 */
final class Login implements SessionListener, PublickeyAuthenticator, KeyboardInteractiveAuthenticator {
    /** After the key exchange has begun, a person may have to accept the host key and type a passphrase. */
    private static final int TIMES_FOR_PROMPTS = 6;

    private static final AttributeKey<Visitor> VISITOR = new AttributeKey<>();
    private static final AttributeKey<Future<?>> DEADLINE = new AttributeKey<>();

    private final ServerContext context;

    Login(ServerContext context) {
        this.context = context;
    }

    /** Returns who has logged in, and cancels their deadline. The last attempt is the one that succeeded. */
    static Visitor finish(Session session) {
        Objects.requireNonNull(session.getAttribute(DEADLINE)).cancel(false);
        return Objects.requireNonNull(session.getAttribute(VISITOR));
    }

    @Override
    public void sessionCreated(Session session) {
        context.countConnection(peerOf(session))
                .ifPresentOrElse(
                        release -> session.addCloseFutureListener(closed -> release.run()), () -> session.close(true));
        setDeadline(session, context.options().loginTime());
    }

    @Override
    public void sessionNegotiationEnd(
            Session session,
            Map<KexProposalOption, String> client,
            Map<KexProposalOption, String> server,
            Map<KexProposalOption, String> agreed,
            @Nullable Throwable failure) {
        if (session.getSessionId() == null) {
            setDeadline(session, context.options().loginTime().multipliedBy(TIMES_FOR_PROMPTS));
        }
    }

    private static void setDeadline(Session session, Duration time) {
        Future<?> deadline = session.getFactoryManager()
                .getScheduledExecutorService()
                .schedule(() -> session.close(true), time.toMillis(), TimeUnit.MILLISECONDS);
        session.addCloseFutureListener(closed -> deadline.cancel(false));
        Future<?> earlier = session.setAttribute(DEADLINE, deadline);
        if (earlier != null) {
            earlier.cancel(false);
        }
    }

    /** The library checks the signature afterwards. Refusing a certificate has the client offer its plain key. */
    @Override
    public boolean authenticate(String user, PublicKey key, ServerSession session) {
        return !(key instanceof OpenSshCertificate) && attempt(session, user, KeyUtils.getFingerPrint(key));
    }

    @Override
    public InteractiveChallenge generateChallenge(ServerSession session, String user, String language, String methods) {
        InteractiveChallenge none = new InteractiveChallenge();
        none.setInteractionName("");
        none.setInteractionInstruction("");
        none.setLanguageTag("");
        return none;
    }

    @Override
    public boolean authenticate(ServerSession session, String user, List<String> responses) {
        return attempt(session, user, "");
    }

    private boolean attempt(ServerSession session, String user, String identity) {
        Optional<Admission> admission = context.check(user).or(() -> context.check(""));
        if (admission.isPresent()) {
            session.setAttribute(
                    VISITOR,
                    new Visitor(
                            admission.get().code(), peerOf(session).getHostAddress(), identity, "", Optional.empty()));
            return true;
        }
        try {
            session.disconnect(
                    SshConstants.SSH2_DISCONNECT_ILLEGAL_USER_NAME,
                    "Wrong code. The user name must be the code that the cabinet shows.");
        } catch (IOException gone) {
            // There is nobody left to tell.
        }
        return false;
    }

    private static InetAddress peerOf(Session session) {
        return ((InetSocketAddress) session.getRemoteAddress()).getAddress();
    }
}
