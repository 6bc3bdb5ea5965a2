package arcade.web.substitute.java.util;

import java.util.ArrayList;
import java.util.List;

/** TeaVM has none. */
public final class StringJoiner {
    private final List<String> parts = new ArrayList<>();
    private final CharSequence delimiter;
    private final String prefix;
    private final String suffix;
    private String empty;

    public StringJoiner(CharSequence delimiter) {
        this(delimiter, "", "");
    }

    public StringJoiner(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        this.delimiter = delimiter.toString();
        this.prefix = prefix.toString();
        this.suffix = suffix.toString();
        empty = this.prefix + this.suffix;
    }

    public StringJoiner setEmptyValue(CharSequence text) {
        empty = text.toString();
        return this;
    }

    public StringJoiner add(CharSequence part) {
        parts.add(String.valueOf(part));
        return this;
    }

    public int length() {
        return toString().length();
    }

    @Override
    public String toString() {
        return parts.isEmpty() ? empty : prefix + String.join(delimiter, parts) + suffix;
    }
}
