package arcade.core.serve;

import arcade.api.Action;
import arcade.api.DisplayContext;
import arcade.api.Event;
import arcade.api.Frame;
import arcade.api.Key;
import arcade.api.server.Dismissal;
import arcade.api.server.VisitorDisplay;
import arcade.core.fixtures.Await;
import arcade.core.fixtures.ManualClock;
import arcade.core.fixtures.Texts;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Somebody at another machine, on a display inside the test. Their session has a thread of its own, as on a server. */
final class Caller implements VisitorDisplay {
    private final ManualClock clock;
    private final Queue<Event> typed = new ConcurrentLinkedQueue<>();
    private final AtomicInteger frames = new AtomicInteger();
    private volatile String screen = "";
    private volatile Dismissal dismissal;
    private volatile boolean closed;

    volatile boolean connected = true;
    volatile Duration silence = Duration.ZERO;
    volatile boolean takesFiles;
    volatile Path offered;
    /** What the display does before it takes a frame. */
    volatile Runnable beforeFrame = () -> {};

    /** What it does once it counts as closed. */
    volatile Runnable afterClose = () -> {};

    Caller(ManualClock clock) {
        this.clock = clock;
    }

    /** Sends events, and waits until a frame has followed them. */
    Caller send(Event... events) {
        typed.addAll(List.of(events));
        pass(() -> typed.isEmpty() || closed);
        int seen = frames.get();
        pass(() -> frames.get() > seen + 1 || closed);
        return this;
    }

    private void pass(BooleanSupplier condition) {
        Await.until(
                "the session",
                () -> {
                    clock.pass(1);
                    return condition.getAsBoolean();
                },
                met -> met,
                Duration.ofMillis(1));
    }

    Caller tap(Key... keys) {
        for (Key key : keys) {
            send(Event.key(key, Action.PRESS)).send(Event.key(key, Action.RELEASE));
        }
        return this;
    }

    Caller type(String text) {
        return send(Event.text(text)).tap(Key.ENTER);
    }

    /** Moves down a dialog's list to the item that begins with this, and chooses it. */
    Caller choose(String label) {
        return pick(label, "► +" + Pattern.quote(label), Key.DOWN);
    }

    /** Moves along the menu's actions to this one, and chooses it. */
    Caller act(String label) {
        return pick(label, "►" + label, Key.RIGHT);
    }

    private Caller pick(String label, String chosen, Key onward) {
        await(Pattern.quote(label));
        Predicate<String> isChosen = Pattern.compile(chosen).asPredicate();
        Await.until(chosen, () -> isChosen.test(screen) ? screen : tap(onward).screen, isChosen);
        return tap(Key.ENTER);
    }

    Caller await(String regex) {
        match(regex);
        return this;
    }

    MatchResult match(String regex) {
        return Await.match(
                regex,
                () -> {
                    clock.pass(1);
                    return screen;
                },
                Duration.ofMillis(1));
    }

    String screen() {
        return screen;
    }

    Dismissal awaitDismissal() {
        pass(() -> closed);
        return dismissal;
    }

    @Override
    public void init(DisplayContext context) {}

    @Override
    public List<Event> pullEvents() {
        return Stream.generate(typed::poll).takeWhile(Objects::nonNull).toList();
    }

    @Override
    public boolean reportsReleases() {
        return true;
    }

    @Override
    public void present(Frame frame) {
        beforeFrame.run();
        screen = Texts.of(frame.drawables());
        frames.incrementAndGet();
    }

    @Override
    public boolean isConnected() {
        return connected;
    }

    @Override
    public Duration silence() {
        return silence;
    }

    @Override
    public boolean takesFiles() {
        return takesFiles;
    }

    @Override
    public void offerFile(Path file) {
        offered = file;
    }

    @Override
    public void dismiss(Dismissal reason) {
        dismissal = reason;
    }

    @Override
    public void close() {
        closed = true;
        afterClose.run();
    }
}
