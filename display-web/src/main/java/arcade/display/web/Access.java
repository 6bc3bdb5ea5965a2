package arcade.display.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.concurrent.atomic.AtomicBoolean;

/** Who may open the page: whoever has its code, and reaches it under a name of this machine. Thread-safe. */
final class Access {
    private static final int CODE_BYTES = 16;

    private final SecureRandom random = new SecureRandom();
    private final String code = newCode();
    private final String singleUseCode = newCode();
    private final AtomicBoolean used = new AtomicBoolean();
    private final String name;

    /** Takes the name or address that the link has. */
    Access(String name) {
        this.name = name;
    }

    private String newCode() {
        byte[] bytes = new byte[CODE_BYTES];
        random.nextBytes(bytes);
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
    }

    String pagePath() {
        return "/" + code + "/";
    }

    /** Returns a path that leads to the page once. Other users of this machine can read a browser's command line. */
    String singleUsePath() {
        return "/" + singleUseCode;
    }

    boolean isPage(String path) {
        return same(path, pagePath());
    }

    boolean isSocket(String path) {
        return same(path, pagePath() + "socket");
    }

    boolean leadsToPage(String path) {
        return same(path + "/", pagePath()) || (same(path, singleUsePath()) && !used.getAndSet(true));
    }

    private static boolean same(String given, String secret) {
        return MessageDigest.isEqual(given.getBytes(UTF_8), secret.getBytes(UTF_8));
    }

    /** Another site can point a name of its own at this machine, but not a number. */
    boolean isOwnHost(String host) {
        return host.equalsIgnoreCase(name) || host.equalsIgnoreCase("localhost") || host.matches("[0-9.]+|\\[.*]");
    }
}
