package arcade.core.loop;

import arcade.api.DisplayContext;
import arcade.api.Header;
import arcade.api.Option;
import arcade.core.pages.Parts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Optional;

/** What the cabinet offers one display. */
final class HostContext implements DisplayContext {
    private final Parts parts;
    private final Header display;
    private final boolean kiosk;

    HostContext(Parts parts, Header display, boolean kiosk) {
        this.parts = parts;
        this.display = display;
        this.kiosk = kiosk;
    }

    static boolean isOverSsh() {
        return System.getenv("SSH_CONNECTION") != null || System.getenv("SSH_TTY") != null;
    }

    @Override
    public void readSound(short[] samples) {
        parts.mixer().read(samples);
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
                        : parts.settings().current().choice(display.id(), option);
            }
        }
        throw new IllegalArgumentException("The header of " + display.id() + " declares no option \"" + id + "\"");
    }

    @Override
    public void remember(String key, String value) {
        parts.memory().remember(display.id() + "." + key, value);
    }

    @Override
    public Optional<String> recall(String key) {
        return parts.memory().recall(display.id() + "." + key);
    }

    @Override
    public Path cacheFolder() {
        try {
            return parts.home().natives("display-" + display.id());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
