package arcade.display.web;

import arcade.api.server.Visitor;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jetty.util.Fields;
import org.eclipse.jetty.util.UrlEncoded;

/** A page's first message: the fields {@code token}, {@code name} and {@code role}, encoded as a form. Each may be missing. */
final class Greeting {
    private Greeting() {}

    /** Throws an {@link IllegalArgumentException} if the text is no greeting. */
    static Visitor parse(String text, String code, String address) {
        Fields fields = new Fields(true);
        UrlEncoded.decodeUtf8To(text, 0, text.length(), fields);
        String token = Objects.requireNonNullElse(fields.getValue("token"), "");
        if (!token.matches("([0-9a-f]{32})?")) {
            throw new IllegalArgumentException("a token has 32 hexadecimal digits");
        }
        return new Visitor(
                code,
                address,
                token,
                Objects.requireNonNullElse(fields.getValue("name"), ""),
                Optional.ofNullable(fields.getValue("role")).map(Visitor.Role::valueOf));
    }
}
