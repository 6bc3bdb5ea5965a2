package arcade.games.invaders;

import static arcade.kit.Game.SECOND;

import arcade.api.Color;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A wave's formation and how hard it fights. The formations come round again, while the difficulty goes on rising. */
record Level(int number) {
    /** In the rows, {@code D} is a drifter, {@code M} a moth and {@code S} a seer. */
    private record Plan(String name, Color horizon, List<String> rows) {
        Plan(String name, Color horizon, String... rows) {
            this(name, horizon, List.of(rows));
        }
    }

    private static final List<Plan> PLANS = List.of(
            new Plan("THE VANGUARD", Color.VIOLET, "..SSSSS..", ".MMMMMMM.", "MMMMMMMMM", "DDDDDDDDD", "DDDDDDDDD"),
            new Plan("THE WINGS", Color.CYAN, "SSS....SSS", "MMMM..MMMM", "MMMMSSMMMM", ".DDDDDDDD.", "..DDDDDD.."),
            new Plan("THE TOWERS", Color.ORANGE, "SS..SS..SS", "SS..SS..SS", "MMMMMMMMMM", "MMDDMMDDMM", "DD..DD..DD"),
            new Plan("THE EYE", Color.MAGENTA, "..MMMMMM..", ".MMSSSSMM.", "MMSS..SSMM", "DDDSSSSDDD", ".DDDDDDDD."),
            new Plan("THE FANGS", Color.GREEN, "MMMMMMMMMM", "MMMMMMMMMM", "DSD.DD.DSD", "DSD.DD.DSD", ".S......S."),
            new Plan("THE WALL", Color.RED, "SSSSSSSSSS", "MSMSMMSMSM", "MMMMMMMMMM", "DMDMDDMDMD", "DDDDDDDDDD"));

    String name() {
        return plan().name();
    }

    Color horizon() {
        return plan().horizon();
    }

    int columns() {
        return plan().rows().get(0).length();
    }

    int rows() {
        return plan().rows().size();
    }

    @Nullable
    Species at(int column, int row) {
        return switch (plan().rows().get(row).charAt(column)) {
            case 'D' -> Species.DRIFTER;
            case 'M' -> Species.MOTH;
            case 'S' -> Species.SEER;
            default -> null;
        };
    }

    /** Returns where the formation's top row starts: lower in every third wave, up to the tenth. */
    int top() {
        return 48 + Formation.DROP * Math.min(3, (number - 1) / 3);
    }

    /** Returns the steps between two strides of a formation with this many aliens left. */
    int strideSteps(int aliens) {
        int fastest = Math.max(2, 4 - number / 3);
        return fastest + (aliens - 1) * 10 / Math.min(30, 14 + number);
    }

    /** Returns the average steps between two bombs. */
    int bombSteps() {
        return 14 + 260 / (3 + number);
    }

    double bombSpeed(Species species) {
        return species.bombSpeed * Math.min(1.6, 0.95 + 0.05 * number);
    }

    boolean hasDives() {
        return number > 1;
    }

    int diveSteps() {
        return 3 * SECOND / 2 + 10 * SECOND / number;
    }

    private Plan plan() {
        return PLANS.get((number - 1) % PLANS.size());
    }
}
