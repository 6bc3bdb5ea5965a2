package arcade.bench.soak.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.api.Button;
import arcade.api.Color;
import arcade.api.Drawable;
import arcade.api.Event;
import arcade.api.GameContext;
import arcade.api.GameModule;
import arcade.api.Header;
import arcade.api.Plugin;
import arcade.api.Rect;
import arcade.api.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** A game that shows the resource {@code mood} of its JAR. Button A does what the mood says, or else ends the game. */
public final class Subject implements Plugin, GameModule {
    private final String mood = resource("mood");
    private final Deque<Object> hoard = new ArrayDeque<>();

    private @Nullable GameContext context;
    private List<Drawable> picture = List.of();
    private long score;
    private boolean over;

    static String resource(String name) {
        try (InputStream in = Subject.class.getResourceAsStream("/" + name)) {
            return in == null ? "" : new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public Header getHeader() {
        return Header.game(MAGIC, "subject", "Subject");
    }

    @Override
    public GameModule getModule() {
        return new Subject();
    }

    @Override
    public void init(GameContext given) {
        context = given;
    }

    @Override
    public void restart() {
        picture = List.of(Text.of("MOOD " + mood + ".", 0, 0, Color.WHITE));
        score = Objects.requireNonNull(context).random().nextLong(1L << 40);
        over = false;
    }

    @Override
    public void handleEvent(Event event) {
        if (event.pressed(Button.A)) {
            act(mood);
        }
    }

    private void act(String how) {
        switch (how) {
            case "throws" -> throw new IllegalStateException("as asked");
            case "loops" -> forever(() -> score++);
            case "blocks" -> forever(LockSupport::park);
            case "overflows the stack" -> forever(() -> act(how));
            case "fills the heap with arrays" -> forever(() -> hoard.add(new byte[1 << 20]));
            case "fills the heap with small objects" -> forever(() -> hoard.add(new Object()));
            case "exits" -> System.exit(0);
            case "halts" -> Runtime.getRuntime().halt(0);
            case "floods its output" -> forever(() -> System.out.println(how));
            case "draws a million shapes" -> picture = Collections.nCopies(1_000_000, Rect.of(0, 0, 9, 9, Color.RED));
            default -> over = true;
        }
    }

    private static void forever(Runnable work) {
        while (true) {
            work.run();
        }
    }

    @Override
    public void addTicks(long micros) {}

    @Override
    public List<Drawable> getDrawables() {
        return picture;
    }

    @Override
    public long getScore() {
        return score;
    }

    @Override
    public boolean isOver() {
        return over;
    }
}
