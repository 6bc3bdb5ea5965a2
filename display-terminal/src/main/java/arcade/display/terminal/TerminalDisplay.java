package arcade.display.terminal;

import static java.util.Objects.requireNonNull;

import arcade.api.CloseEvent;
import arcade.api.DisplayContext;
import arcade.api.DisplayModule;
import arcade.api.Event;
import arcade.api.Frame;
import arcade.api.MouseEvent;
import arcade.display.terminal.cells.Output;
import arcade.display.terminal.input.TerminalInput;
import arcade.display.terminal.tty.Device;
import arcade.display.terminal.tty.LocalDevice;
import arcade.display.terminal.tty.TerminalSession;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads events from a {@link TerminalSession}, and sends it every frame that the terminal has time for. */
public final class TerminalDisplay implements DisplayModule {
    private final Device device;
    private final Output out = new Output();
    private final List<Event> events = new ArrayList<>();
    private final Throughput throughput = new Throughput();
    private @Nullable DisplayContext context;
    private @Nullable TerminalSession session;
    private @Nullable LineOutput sound;
    private @Nullable ScreenChoice choice;
    private @Nullable Screen screen;
    private boolean behind;
    private boolean tooSmall;

    public TerminalDisplay(Device device) {
        this.device = device;
    }

    @Override
    public void init(DisplayContext context) {
        this.context = context;
        try {
            session = TerminalSession.open(device);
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
        TerminalSession terminal = session;
        if (terminal == null) {
            return List.of(Event.close());
        }
        boolean stop = false;
        for (TerminalInput input : terminal.poll()) {
            stop |= input instanceof TerminalInput.Suspend
                    && device.isLocal()
                    && !requireNonNull(context).isKiosk();
            if (input instanceof TerminalInput.Played played) {
                report(played.event());
            }
        }
        if (stop || device.takeContinued()) {
            reopen(stop);
        }
        List<Event> result = List.copyOf(events);
        events.clear();
        return result;
    }

    private void report(Event event) {
        if (choice != null && choice.picture() == ScreenChoice.Picture.SIXEL && event.equals(Event.focus(true))) {
            // xterm forgets all but its newest images, so a window that was covered comes back with holes.
            choice = null;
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
    private void reopen(boolean stop) {
        device.close();
        session = null;
        choice = null;
        events.add(Event.focus(false));
        try {
            if (stop) {
                LocalDevice.stopJob();
            }
            session = TerminalSession.open(device);
            report(Event.focus(true));
        } catch (IOException e) {
            events.add(Event.close());
        }
    }

    @Override
    public void present(Frame frame) {
        TerminalSession terminal = session;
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
        if (sound == null && device.isLocal() && !cabinet.isMuted()) {
            sound = LineOutput.start(cabinet);
        }
    }

    private Screen screenFor(Frame frame, TerminalSession terminal, DisplayContext cabinet) {
        String picture = cabinet.option(TerminalPlugin.PICTURE.id());
        ScreenChoice wanted = new ScreenChoice(
                frame.width(),
                frame.height(),
                terminal.columns(),
                terminal.rows(),
                terminal.capabilities(),
                picture.equals("auto") && throughput.isSlow() ? ScreenChoice.ANY_CHARACTERS : picture,
                cabinet.option(TerminalPlugin.COLOURS.id()));
        if (!terminal.takeInvalidated() && screen != null && choice != null && wanted.isSameAs(choice)) {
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
        terminal.sendOnLeaving(fresh.erasure());
        screen = fresh;
        choice = wanted;
        behind = true;
        return fresh;
    }

    @Override
    public void close() {
        if (sound != null) {
            sound.close();
        }
        if (session != null) {
            device.close();
            session = null;
        }
    }
}
