package arcade.api;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Text as the keyboard layout types it. It follows the {@link KeyEvent} of the key that typed it. */
public final class TextEvent extends Event {
    private final String text;

    TextEvent(String text) {
        this.text = Objects.requireNonNull(text, "text");
    }

    public String text() {
        return text;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TextEvent that && text.equals(that.text);
    }

    @Override
    public int hashCode() {
        return Objects.hash(text);
    }

    @Override
    public String toString() {
        return "text \"" + text + "\"";
    }
}
