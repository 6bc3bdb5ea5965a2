package arcade.core.session;

import arcade.api.DisplayContext;
import arcade.api.Header;
import arcade.api.Option;
import arcade.api.SoundReader;
import arcade.api.ViewerStream;
import arcade.runtime.stream.StreamSender;
import arcade.runtime.stream.ViewerFrame;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;

/** What the cabinet offers one display. For the thread that presents its frames, apart from what the API allows any. */
public final class SessionDisplayContext implements DisplayContext {
    private final Supplier<Session> sessions;
    private final Header display;
    private final boolean kiosk;
    private final boolean muted;
    private final List<StreamSender> streams = new CopyOnWriteArrayList<>();

    /** Takes the source of the session that is shown, which changes when a visitor has signed in. */
    public SessionDisplayContext(Supplier<Session> sessions, Header display, boolean kiosk, boolean muted) {
        this.sessions = sessions;
        this.display = display;
        this.kiosk = kiosk;
        this.muted = muted;
    }
    /** Gives a frame to the streams that the display has opened. */
    public void stream(Output output) {
        if (!streams.isEmpty()) {
            ViewerFrame frame = sessions.get().forViewer(output);
            streams.removeIf(stream -> !stream.offer(frame));
        }
    }

    @Override
    public ViewerStream openStream() {
        StreamSender stream = new StreamSender(sessions.get().host.clock()::nanos);
        streams.add(stream);
        return stream;
    }

    @Override
    public void readSound(short[] samples) {
        sessions.get().audio.read(samples);
    }

    @Override
    public Optional<SoundReader> openSound(String path) {
        return sessions.get().audio.open(path);
    }

    @Override
    public boolean isMuted() {
        return muted;
    }

    @Override
    public boolean isKiosk() {
        return kiosk;
    }

    @Override
    public String option(String id) {
        for (Option option : display.options()) {
            if (option.id().equals(id)) {
                return kiosk && option.equals(Option.FULLSCREEN)
                        ? "on"
                        : sessions.get().deviceSettings().current().choice(display.id(), option);
            }
        }
        throw new IllegalArgumentException("The header of " + display.id() + " declares no option \"" + id + "\"");
    }

    @Override
    public void remember(String key, String value) {
        sessions.get().uiState().remember(display.id() + "." + key, value);
    }

    @Override
    public Optional<String> recall(String key) {
        return sessions.get().uiState().recall(display.id() + "." + key);
    }

    @Override
    public Path cacheFolder() {
        try {
            return sessions.get().host.home().natives("display-" + display.id());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
