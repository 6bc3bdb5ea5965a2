package arcade.web.substitute.java.text;

import arcade.web.client.Glue;

/** The browser's Unicode normalisation. */
public final class Normalizer {
    public enum Form {
        NFD,
        NFC,
        NFKD,
        NFKC
    }

    private Normalizer() {}

    public static String normalize(CharSequence text, Form form) {
        return Glue.normalize(text.toString(), form.name());
    }

    public static boolean isNormalized(CharSequence text, Form form) {
        return normalize(text, form).contentEquals(text);
    }
}
