package arcade.kit.show;

import arcade.api.Resource;
import arcade.api.Tune;
import arcade.api.Wave;
import java.util.ArrayList;
import java.util.List;

/** The names of the sounds that mean the same in every game. Add {@link #resources} to the game's own. */
public final class Jingles {
    /** A choice has moved. */
    public static final String SELECT = "jingle/select";

    /** The run begins. */
    public static final String START = "jingle/start";

    /** A level is won. It lasts a second. */
    public static final String LEVEL_CLEAR = "jingle/level-clear";

    /** A life is gained. */
    public static final String EXTRA_LIFE = "jingle/extra-life";

    /** The last life is lost. It lasts a second and a half. */
    public static final String GAME_OVER = "jingle/game-over";

    /** The game or the match is won. It lasts three seconds. */
    public static final String VICTORY = "jingle/victory";

    private Jingles() {}

    /** Returns the sounds. */
    public static List<Resource> resources() {
        return List.of(
                Resource.tune(SELECT, Tune.of(Wave.PULSE, 30, "A5 E6").withVolume(0.4)),
                duet(START, 70, "C5 G5 E5 C6 - -", "C3 - G3 C4 - -"),
                duet(LEVEL_CLEAR, 83, "G4 C5 E5 G5 - E5 A5 B5 C6 - - -", "C3 - - E3 - - F3 G3 C3 - - -"),
                duet(EXTRA_LIFE, 60, "A5 C#6 E6 A6 E6 A6 - -", "A3 - E4 - A4 - - -"),
                duet(GAME_OVER, 150, "E5 C5 A4 - B4 G#4 A4 - - -", "A2 - F2 - E2 - A2 - - -"),
                duet(
                        VICTORY,
                        125,
                        "G4 C5 E5 G5 - E5 F5 A5 C6 - A5 . G5 B5 D6 - B5 D6 C6 - - - - -",
                        "C3 - G3 C3 - G3 F3 - C4 F3 - . G3 - D4 G3 - G2 C3 - - - - -"));
    }

    /** Returns the sounds, followed by a game's own resources. */
    public static List<Resource> resourcesWith(List<List<Resource>> own) {
        List<Resource> all = new ArrayList<>(resources());
        for (List<Resource> some : own) {
            all.addAll(some);
        }
        return all;
    }

    private static Resource duet(String name, int beatMillis, String melody, String bass) {
        return Resource.tune(
                name,
                Tune.of(Wave.PULSE, beatMillis, melody).withVolume(0.45),
                Tune.of(Wave.TRIANGLE, beatMillis, bass).withVolume(0.7));
    }
}
