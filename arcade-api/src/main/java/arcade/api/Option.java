package arcade.api;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A display's setting: one of a few named choices, of which the first is the default. The cabinet lists it on the
 * settings screen and stores it.
 */
public final class Option {
    /** The option that the fullscreen hotkey toggles, for the displays that declare it. */
    public static final Option FULLSCREEN = of("fullscreen", "Fullscreen", "off", "on");

    private final String id;
    private final String label;
    private final List<String> choices;

    private Option(String id, String label, List<String> choices) {
        this.id = Objects.requireNonNull(id, "id");
        this.label = Objects.requireNonNull(label, "label");
        this.choices = Objects.requireNonNull(choices, "choices");
    }

    /** Returns an option. The id and the choices are made of a-z, 0-9, - and _. */
    public static Option of(String id, String label, String... choices) {
        Require.within("An option's number of choices", choices.length, 1, 64);
        for (String choice : choices) {
            Require.id(choice);
        }
        return new Option(Require.id(id), Require.text("An option's label", label, 40), List.of(choices));
    }

    /** Returns the name in the settings file. */
    public String id() {
        return id;
    }

    /** Returns the name on the settings screen. */
    public String label() {
        return label;
    }

    public List<String> choices() {
        return choices;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Option that
                && id.equals(that.id)
                && label.equals(that.label)
                && choices.equals(that.choices);
    }

    @Override
    public int hashCode() {
        return Objects.hash(id, label, choices);
    }

    @Override
    public String toString() {
        return "Option " + id + " " + choices;
    }
}
