package arcade.games.blocks;

import static arcade.kit.show.Tones.fading;

import arcade.api.Resource;
import arcade.api.Tune;
import arcade.api.Wave;
import java.util.List;

/** The effects. */
final class Sounds {
    static final String DROP = "drop";
    static final String LOCK = "lock";
    static final String CLEAR = "clear";
    static final String GREAT = "great";
    static final String RAISE = "raise";
    static final String TOP_OUT = "top-out";

    private static final String SHIFT = "shift";
    private static final String TURN = "turn";
    private static final String HOLD = "hold";

    private Sounds() {}

    static String of(Move move) {
        return switch (move) {
            case HOLD -> HOLD;
            case TURN_RIGHT, TURN_LEFT -> TURN;
            case LEFT, RIGHT, LOWER -> SHIFT;
            case DROP -> DROP;
        };
    }

    static List<Resource> resources() {
        return List.of(
                Resource.tones(SHIFT, fading(Wave.TRIANGLE, 440, 440, 25, 0.18)),
                Resource.tones(TURN, fading(Wave.TRIANGLE, 590, 880, 50, 0.22)),
                Resource.tones(HOLD, fading(Wave.SINE, 880, 440, 110, 0.3)),
                Resource.tones(DROP, fading(Wave.NOISE, 3200, 500, 90, 0.2)),
                Resource.tones(LOCK, fading(Wave.TRIANGLE, 160, 70, 80, 0.45)),
                Resource.tune(CLEAR, Tune.of(Wave.PULSE, 45, "D5 F5 A5 D6 -").withVolume(0.4)),
                Resource.tune(
                        GREAT,
                        Tune.of(Wave.PULSE, 50, "D5 A5 D6 A5 D6 F6 A6 - -").withVolume(0.4),
                        Tune.of(fading(Wave.NOISE, 1800, 150, 400, 0.25))),
                Resource.tones(RAISE, fading(Wave.SAW, 60, 150, 220, 0.35)),
                Resource.tones(TOP_OUT, fading(Wave.NOISE, 1500, 80, 600, 0.45)));
    }
}
