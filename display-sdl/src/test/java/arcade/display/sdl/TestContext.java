package arcade.display.sdl;

import arcade.testing.StandInContext;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;

/** A cabinet whose sound can be recognised. It starts muted. */
final class TestContext extends StandInContext {
    final AtomicLong framesRead = new AtomicLong();

    TestContext(Path cache) {
        super(new SdlPlugin().getHeader(), cache);
        setMuted(true);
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
}
