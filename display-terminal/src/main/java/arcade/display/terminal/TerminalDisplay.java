package arcade.display.terminal;

import static java.util.Objects.requireNonNull;

import arcade.api.CloseEvent;
import arcade.api.DisplayContext;
import arcade.api.DisplayModule;
import arcade.api.Event;
import arcade.api.Frame;
import arcade.api.MouseEvent;
import arcade.display.terminal.cells.Output;
import arcade.display.terminal.input.Input;
import arcade.display.terminal.tty.Session;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Joins the cabinet to a {@link Session}: events one way, and the other way every frame that the terminal has time for. */
final class TerminalDisplay implements DisplayModule {
    private final Output out = new Output();
    private final List<Event> events = new ArrayList<>();
    private final Throughput throughput = new Throughput();
    private @Nullable DisplayContext context;
    private @Nullable Session session;
    private @Nullable Speaker speaker;
    private @Nullable Setup setup;
    private @Nullable Screen screen;
    private boolean behind;
    private boolean tooSmall;

    @Override
    public void init(DisplayContext context) {
        this.context = context;
        try {
            session = Session.open();
        } catch (IOException e) {
            throw new IllegalStateException("The terminal display needs a terminal: " + e.getMessage(), e);
        }
    }

    @Override
    public boolean reportsReleases() {
        return session != null && session.capabilities().hasKeyReleases();
    }

    @Override
    public List<Event> pullEvents() {
        Session terminal = session;
        if (terminal == null) {
            return List.of(Event.close());
        }
        boolean stop = false;
        for (Input input : terminal.poll()) {
            stop |= input instanceof Input.Suspend && context != null && !context.isKiosk();
            if (input instanceof Input.Played played) {
                report(played.event());
            }
        }
        if (stop || terminal.takeContinued()) {
            reopen(terminal, stop);
        }
        List<Event> result = List.copyOf(events);
        events.clear();
        return result;
    }

    private void report(Event event) {
        if (setup != null && setup.picture() == Setup.Picture.SIXEL && event.equals(Event.focus(true))) {
            // xterm forgets all but its newest images, so a window that was covered comes back with holes.
            setup = null;
        }
        if (tooSmall) {
            // Nothing may resume a game that cannot be seen.
            if (event instanceof CloseEvent) {
                events.add(event);
            }
        } else if (!(event instanceof MouseEvent mouse)) {
            events.add(event);
        } else if (screen != null) {
            events.add(inPixels(mouse, screen.pixelX(mouse.x()), screen.pixelY(mouse.x(), mouse.y())));
        }
    }

    private static Event inPixels(MouseEvent mouse, int x, int y) {
        return switch (mouse.kind()) {
            case MOVE -> Event.mouseMove(x, y);
            case WHEEL -> Event.mouseWheel(mouse.wheel(), x, y);
            case PRESS, RELEASE ->
                Event.mouseButton(mouse.button().orElseThrow(), mouse.kind() == MouseEvent.Kind.PRESS, x, y);
        };
    }

    /** Hands the terminal back and takes it again, with the process stopped in between if asked. */
    private void reopen(Session terminal, boolean stop) {
        terminal.close();
        session = null;
        setup = null;
        events.add(Event.focus(false));
        try {
            if (stop) {
                Session.stopJob();
            }
            session = Session.open();
            report(Event.focus(true));
        } catch (IOException e) {
            events.add(Event.close());
        }
    }

    @Override
    public void present(Frame frame) {
        Session terminal = session;
        behind |= frame.changed();
        boolean ready = terminal != null && terminal.isReady();
        if (frame.changed() && screen instanceof PixelScreen) {
            throughput.count(ready);
        }
        if (terminal == null || !ready) {
            return;
        }
        DisplayContext cabinet = requireNonNull(context);
        out.clear();
        Screen current = screenFor(frame, terminal, cabinet);
        if (behind) {
            behind = false;
            current.draw(frame, out);
            terminal.send(out);
        }
        if (speaker == null && !cabinet.isMuted()) {
            speaker = Speaker.start(cabinet);
        }
    }

    private Screen screenFor(Frame frame, Session terminal, DisplayContext cabinet) {
        String picture = cabinet.option(TerminalPlugin.PICTURE.id());
        Setup wanted = new Setup(
                frame.width(),
                frame.height(),
                terminal.columns(),
                terminal.rows(),
                terminal.capabilities(),
                picture.equals("auto") && throughput.isSlow() ? Setup.ANY_CHARACTERS : picture,
                cabinet.option(TerminalPlugin.COLOURS.id()));
        if (!terminal.takeDisturbed() && screen != null && setup != null && wanted.isSameAs(setup)) {
            return screen;
        }
        if (screen != null) {
            out.ascii(screen.erasure());
        }
        if (wanted.isTooSmall() != tooSmall) {
            tooSmall = !tooSmall;
            events.add(Event.focus(!tooSmall));
        }
        Screen fresh = wanted.newScreen();
        terminal.partWith(fresh.erasure());
        screen = fresh;
        setup = wanted;
        behind = true;
        return fresh;
    }

    @Override
    public void close() {
        if (speaker != null) {
            speaker.close();
        }
        if (session != null) {
            session.close();
            session = null;
        }
    }
}
