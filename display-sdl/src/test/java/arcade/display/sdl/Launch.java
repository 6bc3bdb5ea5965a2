package arcade.display.sdl;

import arcade.api.Color;
import arcade.api.DisplayModule;
import arcade.api.Drawable;
import arcade.api.Event;
import arcade.api.Frame;
import arcade.api.Rect;
import arcade.runtime.assets.Assets;
import arcade.runtime.render.Frames;
import arcade.runtime.render.Scene;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** A process that uses the display as its second argument says, and prints only its findings. */
final class Launch {
    private Launch() {}

    public static void main(String[] arguments) throws Exception {
        TestContext context = new TestContext(Path.of(arguments[0]));
        context.setMuted(false);
        try {
            switch (arguments[1]) {
                case "header" -> System.out.println(Files.readString(Path.of("/proc/self/maps")));
                case "once" -> cycle(context);
                case "often" -> often(context);
                case "two-loaders" -> twoLoaders(context, arguments[0]);
                case "until-closed" -> untilClosed(context);
                default -> throw new IllegalArgumentException(arguments[1]);
            }
        } catch (IllegalStateException e) {
            System.err.println(e.getMessage());
        }
    }

    private static void often(TestContext context) throws IOException {
        for (int round = 0; round < 2; round++) {
            for (int i = 0; i < 5; i++) {
                cycle(context);
            }
            List<String> maps = Files.readAllLines(Path.of("/proc/self/maps"));
            System.out.println("files " + new File("/proc/self/fd").list().length
                    + ", threads " + Thread.getAllStackTraces().size()
                    + ", shared pictures "
                    + maps.stream().filter(line -> line.contains("SYSV")).count()
                    + ", OpenGL " + maps.stream().anyMatch(line -> line.contains("libGL")));
        }
    }

    private static void twoLoaders(TestContext context, String cache) throws Exception {
        cycle(context);
        List<URL> path = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            path.add(Path.of(entry).toUri().toURL());
        }
        try (URLClassLoader loader =
                new URLClassLoader(path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            var main = loader.loadClass(Launch.class.getName()).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[] {cache, "once"});
        }
        System.out.println("library path " + System.getProperty("org.lwjgl.librarypath"));
    }

    private static void untilClosed(TestContext context) {
        context.choose("renderer", System.getenv("RENDERER"));
        DisplayModule display = open(context);
        display.pullEvents();
        System.out.println("open");
        Frames frames = new Frames();
        for (int step = 0; !display.pullEvents().contains(Event.close()); step++) {
            display.present(frame(frames, step));
            LockSupport.parkNanos(2_000_000);
        }
        display.close();
        System.out.println("closed");
    }

    private static void cycle(TestContext context) {
        DisplayModule display = open(context);
        display.pullEvents();
        display.close();
    }

    private static DisplayModule open(TestContext context) {
        DisplayModule display = (DisplayModule) new SdlPlugin().getModule();
        display.init(context);
        display.present(frame(new Frames(), 0));
        display.present(frame(new Frames(), 1));
        return display;
    }

    private static Frame frame(Frames frames, int step) {
        List<Drawable> dot = List.of(Rect.of(step % 64, 0, 1, 1, Color.WHITE));
        return frames.next(new Scene(64, 64, dot, new Assets()), List.of(), false);
    }
}
