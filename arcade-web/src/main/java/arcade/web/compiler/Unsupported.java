package arcade.web.compiler;

import java.util.List;

/** Code that cannot run in a browser. The message has a line for each place. */
final class Unsupported extends Exception {
    Unsupported(List<String> lines) {
        super(String.join("\n", lines));
    }
}
