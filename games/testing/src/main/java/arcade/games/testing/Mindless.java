package arcade.games.testing;

import static arcade.api.Button.DOWN;
import static arcade.api.Button.LEFT;
import static arcade.api.Button.RIGHT;
import static arcade.api.Button.UP;

import arcade.api.Button;
import arcade.api.Header;
import arcade.api.SeededRandom;
import arcade.kit.Game;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/**
 * A way of playing that never looks at the game.
 *
 * @param buttons what is held in a step, by its number
 */
record Mindless(String name, IntFunction<Set<Button>> buttons) {
    private static final List<Button> DIRECTIONS = List.of(UP, RIGHT, DOWN, LEFT);

    /** The steps for which a tap is held, and then let go. */
    private static final int TAP = 5;

    /** Returns ways of holding, tapping and mashing the buttons that a game lists. */
    static List<Mindless> all(Header header) {
        Set<Button> listed = header.controls().keySet();
        List<Button> actions =
                listed.stream().filter(button -> !DIRECTIONS.contains(button)).toList();
        List<Set<Button>> sticks = new ArrayList<>(List.of(Set.of()));
        for (int i = 0; i < DIRECTIONS.size(); i++) {
            sticks.add(Set.of(DIRECTIONS.get(i)));
            sticks.add(EnumSet.of(DIRECTIONS.get(i), DIRECTIONS.get((i + 1) % DIRECTIONS.size())));
        }
        sticks.removeIf(stick -> !listed.containsAll(stick));
        Set<Button> first =
                actions.isEmpty() ? Set.of() : Set.of(actions.contains(Button.A) ? Button.A : actions.get(0));

        List<Mindless> all = new ArrayList<>();
        for (Set<Button> stick : sticks) {
            Set<Button> both = union(stick, first);
            all.add(new Mindless("holding " + both, step -> both));
            if (!first.isEmpty() && stick.size() < 2) {
                all.add(new Mindless("holding " + stick + " and tapping " + first, step -> isTap(step) ? both : stick));
            }
        }
        all.add(new Mindless("holding every button", step -> listed));
        all.add(new Mindless(
                "going from side to side and tapping " + first,
                step -> union(Set.of(step / 90 % 2 == 0 ? LEFT : RIGHT), isTap(step) ? first : Set.of())));
        all.add(mashing(listed, TAP));
        all.add(mashing(listed, 4 * TAP));
        return all;
    }

    private static boolean isTap(int step) {
        return step / TAP % 2 == 0;
    }

    private static Mindless mashing(Set<Button> buttons, int steps) {
        return new Mindless("mashing every " + steps + " steps", step -> {
            SeededRandom random = SeededRandom.of(step / steps);
            return buttons.stream().filter(button -> random.nextInt(3) == 0).collect(Collectors.toSet());
        });
    }

    private static Set<Button> union(Set<Button> some, Set<Button> others) {
        Set<Button> all = EnumSet.noneOf(Button.class);
        all.addAll(some);
        all.addAll(others);
        return all;
    }

    <G extends Game> Bot<G> bot() {
        return game -> buttons.apply(game.steps());
    }
}
