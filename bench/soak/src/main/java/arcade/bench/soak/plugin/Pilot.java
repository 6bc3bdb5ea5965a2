package arcade.bench.soak.plugin;

import arcade.api.Action;
import arcade.api.DisplayContext;
import arcade.api.DisplayModule;
import arcade.api.Drawable;
import arcade.api.Event;
import arcade.api.Frame;
import arcade.api.Group;
import arcade.api.Header;
import arcade.api.Key;
import arcade.api.Plugin;
import arcade.api.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A display that lets the soak play and watch, through two files in the cabinet's home. Packed into a real display's JAR,
 * it wraps that display, whose class the resource {@code wraps} names.
 */
public final class Pilot implements Plugin, DisplayModule {
    private final Path home = Path.of(Objects.requireNonNull(System.getenv("ARCADE_HOME")));
    private final @Nullable Plugin wrapped = wrapped();

    private @Nullable DisplayModule display;
    private String shown = "";

    private static @Nullable Plugin wrapped() {
        String name = Subject.resource("wraps");
        try {
            return name.isEmpty()
                    ? null
                    : Class.forName(name)
                            .asSubclass(Plugin.class)
                            .getConstructor()
                            .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public Header getHeader() {
        return wrapped == null ? Header.display(MAGIC, "pilot", "Pilot") : wrapped.getHeader();
    }

    @Override
    public DisplayModule getModule() {
        return new Pilot();
    }

    @Override
    public void init(DisplayContext context) {
        if (wrapped != null) {
            display = (DisplayModule) wrapped.getModule();
            display.init(context);
        }
    }

    /** Takes the file {@code orders}, whose words are {@code +KEY}, {@code -KEY}, {@code weigh} and {@code close}. */
    @Override
    public List<Event> pullEvents() {
        if (display != null) {
            display.pullEvents();
        }
        List<Event> events = new ArrayList<>();
        Path orders = home.resolve("orders");
        try {
            if (Files.exists(orders)) {
                for (String order : Files.readAllLines(orders)) {
                    obey(order, events);
                }
                Files.delete(orders);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return events;
    }

    private void obey(String order, List<Event> events) throws IOException {
        switch (order) {
            case "close" -> events.add(Event.close());
            case "weigh" -> {
                // The first collection only hands what has cleaners over to them.
                System.gc();
                System.gc();
                Runtime runtime = Runtime.getRuntime();
                Files.writeString(home.resolve("heap"), Long.toString(runtime.totalMemory() - runtime.freeMemory()));
            }
            default ->
                events.add(Event.key(
                        Key.valueOf(order.substring(1)), order.startsWith("+") ? Action.PRESS : Action.RELEASE));
        }
    }

    /** Adds a line to the file {@code screens} whenever the texts change. */
    @Override
    public void present(Frame frame) {
        if (display != null) {
            display.present(frame);
        }
        String now = texts(frame.drawables(), new StringBuilder(getHeader().id()).append(": "))
                .append('\n')
                .toString();
        try {
            if (!now.equals(shown)) {
                Files.writeString(home.resolve("screens"), now, StandardOpenOption.APPEND);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        shown = now;
    }

    private static StringBuilder texts(List<Drawable> drawables, StringBuilder all) {
        for (Drawable drawable : drawables) {
            if (drawable instanceof Text text) {
                all.append(text.text().strip().replace('\n', ' ')).append(' ');
            } else if (drawable instanceof Group group) {
                texts(group.children(), all);
            }
        }
        return all;
    }

    @Override
    public void close() {
        if (display != null) {
            display.close();
        }
    }
}
