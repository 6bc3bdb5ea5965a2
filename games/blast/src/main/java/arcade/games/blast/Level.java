package arcade.games.blast;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * A level of the hunt.
 *
 * @param hint tells of what is new
 * @param powers those that its boxes hold for each player
 */
record Level(String name, String hint, Arena arena, List<Species> monsters, List<Power> powers) {
    /** A row has the name, the arena, the monsters with a count after each, the powers and the hint. */
    private static final String TABLE = """
            SLIMES           | GARDEN   | SLIME 3                       | BOMB FIRE   | BOMB EVERY MONSTER. BOXES HOLD POWERS
            BEETLES          | ORCHARD  | SLIME 2 BEETLE 2              | SPEED BOMB  | THEY RUN STRAIGHT UNTIL SOMETHING STOPS THEM
            KEGS             | DEPOT    | SLIME 3 BEETLE 3              | FIRE SHIELD | ONE SETS OFF THE NEXT
            HOUNDS           | WORKSHOP | BEETLE 3 HOUND 2              | KICK LIFE   | THEY CHASE WHOEVER COMES NEAR
            BELTS            | FOUNDRY  | SLIME 3 BEETLE 1 HOUND 2      | BOMB SPEED  | THEY CARRY BOMBS, AND YOU
            TURTLES          | ASSEMBLY | TURTLE 3 HOUND 2 BEETLE 2     | FIRE SHIELD | THE FIRST BLAST ONLY CRACKS THE SHELL
            ICE              | GLACIER  | TURTLE 2 HOUND 3 BEETLE 3     | DRILL LIFE  | YOU CAN STEER ON IT, BUT NOT STOP
            JELLIES          | LAKE     | JELLY 3 TURTLE 2 HOUND 2      | BOMB KICK   | A BLAST SPLITS ONE IN TWO
            WISPS            | TOMBS    | WISP 3 JELLY 2 HOUND 2        | FIRE SHIELD | THEY DRIFT THROUGH BOXES
            RATS             | CRYPT    | RAT 2 WISP 2 JELLY 2 TURTLE 1 | SPEED LIFE  | THEY DODGE BOMBS. A PAD LEADS TO THE OPPOSITE ONE
            IMPS             | VOLCANO  | IMP 3 RAT 2 WISP 2 TURTLE 2   | BOMB DRILL  | THEY LAY BOMBS, AND SO DO THE VENTS
            THE FURNACE KING | FURNACE  | KING 1 HOUND 2 IMP 2          | SHIELD FIRE | EIGHT BLASTS PUT HIM OUT
            """;

    static final List<Level> ALL = TABLE.lines().map(Level::parse).toList();

    private static Level parse(String row) {
        List<String> fields = Stream.of(row.split("\\|", -1)).map(String::strip).toList();
        List<Species> species = new ArrayList<>();
        String[] words = fields.get(2).split(" ", -1);
        for (int i = 0; i < words.length; i += 2) {
            species.addAll(Collections.nCopies(Integer.parseInt(words[i + 1]), Species.valueOf(words[i])));
        }
        List<Power> hidden =
                Stream.of(fields.get(3).split(" ", -1)).map(Power::valueOf).toList();
        return new Level(fields.get(0), fields.get(4), Arena.valueOf(fields.get(1)), List.copyOf(species), hidden);
    }
}
