package arcade.runtime.step;

import arcade.api.GameMode;
import arcade.api.Header;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The mode of a run, and how many play it.
 *
 * @param mode its id, which is empty in a game without modes
 * @param players as chosen. It is 1 in a game without modes, however many can join that
 */
public record ModeChoice(String mode, int players) {
    /** What a game without modes has. In one with modes it stands for the {@link #first}. */
    public static final ModeChoice NONE = new ModeChoice("", 1);

    /** Returns a game's first mode, with its least players. */
    public static ModeChoice first(Header game) {
        return of(game, null, null);
    }

    /**
     * Completes a choice: with the first mode for that many players, and with that mode's least players.
     *
     * @throws IllegalArgumentException if the game does not offer it, saying what it does offer
     */
    public static ModeChoice of(Header game, @Nullable String id, @Nullable Integer players) {
        if (game.modes().isEmpty() && id == null && (players == null || (players >= 1 && players <= game.players()))) {
            return NONE;
        }
        List<String> offered = new ArrayList<>();
        for (GameMode mode : game.modes()) {
            int count = players == null ? mode.minPlayers() : players;
            if ((id == null || id.equals(mode.id())) && count >= mode.minPlayers() && count <= mode.maxPlayers()) {
                return new ModeChoice(mode.id(), count);
            }
            offered.add(mode.id() + " for " + range(mode.minPlayers(), mode.maxPlayers()));
        }
        throw new IllegalArgumentException(game.name() + " has no mode" + (id == null ? "" : " \"" + id + "\"")
                + (players == null ? "" : " for " + players) + "; it "
                + (offered.isEmpty()
                        ? "is for " + range(1, game.players()) + ", with no modes"
                        : "has " + String.join(", ", offered)));
    }

    /** Writes a range of players, as in "2" or "1-4". */
    public static String range(int min, int max) {
        return min == max ? Integer.toString(min) : min + "-" + max;
    }

    /** Returns every choice that a game offers, in the order of its modes. */
    public static List<ModeChoice> all(Header game) {
        List<ModeChoice> all = new ArrayList<>(game.modes().isEmpty() ? List.of(NONE) : List.of());
        for (GameMode mode : game.modes()) {
            for (int players = mode.minPlayers(); players <= mode.maxPlayers(); players++) {
                all.add(new ModeChoice(mode.id(), players));
            }
        }
        return all;
    }

    /** Returns the choice as a game takes it, or throws as {@link #of} does. */
    public ModeChoice resolve(Header game) {
        return mode.isEmpty() ? first(game) : of(game, mode, players);
    }

    /** Returns the game's mode of this id, if it has one. */
    public Optional<GameMode> modeIn(Header game) {
        for (GameMode each : game.modes()) {
            if (each.id().equals(mode)) {
                return Optional.of(each);
            }
        }
        return Optional.empty();
    }

    /** Returns how many players' buttons a run tells apart. */
    public int seats(Header game) {
        return mode.isEmpty() ? game.players() : players;
    }
}
