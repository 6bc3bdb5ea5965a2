package arcade.core.author;

import java.util.List;

/** A project cannot be made into a usable plugin until its author changes it. */
public final class BuildFailure extends Exception {
    private final List<String> details;

    public BuildFailure(String summary) {
        this(summary, List.of());
    }

    public BuildFailure(String summary, List<String> details) {
        super(summary);
        this.details = List.copyOf(details);
    }

    /** Returns the lines that follow the summary, such as the compiler's errors. */
    public List<String> details() {
        return details;
    }
}
