package arcade.core.base;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Locale;

/** Secrets that a person can read out and type: small letters and digits, with no i, l, o or u. */
public final class Codes {
    /** The length of a code that cannot be guessed: 80 bits. */
    public static final int LONG = 16;

    private static final String ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";

    private Codes() {}

    public static String random(int length) {
        StringBuilder code = new StringBuilder();
        new SecureRandom().ints(length, 0, ALPHABET.length()).forEach(index -> code.append(ALPHABET.charAt(index)));
        return code.toString();
    }

    /** Returns a code as it was meant, if it was typed in capitals, in groups, or with letters for 0 and 1. */
    public static String asMeant(String typed) {
        return typed.toLowerCase(Locale.ROOT)
                .replaceAll("[\\s-]", "")
                .replace('o', '0')
                .replaceAll("[il]", "1");
    }

    /** Returns what to store or look up in place of a secret, so that neither a file nor the time taken gives it away. */
    public static String digest(String secret) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(secret.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
