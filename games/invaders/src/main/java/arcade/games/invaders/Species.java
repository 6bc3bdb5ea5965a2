package arcade.games.invaders;

import java.util.Optional;
import java.util.stream.Stream;

/** The kinds of alien. */
enum Species {
    /** Drops slow bombs. */
    DRIFTER('D', 10, 2),
    /** Leaves the formation to dive at a cannon. */
    MOTH('M', 20, 2.5),
    /** Aims its bombs. */
    SEER('S', 30, 3),
    /** Loses its shell to the first shot. */
    CRAB('C', 40, 2),
    /** Bursts into two bombs that fall to either side. */
    POD('P', 30, 2.25),
    /** Fades now and then, and shots pass through it. */
    GHOST('G', 40, 2.5),
    /** Brings back the alien that fell last. */
    MENDER('N', 100, 2),
    /** Fires a {@link Beam} in place of a bomb. */
    LANCER('L', 50, 2);

    final int points;

    /** The pixels that its bombs fall in a step, in an early wave. */
    final double bombSpeed;

    private final char letter;

    Species(char letter, int points, double bombSpeed) {
        this.letter = letter;
        this.points = points;
        this.bombSpeed = bombSpeed;
    }

    /** Returns the species for a letter of a {@link Plan}, if it is not a gap. */
    static Optional<Species> of(char letter) {
        return Stream.of(values()).filter(species -> species.letter == letter).findFirst();
    }
}
