package arcade.games.summit;

import static arcade.kit.show.Tones.fading;

import arcade.api.Resource;
import arcade.api.Tune;
import arcade.api.Wave;
import java.util.List;
import java.util.Locale;

/** The effects. */
final class Sounds {
    static final String SECRET = "secret";
    static final String RUMBLE = "rumble";

    private Sounds() {}

    static String of(GameEvent.Type event) {
        return event.name().toLowerCase(Locale.ROOT);
    }

    static List<Resource> resources() {
        return List.of(
                Resource.tones(of(GameEvent.Type.JUMP), fading(Wave.PULSE, 290, 620, 110, 0.22)),
                Resource.tones(of(GameEvent.Type.AIR_JUMP), fading(Wave.TRIANGLE, 520, 1400, 170, 0.4)),
                Resource.tones(of(GameEvent.Type.LAND), fading(Wave.NOISE, 700, 200, 50, 0.14)),
                Resource.tones(of(GameEvent.Type.SPRING), fading(Wave.SINE, 150, 900, 260, 0.55)),
                Resource.tones(
                        of(GameEvent.Type.STOMP),
                        fading(Wave.SQUARE, 320, 110, 50, 0.3),
                        fading(Wave.PULSE, 330, 880, 130, 0.3)),
                Resource.tones(of(GameEvent.Type.CRACK), fading(Wave.NOISE, 2600, 900, 90, 0.14)),
                Resource.tones(of(GameEvent.Type.FEATHER), fading(Wave.SINE, 1200, 1900, 140, 0.3)),
                Resource.tune(
                        of(GameEvent.Type.FALL),
                        Tune.of(fading(Wave.SAW, 620, 70, 420, 0.3)),
                        Tune.of(fading(Wave.NOISE, 2400, 200, 240, 0.3))),
                Resource.tones(RUMBLE, fading(Wave.NOISE, 240, 90, 480, 0.35)),
                chime(of(GameEvent.Type.GEM), Wave.TRIANGLE, 45, "B5 E6 -"),
                chime(of(GameEvent.Type.STAR), Wave.PULSE, 65, "G5 B5 D6 G6 D6 G6 B6 - -"),
                chime(of(GameEvent.Type.KEY), Wave.SQUARE, 60, "E5 B5 . E4 G4 B4 E5 -"),
                chime(of(GameEvent.Type.LANTERN), Wave.TRIANGLE, 80, "D5 A5 D6 - -"),
                chime(SECRET, Wave.SINE, 70, "F#5 A5 C6 E6 - -"));
    }

    private static Resource chime(String name, Wave wave, int beatMillis, String notes) {
        return Resource.tune(name, Tune.of(wave, beatMillis, notes).withVolume(0.35));
    }
}
