package arcade.core.loop;

import arcade.core.catalog.Catalog;
import arcade.core.catalog.InstalledPlugin;
import arcade.core.home.Background;
import arcade.core.home.Failure;
import arcade.core.home.Memory;
import arcade.core.home.Printable;
import arcade.core.pages.Cabinet;
import arcade.core.pages.DisplayChoice;
import arcade.core.pages.Notices;
import arcade.core.pages.Options;
import arcade.core.pages.Output;
import arcade.core.pages.Parts;
import arcade.core.settings.SettingsFile;
import arcade.runtime.audio.Mixer;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** One cabinet, from its first frame until everything is saved. */
public final class Session {
    /** How long a signal waits for the display to be restored and the run to be saved. */
    private static final int SHUTDOWN_SECONDS = 8;

    private final Exchange exchange = new Exchange();
    private final CountDownLatch finished = new CountDownLatch(1);

    private Session() {}

    /** Runs a cabinet on the calling thread, which must be the main one. {@code opening} puts up its first page. */
    public static void run(Setup setup, Options options, Consumer<Cabinet> opening) {
        List<InstalledPlugin> displays = candidates(setup, options);
        Session session = new Session();
        Runtime.getRuntime().addShutdownHook(new Thread(session::stop));
        try (SettingsFile settings = setup.settings();
                Memory memory = new Memory(setup.home())) {
            Parts parts = new Parts(
                    setup.home(),
                    setup.catalog(),
                    settings,
                    memory,
                    new Mixer(),
                    new Notices(),
                    new DisplayChoice(displays.get(0)));
            session.run(parts, options, opening, displays);
        } finally {
            session.finished.countDown();
        }
    }

    private static List<InstalledPlugin> candidates(Setup setup, Options options) {
        Catalog catalog = setup.catalog();
        if (options.display().isPresent()) {
            return List.of(setup.display(options.display().get()));
        }
        List<InstalledPlugin> displays = DisplayLoop.preferred(
                catalog.settled(), setup.settings().current().display());
        if (displays.isEmpty()) {
            throw new Failure("no display is installed; `arcade list` shows what is in the plugin folders");
        }
        return displays;
    }

    private void run(Parts parts, Options options, Consumer<Cabinet> opening, List<InstalledPlugin> displays) {
        CompletableFuture<?> serving = Background.call("standby", () -> serve(parts, options, opening));
        parts.catalog().watch();
        try (DisplayLoop loop =
                new DisplayLoop(parts, exchange, options.kiosk(), news -> giveUp(parts, serving, news))) {
            loop.run(displays);
        } finally {
            exchange.close();
            serving.join();
        }
    }

    /** Saves everything and ends the process, without the main thread. */
    private void giveUp(Parts parts, CompletableFuture<?> serving, String news) {
        exchange.close();
        try {
            serving.join();
            parts.settings().close();
            parts.memory().close();
            System.err.println("arcade: " + Printable.line(news) + ". A run in progress has been suspended.");
        } finally {
            // The display's own shutdown hook might hang too.
            Runtime.getRuntime().halt(1);
        }
    }

    private boolean serve(Parts parts, Options options, Consumer<Cabinet> opening) {
        try (Cabinet cabinet = new Cabinet(parts, options)) {
            opening.accept(cabinet);
            exchange.serve(turn -> frame(cabinet, turn));
            return true;
        } finally {
            exchange.close();
        }
    }

    private Output frame(Cabinet cabinet, Exchange.Turn turn) {
        if (turn.shown()) {
            cabinet.frameShown();
        }
        if (turn.displayChanged()) {
            cabinet.displayChanged(turn.lastEvents());
        }
        Output output = cabinet.frame(turn.events(), turn.reportsReleases(), turn.steps(), System.nanoTime() / 1000);
        if (cabinet.isClosing()) {
            exchange.close();
        }
        return output;
    }

    private void stop() {
        exchange.close();
        try {
            var unused = finished.await(SHUTDOWN_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
