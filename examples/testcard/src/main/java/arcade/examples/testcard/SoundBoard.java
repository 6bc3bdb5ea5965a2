package arcade.examples.testcard;

import arcade.api.Action;
import arcade.api.ButtonEvent;
import arcade.api.Event;
import arcade.api.Resource;
import arcade.api.Sound;
import arcade.api.Tone;
import arcade.api.Tune;
import arcade.api.Wave;
import java.util.List;
import java.util.Optional;

/** Which sound each button makes. */
final class SoundBoard {
    static final String LEGEND = """
            A play   B loop   X stop the loop   Y stop all   L quiet   R solo
            LEFT RIGHT pan   UP DOWN pitch   START freezes   Key 2 or click: next page""";

    private SoundBoard() {}

    static List<Resource> sounds() {
        return List.of(
                Resource.tones(
                        "chime",
                        Tone.of(Wave.SQUARE, 660, 60),
                        Tone.of(Wave.SINE, 990, 400).withFade()),
                Resource.tones(
                        "blast",
                        Tone.of(Wave.SAW, 880, 150).withSlideTo(110),
                        Tone.of(Wave.NOISE, 3000, 500).withFade()),
                Resource.tune(
                        "music",
                        Tune.of(Wave.PULSE, 150, "E5 G5 C6 G5 | D5 F5 B5 F5 | C5 E5 A5 E5 | D5 - B4 .")
                                .withVolume(0.5),
                        Tune.of(Wave.TRIANGLE, 300, "C3 G3 | B2 G3 | A2 E3 | G2 -")));
    }

    static Optional<Sound> answer(Event event) {
        if (!(event instanceof ButtonEvent press) || press.action() != Action.PRESS) {
            return Optional.empty();
        }
        Sound chime = Sound.play("chime");
        return switch (press.button()) {
            case A -> Optional.of(chime);
            case B -> Optional.of(Sound.loop("music").asMusic());
            case X -> Optional.of(Sound.stop("music"));
            case Y -> Optional.of(Sound.stopAll());
            case L -> Optional.of(chime.withVolume(0.25));
            case R -> Optional.of(Sound.play("blast").withOthersStopped());
            case LEFT -> Optional.of(chime.withPan(-1));
            case RIGHT -> Optional.of(chime.withPan(1));
            case UP -> Optional.of(chime.withPitch(2));
            case DOWN -> Optional.of(chime.withPitch(0.5));
            case START -> Optional.empty();
        };
    }
}
