package arcade.display.terminal.tty;

import arcade.api.Event;
import arcade.display.terminal.cells.Output;
import arcade.display.terminal.input.InputDecoder;
import arcade.display.terminal.input.TerminalInput;
import com.googlecode.lanterna.TerminalSize;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** The terminal from taking it over to handing it back. Lanterna's shutdown hook may end it from another thread. */
public final class TerminalSession {
    // No cursor and no wrapping; reports of mouse motion in SGR form, of focus and of pastes.
    private static final String MODES_ON = "\033[?25l\033[?7l\033[?1003h\033[?1006h\033[?1004h\033[?2004h";
    private static final String MODES_OFF = "\033[?2004l\033[?1004l\033[?1006l\033[?1003l\033[?7h";
    // Every key as a sequence, with its releases, its position and its text.
    private static final String KEY_RELEASES_ON = "\033[>31u";
    private static final String KEY_RELEASES_OFF = "\033[<u";
    private static final String UPDATE_BEGIN = "\033[?2026h";
    private static final String UPDATE_END = "\033[?2026l";
    private static final String ACK_QUERY = "\033[5n";
    private static final String ACK = "[0n";

    private static final long PROBE_MILLIS = 120;
    private static final long LEAVE_TIMEOUT_MILLIS = 1000;
    private static final int MAX_SIDE = 2000;

    private final Device device;
    private final Capabilities capabilities;
    private final InputDecoder decoder = new InputDecoder();
    private final AsyncOutput output;
    private final Pacer pacer = new Pacer();

    private final byte[] buffer = new byte[8192];
    private final List<TerminalInput> inputs = new ArrayList<>();
    private TerminalSize size = TerminalSize.ZERO;
    private boolean acknowledges;
    private boolean keyReleasesOn;
    private boolean leaving;
    private boolean gone;
    private boolean invalidated;
    private String onLeaving = "";

    private TerminalSession(Device device) {
        this.device = device;
        capabilities = new Capabilities(device.environment());
        output = new AsyncOutput(device.output());
    }

    /** Takes the terminal over and asks what it can do. */
    public static TerminalSession open(Device device) throws IOException {
        if ("dumb".equals(device.environment().get("TERM"))) {
            throw new IOException("this one cannot move its cursor (TERM is dumb)");
        }
        TerminalSession session = new TerminalSession(device);
        device.open(session.output, session::leave);
        session.size = device.size();
        session.start();
        return session;
    }

    private synchronized void start() {
        startThread("terminal-output", output::pump);
        pacer.sent(0, Clock.millis());
        sendNow(MODES_ON + ACK_QUERY + capabilities.queries());
        long deadline = Clock.millis() + PROBE_MILLIS;
        while (!capabilities.hasAnswered() && readBefore(deadline)) {
            LockSupport.parkNanos(500_000);
        }
    }

    static Thread startThread(String name, Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    public Capabilities capabilities() {
        return capabilities;
    }

    public int columns() {
        return Math.min(MAX_SIDE, size.getColumns());
    }

    public int rows() {
        return Math.min(MAX_SIDE, size.getRows());
    }

    /** Returns what the player did since the last call, without waiting. A terminal that is gone gives a close. */
    public synchronized List<TerminalInput> poll() {
        if (leaving) {
            return List.of();
        }
        read();
        if (device.takeResized()) {
            measure();
        }
        if (device.takeStopRequested()) {
            inputs.add(new TerminalInput.Suspend());
        }
        if (gone || output.isClosed()) {
            inputs.add(new TerminalInput.Played(Event.close()));
        }
        List<TerminalInput> result = List.copyOf(inputs);
        inputs.clear();
        return result;
    }

    /** Says once that the screen may no longer hold what was sent. */
    public synchronized boolean takeInvalidated() {
        boolean was = invalidated;
        invalidated = false;
        return was;
    }

    /** Says whether the terminal has kept up, so that another frame would be shown without delay. */
    public synchronized boolean isReady() {
        return !leaving && !output.isBusy() && (!acknowledges || pacer.hasRoom(Clock.millis()));
    }

    /** Sends a frame in one write. */
    public synchronized void send(Output frame) {
        if (leaving || frame.length() == 0) {
            return;
        }
        boolean synchronised = capabilities.hasSynchronisedOutput();
        output.append(synchronised ? UPDATE_BEGIN : "");
        output.write(frame.array(), 0, frame.length());
        output.append(synchronised ? UPDATE_END : "");
        requestAck(frame.length());
    }

    /** Sets what must be sent before the terminal is handed back. */
    public synchronized void sendOnLeaving(String sequence) {
        onLeaving = sequence;
    }

    /** Turns the reports off, then reads those still on their way, which the shell would take for typing. */
    private synchronized void leave() {
        leaving = true;
        output.append(onLeaving + (keyReleasesOn ? KEY_RELEASES_OFF : "") + MODES_OFF);
        requestAck(0);
        long deadline = Clock.millis() + LEAVE_TIMEOUT_MILLIS;
        while (readBefore(deadline) && acknowledges && pacer.isWaiting()) {
            LockSupport.parkNanos(500_000);
        }
    }

    private void requestAck(int bytes) {
        if (acknowledges) {
            pacer.sent(bytes, Clock.millis());
            output.append(ACK_QUERY);
        }
        output.flush();
    }

    private void measure() {
        boolean changed = !size.equals(device.size());
        size = device.size();
        // A terminal that shrank and grew again between two polls has lost cells all the same.
        invalidated = true;
        if (changed && (capabilities.hasSixel() || capabilities.hasKittyGraphics())) {
            output.append(CellSize.QUERIES);
            requestAck(0);
        }
    }

    private boolean readBefore(long deadline) {
        read();
        return !gone && !output.isClosed() && Clock.millis() < deadline;
    }

    private void read() {
        int count = 0;
        try {
            count = device.read(buffer);
        } catch (IOException e) {
            gone = true;
        }
        gone |= count < 0;
        for (TerminalInput input : decoder.decode(buffer, Math.max(0, count), Clock.millis())) {
            if (input instanceof TerminalInput.Answer answer) {
                learn(answer.text());
            } else {
                inputs.add(input);
            }
        }
    }

    private void learn(String answer) {
        if (answer.equals(ACK)) {
            acknowledges = true;
            pacer.received(Clock.millis());
            return;
        }
        String question = capabilities.learn(answer);
        if (!question.isEmpty() && !leaving) {
            invalidated = true;
            sendNow(question);
        }
        if (capabilities.hasKeyboardProtocol() && !keyReleasesOn && !leaving) {
            keyReleasesOn = true;
            // Only asking again tells which flags took effect. Zellij, for one, has no releases.
            sendNow(KEY_RELEASES_ON + Capabilities.KEYBOARD_QUERY);
        }
    }

    private void sendNow(String sequence) {
        output.append(sequence);
        output.flush();
    }
}
