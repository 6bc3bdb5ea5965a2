package arcade.games.invaders;

import static arcade.kit.show.Tones.fading;

import arcade.api.Resource;
import arcade.api.Tone;
import arcade.api.Tune;
import arcade.api.Wave;
import java.util.List;

/** The sound effects. */
final class Sounds {
    static final String SHOT = "fired";
    static final String POP = "pop";
    static final String PRIZE = "prize";
    static final String BOMB = "bomb-dropped";
    static final String CLINK = "clink";
    static final String CHIP = "chip";
    static final String DIVE = "dive";
    static final String HUM = "hum";
    static final String POWER = "power";
    static final String STREAK = "streak";
    static final String MISS = "miss";
    static final String ALARM = "alarm";
    static final String WRECK = "wrecked";
    static final String MARCH = "march";
    static final String MEND = "mend";
    static final String CHARGE = "charge";
    static final String BEAM = "beam-fired";

    private Sounds() {}

    static List<Resource> resources() {
        return List.of(
                Resource.tones(MARCH, fading(Wave.TRIANGLE, 110, 45, 90, 0.25)),
                Resource.tune(MEND, Tune.of(Wave.SINE, 50, "C5 G5 C6 G6").withVolume(0.35)),
                Resource.tones(
                        CHARGE, Tone.of(Wave.SAW, 200, 1000).withSlideTo(1200).withVolume(0.02, 0.1)),
                Resource.tune(
                        BEAM,
                        Tune.of(fading(Wave.SAW, 1400, 90, 350, 0.25)),
                        Tune.of(fading(Wave.NOISE, 6000, 2000, 350, 0.2))),
                Resource.tones(SHOT, fading(Wave.PULSE, 1500, 380, 110, 0.2)),
                Resource.tune(
                        POP,
                        Tune.of(fading(Wave.NOISE, 4200, 700, 130, 0.25)),
                        Tune.of(fading(Wave.SQUARE, 520, 130, 110, 0.18))),
                Resource.tune(
                        PRIZE,
                        Tune.of(fading(Wave.NOISE, 3000, 300, 380, 0.35)),
                        Tune.of(Wave.PULSE, 50, "E5 B5 E6 G6 B6 - -").withVolume(0.4)),
                Resource.tones(BOMB, fading(Wave.SINE, 620, 300, 120, 0.1)),
                Resource.tones(CLINK, fading(Wave.TRIANGLE, 2100, 2600, 90, 0.3)),
                Resource.tones(CHIP, fading(Wave.NOISE, 1800, 600, 70, 0.22)),
                Resource.tones(
                        DIVE,
                        Tone.of(Wave.TRIANGLE, 700, 160).withSlideTo(1500).withVolume(0.2),
                        fading(Wave.TRIANGLE, 1500, 300, 900, 0.2)),
                Resource.tones(
                        HUM,
                        Tone.of(Wave.SINE, 500, 200).withSlideTo(700).withVolume(0.1),
                        Tone.of(Wave.SINE, 700, 200).withSlideTo(500).withVolume(0.1)),
                Resource.tune(
                        POWER, Tune.of(Wave.SQUARE, 45, "E4 B4 E5 G#5 B5 E6 -").withVolume(0.35)),
                Resource.tune(STREAK, Tune.of(Wave.SINE, 60, ". B5 E6 -").withVolume(0.5)),
                Resource.tune(MISS, Tune.of(Wave.SAW, 80, "G3 C#3 -").withVolume(0.3)),
                Resource.tune(ALARM, Tune.of(Wave.SQUARE, 90, "Bb5 E5 Bb5 E5").withVolume(0.25)),
                Resource.tune(
                        WRECK,
                        Tune.of(fading(Wave.NOISE, 2600, 120, 900, 0.5)),
                        Tune.of(fading(Wave.SAW, 260, 30, 800, 0.3))));
    }
}
