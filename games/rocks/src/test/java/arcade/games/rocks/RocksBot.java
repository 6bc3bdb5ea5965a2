package arcade.games.rocks;

import arcade.api.Button;
import arcade.games.testing.Bot;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Has a {@link Pilot} fly a player's ship. */
final class RocksBot implements Bot<RocksGame> {
    private final int player;
    private final Function<Boolean, Pilot> pilots;
    private @Nullable Pilot pilot;

    RocksBot(int player) {
        this(player, Pilot::everyStep);
    }

    private RocksBot(int player, Function<Boolean, Pilot> pilots) {
        this.player = player;
        this.pilots = pilots;
    }

    /** Returns one who has only a plain terminal, and taps six keys a second. */
    static RocksBot tapping(int player) {
        return new RocksBot(player, duels -> Pilot.tapping(duels, 10));
    }

    @Override
    public Set<Button> buttons(RocksGame game) {
        if (pilot == null) {
            pilot = pilots.apply(game.mode() instanceof Duel);
        }
        return game.belt().ship(player).map(pilot::fly).orElse(Set.of());
    }
}
