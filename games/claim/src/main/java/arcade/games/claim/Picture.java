package arcade.games.claim;

import arcade.api.Color;
import arcade.kit.TextFile;
import java.util.List;
import java.util.Locale;

/** The ten pictures in the order of play, each with its field and a hint at what is new in it. */
@SuppressWarnings("ImmutableEnumChecker") // A Color is immutable.
enum Picture {
    MEADOW(Color.LIME, "DRAW LINES ACROSS THE DARK, AND KEEP THEM CLEAR OF THE TANGLE"),
    LIGHTHOUSE(Color.ORANGE, "SPARKS PATROL THE BORDER. THE SLOW PEN PAYS DOUBLE"),
    DESERT(Color.YELLOW, "FENCE IN THE GEMS"),
    LAGOON(Color.CYAN, "AN ISLAND IS A SAFE PLACE TO END A LINE"),
    PEAKS(Color.SKY, "TWO TANGLES. PART THEM TO MULTIPLY YOUR POINTS"),
    AURORA(Color.GREEN, "FENCE IN A CLOCK TO STOP EVERY FOE"),
    FOREST(Color.LIME, "MITES CUT LINES TOO. SHUT THEM IN"),
    CITY(Color.PINK, "SPINNERS GUARD THE GEMS"),
    VOLCANO(Color.RED, "ASH SLOWS YOUR PEN"),
    PLANET(Color.VIOLET, "THE GREAT TANGLE SHEDS A MITE AT EVERY CLAIM");

    static final List<Picture> ALL = List.of(values());

    private final Color color;
    private final String hint;

    Picture(Color color, String hint) {
        this.color = color;
        this.hint = hint;
    }

    Color color() {
        return color;
    }

    String hint() {
        return hint;
    }

    /** Returns the name of its resource. */
    String path() {
        return name().toLowerCase(Locale.ROOT);
    }

    Plan plan() {
        return new Plan(TextFile.read(Picture.class, "fields/" + path() + ".txt"));
    }
}
