package arcade.runtime.plugin;

import arcade.runtime.step.BrokenContract;
import java.lang.reflect.InvocationTargetException;
import java.util.Objects;
import java.util.ServiceConfigurationError;

/**
 * A plugin's failure, in words for its player and its author.
 *
 * @param what what the plugin did, to follow its name in a sentence
 * @param place the innermost line of its own code, or empty
 * @param trace the stack from where it failed out to where it was called
 */
public record FaultReport(Kind kind, String what, String place, String trace) {
    /** The faults that are told apart. */
    public enum Kind {
        /** It did not answer in time. */
        HUNG,
        OUT_OF_MEMORY,
        /** Its process was killed from outside. */
        KILLED,
        OTHER
    }

    private static final int MAX_CAUSES = 5;
    private static final int MAX_LINES = 40;
    private static final int MAX_MESSAGE = 1000;

    public FaultReport {
        what = shorten(what, 2 * MAX_MESSAGE);
        place = shorten(place, MAX_MESSAGE);
        trace = shorten(trace, 50 * MAX_MESSAGE);
    }

    public static FaultReport of(Throwable failure) {
        try {
            return analyse(failure);
        } catch (RuntimeException | StackOverflowError unprintable) {
            // A plugin's exception may override getMessage() or toString(), and throw there.
            return of(Kind.OTHER, "threw " + failure.getClass().getSimpleName(), failure.getStackTrace());
        }
    }

    private static FaultReport analyse(Throwable failure) {
        Throwable cause = failure;
        for (int depth = 0; depth < MAX_CAUSES && isWrapper(cause) && cause.getCause() != null; depth++) {
            cause = cause.getCause();
        }
        StringBuilder trace = new StringBuilder();
        Throwable next = cause;
        for (int depth = 0; next != null && depth < MAX_CAUSES; next = next.getCause(), depth++) {
            trace.append(depth == 0 ? "" : "Caused by: ")
                    .append(shorten(next.toString(), MAX_MESSAGE))
                    .append('\n');
            trace.append(lines(next.getStackTrace()));
        }
        String place = place(cause.getStackTrace());
        return new FaultReport(
                cause instanceof OutOfMemoryError ? Kind.OUT_OF_MEMORY : Kind.OTHER,
                describe(cause),
                place,
                place.isEmpty() && cause instanceof BrokenContract ? "" : trace.toString());
    }

    /** Reports what a thread is doing now. */
    public static FaultReport of(Kind kind, String what, StackTraceElement[] stack) {
        return new FaultReport(kind, what, place(stack), lines(stack));
    }

    /** Returns the report with more words after what the plugin did. */
    public FaultReport adding(String words) {
        return new FaultReport(kind, what + words, place, trace);
    }

    /** Returns what it did and where. */
    public String sentence() {
        return place.isEmpty() ? what : what + " at " + place;
    }

    private static boolean isWrapper(Throwable failure) {
        return failure instanceof ServiceConfigurationError
                || failure instanceof ExceptionInInitializerError
                || failure instanceof InvocationTargetException;
    }

    private static String describe(Throwable failure) {
        String message = shorten(Objects.toString(failure.getMessage(), ""), MAX_MESSAGE);
        if (failure instanceof BrokenContract) {
            return "broke the contract: " + message;
        } else if (failure instanceof StackOverflowError) {
            return "overflowed the stack";
        } else if (failure instanceof OutOfMemoryError) {
            return "ran out of memory (" + message + ")";
        } else if (failure instanceof UnsupportedClassVersionError) {
            return "was built for a newer Java than this Java "
                    + Runtime.version().feature() + "; run Arcade on a newer one, or compile with --release 17";
        } else if (failure instanceof LinkageError && failure.getCause() instanceof ClassNotFoundException) {
            return missing(message.replace('/', '.'));
        } else if (failure instanceof IncompatibleClassChangeError && message.contains("arcade.api.")) {
            return newerApi(message);
        }
        return "threw " + failure.getClass().getSimpleName() + (message.isEmpty() ? "" : ": " + message);
    }

    private static String missing(String className) {
        if (className.startsWith("arcade.kit.")) {
            return "uses the kit without bundling it; put arcade-kit's classes in the JAR, as `arcade build` does";
        }
        return className.startsWith("arcade.api.")
                ? newerApi(className)
                : "is missing the class " + className + "; bundle it in the JAR";
    }

    private static String newerApi(String lacking) {
        return "uses a newer API than this cabinet has (" + lacking + "); upgrade Arcade";
    }

    static String shorten(String text, int longest) {
        return text.length() > longest ? text.substring(0, longest - 1) + "…" : text;
    }

    private static String place(StackTraceElement[] stack) {
        for (StackTraceElement frame : stack) {
            String type = frame.getClassName();
            if (isPlugins(frame) && !type.startsWith("arcade.kit.") && !type.startsWith("kotlin.")) {
                return line(frame);
            }
        }
        return "";
    }

    private static boolean isPlugins(StackTraceElement frame) {
        return PluginLoader.NAME.equals(frame.getClassLoaderName());
    }

    /** Leaves out the cabinet's own frames below the plugin's. */
    private static String lines(StackTraceElement[] stack) {
        int end = stack.length;
        while (end > 0 && !isPlugins(stack[end - 1])) {
            end--;
        }
        StringBuilder lines = new StringBuilder();
        for (int i = 0; i < Math.min(end, MAX_LINES); i++) {
            lines.append("\tat ").append(line(stack[i])).append('\n');
        }
        return end > MAX_LINES ? lines + "\t... " + (end - MAX_LINES) + " more\n" : lines.toString();
    }

    private static String line(StackTraceElement frame) {
        String file = frame.getFileName();
        String source = file == null ? "" : frame.getLineNumber() < 0 ? file : file + ":" + frame.getLineNumber();
        return frame.getClassName() + "." + frame.getMethodName() + "(" + source + ")";
    }
}
