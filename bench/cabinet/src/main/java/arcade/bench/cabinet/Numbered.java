package arcade.bench.cabinet;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.api.ArcadeModule;
import arcade.api.Drawable;
import arcade.api.GameModule;
import arcade.api.Header;
import arcade.api.Plugin;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;

/** An empty game that takes its id from a file in its JAR, so that one class makes any number of different JARs. */
public final class Numbered implements Plugin, GameModule {
    static final String ID_FILE = "id.txt";

    @Override
    public Header getHeader() {
        try (InputStream in = Objects.requireNonNull(Numbered.class.getResourceAsStream("/" + ID_FILE))) {
            String id = new String(in.readAllBytes(), UTF_8);
            return Header.game(MAGIC, id, id);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public ArcadeModule getModule() {
        return this;
    }

    @Override
    public void restart() {}

    @Override
    public void addTicks(long micros) {}

    @Override
    public List<Drawable> getDrawables() {
        return List.of();
    }
}
