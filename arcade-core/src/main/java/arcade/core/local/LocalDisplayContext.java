package arcade.core.local;

import arcade.api.DisplayContext;
import arcade.api.Header;
import arcade.api.Option;
import arcade.api.SoundReader;
import arcade.core.session.Session;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Optional;

/** What the cabinet offers one display. */
final class LocalDisplayContext implements DisplayContext {
    private final Session session;
    private final Header display;
    private final boolean kiosk;

    LocalDisplayContext(Session session, Header display, boolean kiosk) {
        this.session = session;
        this.display = display;
        this.kiosk = kiosk;
    }

    static boolean isOverSsh() {
        return System.getenv("SSH_CONNECTION") != null || System.getenv("SSH_TTY") != null;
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
        return isOverSsh() && !(kiosk && display.isWindow());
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
