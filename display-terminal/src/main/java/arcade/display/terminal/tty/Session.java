package arcade.display.terminal.tty;

import static java.nio.charset.StandardCharsets.US_ASCII;

import arcade.api.Event;
import arcade.display.terminal.cells.Output;
import arcade.display.terminal.input.Input;
import arcade.display.terminal.input.InputDecoder;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.slf4j.LoggerFactory;

/** The terminal from taking it over to handing it back. Lanterna's shutdown hook may end it from another thread. */
public final class Session {
    // Made once, because a descriptor remembers every stream that was ever made on it.
    private static final InputStream IN = new FileInputStream(FileDescriptor.in);
    private static final OutputStream OUT = new FileOutputStream(FileDescriptor.out);

    // No cursor and no wrapping; reports of mouse motion in SGR form, of focus and of pastes.
    private static final String MODES_ON = "\033[?25l\033[?7l\033[?1003h\033[?1006h\033[?1004h\033[?2004h";
    private static final String MODES_OFF = "\033[?2004l\033[?1004l\033[?1006l\033[?1003l\033[?7h";
    // Every key as a sequence, with its releases, its position and its text.
    private static final String KEY_RELEASES_ON = "\033[>31u";
    private static final String KEY_RELEASES_OFF = "\033[<u";
    private static final String UPDATE_BEGIN = "\033[?2026h";
    private static final String UPDATE_END = "\033[?2026l";
    private static final String RECEIPT_QUERY = "\033[5n";
    private static final String RECEIPT = "[0n";

    private static final long PROBE_MILLIS = 120;
    private static final long FAREWELL_MILLIS = 1000;
    private static final int MAX_SIDE = 2000;

    private final Capabilities capabilities = new Capabilities(System.getenv());
    private final InputDecoder decoder = new InputDecoder();
    private final Link link = new Link(OUT);
    private final Signals signals = new Signals();
    private final Pacer pacer = new Pacer();
    private final Tty tty;
    private final byte[] buffer = new byte[8192];
    private final List<Input> inputs = new ArrayList<>();
    private boolean givesReceipts;
    private boolean keyReleasesOn;
    private boolean leaving;
    private boolean gone;
    private boolean disturbed;
    private String parting = "";

    private Session() throws IOException {
        tty = new Tty(link, this::leave);
    }

    /** Takes the terminal over and asks what it can do. */
    public static Session open() throws IOException {
        if ("dumb".equals(System.getenv("TERM"))) {
            throw new IOException("this one cannot move its cursor (TERM is dumb)");
        }
        Session session = new Session();
        session.tty.open();
        session.start();
        return session;
    }

    private synchronized void start() {
        startThread("terminal-output", link::pump);
        startThread("terminal-signals", signals::install);
        pacer.sent(0, Clock.millis());
        say(MODES_ON + RECEIPT_QUERY + capabilities.queries());
        long deadline = Clock.millis() + PROBE_MILLIS;
        while (!capabilities.hasAnswered() && readBefore(deadline)) {
            LockSupport.parkNanos(500_000);
        }
    }

    private static void startThread(String name, Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        thread.start();
    }

    public Capabilities capabilities() {
        return capabilities;
    }

    public int columns() {
        return Math.min(MAX_SIDE, tty.size().getColumns());
    }

    public int rows() {
        return Math.min(MAX_SIDE, tty.size().getRows());
    }

    /** Returns what the player did since the last call, without waiting. A terminal that is gone gives a close. */
    public synchronized List<Input> poll() {
        if (leaving) {
            return List.of();
        }
        read();
        if (signals.take(Signals.RESIZED)) {
            measure();
        }
        if (signals.take(Signals.STOP_REQUESTED)) {
            inputs.add(new Input.Suspend());
        }
        if (gone || link.isClosed()) {
            inputs.add(new Input.Played(Event.close()));
        }
        List<Input> result = List.copyOf(inputs);
        inputs.clear();
        return result;
    }

    /** Says once that the process was stopped without warning, so that a shell may have changed the terminal. */
    public boolean takeContinued() {
        return signals.take(Signals.CONTINUED);
    }

    /** Says once that the screen may no longer hold what was sent. */
    public synchronized boolean takeDisturbed() {
        boolean was = disturbed;
        disturbed = false;
        return was;
    }

    /** Says whether the terminal has kept up, so that another frame would be shown without delay. */
    public synchronized boolean isReady() {
        return !leaving && !link.isBusy() && (!givesReceipts || pacer.hasRoom(Clock.millis()));
    }

    /** Sends a frame in one write. */
    public synchronized void send(Output frame) {
        if (leaving || frame.length() == 0) {
            return;
        }
        boolean synchronised = capabilities.hasSynchronisedOutput();
        append(synchronised ? UPDATE_BEGIN : "");
        link.write(frame.array(), 0, frame.length());
        append(synchronised ? UPDATE_END : "");
        askForReceipt(frame.length());
    }

    /** Sets what must be sent before the terminal is handed back. */
    public synchronized void partWith(String sequence) {
        parting = sequence;
    }

    /** Hands the terminal back as it was found. It may be gone already. */
    public void close() {
        signals.close();
        try {
            tty.close();
        } catch (IOException | IllegalStateException e) {
            // Lanterna has restored the terminal by then, and objects only to losing its hook during a shutdown.
            LoggerFactory.getLogger(Session.class).debug("The terminal was closed during a shutdown", e);
        }
    }

    /** Stops the process as Ctrl-Z does, and returns when it is continued. Close the session first. */
    public static void stopJob() throws IOException {
        Tty.stopJob();
    }

    /** Turns the reports off, then reads those still on their way, which the shell would take for typing. */
    private synchronized void leave() {
        leaving = true;
        append(parting + (keyReleasesOn ? KEY_RELEASES_OFF : "") + MODES_OFF);
        askForReceipt(0);
        long deadline = Clock.millis() + FAREWELL_MILLIS;
        while (readBefore(deadline) && givesReceipts && pacer.isWaiting()) {
            LockSupport.parkNanos(500_000);
        }
    }

    private void askForReceipt(int bytes) {
        if (givesReceipts) {
            pacer.sent(bytes, Clock.millis());
            append(RECEIPT_QUERY);
        }
        link.flush();
    }

    private void measure() {
        int columns = columns();
        int rows = rows();
        try {
            tty.measure();
        } catch (IOException e) {
            LoggerFactory.getLogger(Session.class).warn("The terminal's size cannot be read", e);
        }
        // A terminal that shrank and grew again between two looks has lost cells all the same.
        disturbed = true;
        if ((columns != columns() || rows != rows()) && (capabilities.hasSixel() || capabilities.hasKittyGraphics())) {
            append(CellSize.QUERIES);
            askForReceipt(0);
        }
    }

    private boolean readBefore(long deadline) {
        read();
        return !gone && !link.isClosed() && Clock.millis() < deadline;
    }

    private void read() {
        int count = 0;
        try {
            count = IN.available() > 0 ? IN.read(buffer) : 0;
        } catch (IOException e) {
            gone = true;
        }
        gone |= count < 0;
        for (Input input : decoder.decode(buffer, Math.max(0, count), Clock.millis())) {
            if (input instanceof Input.Answer answer) {
                learn(answer.text());
            } else {
                inputs.add(input);
            }
        }
    }

    private void learn(String answer) {
        if (answer.equals(RECEIPT)) {
            givesReceipts = true;
            pacer.received(Clock.millis());
            return;
        }
        String question = capabilities.learn(answer);
        if (!question.isEmpty() && !leaving) {
            disturbed = true;
            say(question);
        }
        if (capabilities.hasKeyReleases() && !keyReleasesOn && !leaving) {
            keyReleasesOn = true;
            say(KEY_RELEASES_ON);
        }
    }

    private void say(String sequence) {
        append(sequence);
        link.flush();
    }

    private void append(String sequence) {
        link.write(sequence.getBytes(US_ASCII), 0, sequence.length());
    }
}
