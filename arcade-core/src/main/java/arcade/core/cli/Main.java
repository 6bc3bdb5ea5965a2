package arcade.core.cli;

import arcade.core.base.Failure;
import arcade.core.base.LateLogback;
import arcade.core.base.Printable;
import arcade.core.host.Host;
import arcade.core.local.LocalCabinet;
import arcade.core.session.Session;
import arcade.runtime.plugin.ClassPath;
import java.util.List;
import java.util.Locale;

/** The cabinet's entry point. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        if (ClassPath.reenter(Main.class, arguments)) {
            return;
        }
        configure();
        int status;
        try {
            // Setting up the parser would take a third of the time to the first frame.
            status = arguments.length == 0 ? menu() : Commands.execute(arguments);
        } catch (Throwable failure) {
            status = fail(failure);
        }
        System.out.flush();
        System.exit(status);
    }

    static void configure() {
        // The cabinet speaks one language, and the data of any locale takes long to load.
        Locale.setDefault(Locale.ROOT);
        System.setProperty("slf4j.provider", LateLogback.class.getName());
        // SLF4J would say so on standard error, and so over a display.
        System.setProperty("slf4j.internal.verbosity", "ERROR");
    }

    private static int menu() {
        try (Host host = Host.open(List.of())) {
            LocalCabinet.run(host, null, Session.Options.OWNER, Session::launch);
        }
        return 0;
    }

    /** Prints what went wrong as one line, and returns the exit status. */
    static int fail(Throwable failure) {
        warn(Failure.explain(failure));
        return 1;
    }

    static void warn(String line) {
        System.err.println("arcade: " + Printable.line(line));
    }
}
