package arcade.display.terminal.tty;

import com.googlecode.lanterna.TerminalSize;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;

/** What a terminal is reached through. One thread at a time. */
public interface Device {
    /** The variables of the terminal's user, such as {@code TERM}. */
    Map<String, String> environment();

    /** Returns the stream to the terminal. A write may block. */
    OutputStream output();

    /**
     * Takes the terminal over and enters its alternate screen, or throws and leaves it as it was.
     *
     * @param queued leads to {@link #output}, and is what the device's own sequences go through
     * @param beforeLeaving is run, on whichever thread gives the terminal back, just before that
     */
    void open(AsyncOutput queued, Runnable beforeLeaving) throws IOException;

    /** Reads what has arrived, without waiting, and returns how many bytes that is, or -1 at the end. */
    int read(byte[] buffer) throws IOException;

    TerminalSize size();

    /** Says once that the terminal has been resized. */
    boolean takeResized();

    /** Says whether it is this process's own terminal, with job control and this machine's speakers. */
    default boolean isLocal() {
        return false;
    }

    /** Says once that the system has asked this process to stop. */
    default boolean takeStopRequested() {
        return false;
    }

    /** Says once that this process was stopped without warning, so that a shell may have changed the terminal. */
    default boolean takeContinued() {
        return false;
    }

    /** Gives the terminal back as it was found. It may be gone already. */
    void close();
}
