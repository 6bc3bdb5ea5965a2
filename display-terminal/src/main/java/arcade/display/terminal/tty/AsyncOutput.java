package arcade.display.terminal.tty;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Sends each flush as one write on a thread of its own, so that a stalled terminal never stalls the caller. */
public final class AsyncOutput extends OutputStream {
    private final OutputStream terminal;
    private final ByteArrayOutputStream pending = new ByteArrayOutputStream();
    private boolean flushed;
    private boolean writing;
    private boolean closed;

    AsyncOutput(OutputStream terminal) {
        this.terminal = terminal;
    }

    /** Writes until this stream is closed or a write fails. */
    void pump() {
        try {
            for (byte[] bytes = take(); bytes.length > 0; bytes = take()) {
                terminal.write(bytes);
                terminal.flush();
            }
        } catch (IOException | InterruptedException e) {
            close();
        }
    }

    private synchronized byte[] take() throws InterruptedException {
        writing = false;
        notifyAll();
        while (!flushed && !closed) {
            wait();
        }
        byte[] bytes = closed ? new byte[0] : pending.toByteArray();
        pending.reset();
        flushed = false;
        writing = true;
        return bytes;
    }

    @Override
    public synchronized void write(int b) {
        pending.write(b);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        pending.write(bytes, offset, length);
    }

    @Override
    public synchronized void flush() {
        flushed = pending.size() > 0;
        notifyAll();
    }

    /** Queues an ASCII sequence for the next flush. */
    void append(String sequence) {
        write(sequence.getBytes(US_ASCII), 0, sequence.length());
    }

    synchronized boolean isBusy() {
        return flushed || writing;
    }

    synchronized boolean isClosed() {
        return closed;
    }

    /** Waits for at most this long until all that was flushed is written. */
    synchronized void drain(long millis) {
        long deadline = Clock.millis() + millis;
        try {
            for (long left = millis; isBusy() && !closed && left > 0; left = deadline - Clock.millis()) {
                wait(left);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        notifyAll();
    }
}
