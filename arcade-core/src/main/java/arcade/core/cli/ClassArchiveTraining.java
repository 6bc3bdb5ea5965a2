package arcade.core.cli;

import arcade.core.base.Background;
import arcade.core.base.Installation;
import arcade.core.catalog.Listing;
import arcade.core.host.Host;
import arcade.core.process.InstalledPlugin;
import arcade.core.process.Trust;
import arcade.core.run.Demo;
import arcade.runtime.plugin.ClassPath;
import arcade.runtime.plugin.PluginLoader;
import arcade.runtime.process.GameServer;
import arcade.runtime.step.InputLog;
import arcade.runtime.step.RunStart;
import arcade.runtime.step.Stepper;
import arcade.runtime.step.Ticks;
import arcade.runtime.wire.In;
import arcade.runtime.wire.ReplyCodec;
import arcade.runtime.wire.Request;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * A short, headless use of the cabinet, from which the launcher has the JVM archive its classes ready for later starts.
 * The same archive serves game processes, so the bundled games are also stepped here. Its argument is the id of
 * a display that can open with no screen. No other JAR's code runs in this process.
 */
public final class ClassArchiveTraining {
    private static final long MENU_MILLIS = 1000;

    private ClassArchiveTraining() {}

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        if (ClassPath.reenter(ClassArchiveTraining.class, arguments)) {
            return;
        }
        Main.configure();
        Listing listing;
        Trust trust;
        try (Host host = Host.open(List.of())) {
            listing = host.catalog().await(all -> !all.displays().isEmpty());
            host.settings().update(now -> now.withDisplay(arguments[0]));
            trust = host.launcher().trust();
        }
        loadAll(Installation.jarOf(ClassArchiveTraining.class), ClassArchiveTraining.class.getClassLoader());
        loadAll(Installation.jarOf(Stepper.class), ClassArchiveTraining.class.getClassLoader());
        for (InstalledPlugin display : listing.displays()) {
            if (display.header().isTerminal() && trust.cameWithArcade(display.digest())) {
                loadAll(display.copy(), PluginLoader.forDisplay(display.copy()));
            }
        }
        for (InstalledPlugin game : listing.games()) {
            if (trust.cameWithArcade(game.digest())) {
                step(game);
            }
        }
        Commands.execute("--help");
        Commands.execute("scores", "--json");
        new Background().start("exit", () -> {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(MENU_MILLIS));
            System.exit(0);
        });
        // Naming a display that is not trusted would trust it.
        if (listing.display(arguments[0]) != null) {
            Commands.execute("--display", arguments[0]);
        }
        System.exit(0);
    }

    private static void loadAll(Path jar, ClassLoader loader) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                String name = entry.getName();
                try {
                    if (name.endsWith(".class") && name.startsWith("arcade/")) {
                        Class.forName(name.substring(0, name.length() - 6).replace('/', '.'), false, loader);
                    }
                } catch (ClassNotFoundException | LinkageError unused) {
                    // It is then loaded in the usual way, if it is ever needed.
                }
            }
        }
    }

    private static void step(InstalledPlugin game) throws IOException, ReflectiveOperationException {
        GameServer server = new GameServer(new ReplyCodec()::write);
        InputLog input = Demo.input(game);
        long steps = 5 * Ticks.PER_SECOND;
        for (Request request : List.of(
                new Request.Load(game.copy().toString(), game.className(), true),
                new Request.Restart(RunStart.fresh(game.header().demoSeed())),
                new Request.Advance(steps, input, true, true),
                new Request.Advance(steps, input, true, true),
                new Request.Advance(1, input, true, true, OptionalLong.of(0), steps))) {
            server.answer(In.read(Request.write(request).buffer(), Request::read));
        }
        Thread.currentThread().setContextClassLoader(ClassArchiveTraining.class.getClassLoader());
    }
}
