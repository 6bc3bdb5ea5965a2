package arcade.display.sdl;

import arcade.api.DisplayContext;
import arcade.api.Option;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** A cabinet's side of the contract, for a test to set and read. */
final class TestContext implements DisplayContext {
    final Map<String, String> options = new ConcurrentHashMap<>();
    final Map<String, String> memory = new ConcurrentHashMap<>();
    final AtomicLong framesRead = new AtomicLong();
    volatile boolean muted = true;
    private final Path cache;

    TestContext(Path cache) {
        this.cache = cache;
        for (Option option : new SdlPlugin().getHeader().options()) {
            options.put(option.id(), option.choices().get(0));
        }
    }

    /** Counts from 1 to 30,000 over and over: upwards on the left, and negated on the right. */
    static short sample(long frame) {
        return (short) (frame % 30_000 + 1);
    }

    @Override
    public void readSound(short[] samples) {
        long frame = framesRead.getAndAdd(samples.length / 2);
        for (int i = 0; i < samples.length; i += 2, frame++) {
            samples[i] = sample(frame);
            samples[i + 1] = (short) -sample(frame);
        }
    }

    @Override
    public boolean isMuted() {
        return muted;
    }

    @Override
    public String option(String id) {
        return options.get(id);
    }

    @Override
    public void remember(String key, String value) {
        memory.put(key, value);
    }

    @Override
    public Optional<String> recall(String key) {
        return Optional.ofNullable(memory.get(key));
    }

    @Override
    public Path cacheFolder() {
        return cache;
    }
}
