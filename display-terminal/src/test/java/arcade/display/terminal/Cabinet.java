package arcade.display.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.api.CloseEvent;
import arcade.api.Color;
import arcade.api.DisplayModule;
import arcade.api.Drawable;
import arcade.api.Event;
import arcade.api.Key;
import arcade.api.Text;
import arcade.runtime.assets.Assets;
import arcade.runtime.render.Frames;
import arcade.runtime.render.Scene;
import arcade.testing.StandInContext;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * The least that can run the display, as a process that logs its events to a file. F1 makes it fail, F2 opens the
 * display many times, F3 turns colour off, and F4 starts a counter on the screen.
 */
final class Cabinet extends StandInContext {
    private final PrintStream log;
    private final Assets assets = new Assets();

    private boolean counting;
    private int count;

    private Cabinet(PrintStream log) {
        super(new TerminalPlugin().getHeader(), Path.of(""));
        setMuted(System.getenv("SOUND") == null);
        this.log = log;
    }

    /** Returns the shell command that runs it, from a script in the folder. */
    static String command(Path folder) throws IOException {
        Path script = folder.resolve("cabinet");
        Files.writeString(folder.resolve("log"), "");
        Files.writeString(
                script,
                "exec '%s/bin/java' -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Dslf4j.internal.verbosity=ERROR -cp '%s' %s '%s'"
                        .formatted(
                                System.getProperty("java.home"),
                                System.getProperty("java.class.path"),
                                Cabinet.class.getName(),
                                folder.resolve("log")));
        return "sh '" + script + "'";
    }

    static String awaitLog(Path folder, String text) throws Exception {
        return Tools.await(() -> Files.readString(folder.resolve("log")), log -> log.contains(text));
    }

    public static void main(String[] arguments) throws Exception {
        try (PrintStream log = new PrintStream(arguments[0], UTF_8)) {
            log.println(ProcessHandle.current().pid());
            try {
                new Cabinet(log).run();
                log.println("ended");
            } catch (IllegalStateException e) {
                System.err.println(e.getMessage());
                System.exit(1);
            }
        }
    }

    private void run() throws Exception {
        DisplayModule display = open();
        try {
            Frames frames = new Frames();
            for (int step = 1; ; step++) {
                for (Event event : display.pullEvents()) {
                    log.println(event + (display.reportsReleases() ? " of a full keyboard" : ""));
                    if (event instanceof CloseEvent) {
                        return;
                    } else if (event.pressed(Key.F1)) {
                        throw new IllegalStateException("The cabinet failed");
                    } else if (event.pressed(Key.F2)) {
                        display.close();
                        reopenManyTimes();
                        display = open();
                    } else if (event.pressed(Key.F3)) {
                        choose("colours", "none");
                    }
                    counting |= event.pressed(Key.F4);
                }
                display.present(frames.next(scene(), List.of(), false));
                if (step % 20 == 0) {
                    log.println("tick");
                }
                Thread.sleep(5);
            }
        } finally {
            display.close();
        }
    }

    private Scene scene() {
        count += counting ? 1 : 0;
        List<Drawable> drawables =
                List.of(Text.of("READY", 0, 0, Color.RED), Text.of("COUNT " + count, 0, 368, Color.WHITE));
        return new Scene(640, 384, drawables, assets);
    }

    private DisplayModule open() {
        DisplayModule display = (DisplayModule) new TerminalPlugin().getModule();
        display.init(this);
        return display;
    }

    private void reopenManyTimes() throws Exception {
        // Counted in the same way, as the first wait opens the JARs of its library.
        long before = Tools.await(Cabinet::held, any -> true);
        for (int i = 0; i < 20; i++) {
            DisplayModule display = open();
            display.present(new Frames().next(scene(), List.of(), false));
            display.close();
        }
        Tools.await(Cabinet::held, now -> now <= before);
        log.println("nothing leaked");
    }

    /** Counts open files and threads, apart from the JDK's pool for waiting on processes. */
    private static long held() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("/dev/fd"))) {
            return files.count()
                    + Thread.getAllStackTraces().keySet().stream()
                            .filter(thread -> !thread.getName().startsWith("process reaper"))
                            .count();
        }
    }

    @Override
    public void readSound(short[] samples) {
        for (int i = 0; i < samples.length; i++) {
            samples[i] = (short) (i % 2 == 0 ? 0x0102 : 0x0304);
        }
    }
}
