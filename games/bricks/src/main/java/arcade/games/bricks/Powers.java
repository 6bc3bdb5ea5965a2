package arcade.games.bricks;

import java.util.EnumMap;
import java.util.Map;

/** The time that each power has left. Two players share them. */
final class Powers {
    private final Map<Power, Integer> expiries = new EnumMap<>(Power.class);
    private int now;

    void step() {
        now++;
    }

    /** A wide and a tiny paddle replace each other. */
    void start(Power power) {
        expiries.put(power, now + power.steps());
        if (power == Power.WIDE || power == Power.TINY) {
            end(power == Power.WIDE ? Power.TINY : Power.WIDE);
        }
    }

    void end(Power power) {
        expiries.remove(power);
    }

    void endAll() {
        expiries.clear();
    }

    boolean has(Power power) {
        return stepsLeft(power) > 0;
    }

    int stepsLeft(Power power) {
        return Math.max(0, expiries.getOrDefault(power, 0) - now);
    }

    int paddleWidth() {
        return has(Power.WIDE) ? Paddle.WIDE : has(Power.TINY) ? Paddle.TINY : Paddle.NORMAL;
    }
}
