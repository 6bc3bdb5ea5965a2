package arcade.core.local;

import arcade.api.DisplayContext;
import arcade.api.Header;
import arcade.api.Option;
import arcade.api.SoundReader;
import arcade.api.ViewerStream;
import arcade.core.session.Output;
import arcade.core.session.Session;
import arcade.runtime.stream.StreamSender;
import arcade.runtime.stream.ViewerFrame;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;

/** What the cabinet offers one display. */
final class LocalDisplayContext implements DisplayContext {
    private final Session session;
    private final Header display;
    private final boolean kiosk;
    private final Optional<String> listenAddress;
    private final List<StreamSender> streams = new CopyOnWriteArrayList<>();

    LocalDisplayContext(Session session, Header display, boolean kiosk, Optional<String> listenAddress) {
        this.listenAddress = listenAddress;
        this.session = session;
        this.display = display;
        this.kiosk = kiosk;
    }

    /** Gives a frame to the streams that the display has opened. */
    void stream(Output output) {
        if (!streams.isEmpty()) {
            ViewerFrame frame = session.forViewer(output);
            streams.removeIf(stream -> !stream.offer(frame));
        }
    }

    @Override
    public ViewerStream openStream() {
        StreamSender stream = new StreamSender(session.host.clock()::nanos);
        streams.add(stream);
        return stream;
    }

    @Override
    public String listenAddress() {
        return listenAddress.orElseGet(DisplayContext.super::listenAddress);
    }

    @Override
    public void browse(URI address) {
        if (!kiosk) {
            Desktop.browse(address);
        }
    }

    @Override
    public void readSound(short[] samples) {
        session.audio.read(samples);
    }

    @Override
    public Optional<SoundReader> openSound(String path) {
        return session.audio.open(path);
    }

    @Override
    public boolean isMuted() {
        return Desktop.isOverSsh() && !(kiosk && display.isWindow());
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
                        : session.host.settings().current().choice(display.id(), option);
            }
        }
        throw new IllegalArgumentException("The header of " + display.id() + " declares no option \"" + id + "\"");
    }

    @Override
    public void remember(String key, String value) {
        session.host.uiState().remember(display.id() + "." + key, value);
    }

    @Override
    public Optional<String> recall(String key) {
        return session.host.uiState().recall(display.id() + "." + key);
    }

    @Override
    public Path cacheFolder() {
        try {
            return session.host.home().natives("display-" + display.id());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
