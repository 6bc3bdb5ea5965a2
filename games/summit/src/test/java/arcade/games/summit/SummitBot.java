package arcade.games.summit;

import arcade.api.Button;
import arcade.games.testing.Bot;
import java.util.List;
import java.util.Set;

/** Types each level's recorded {@link Route}. */
final class SummitBot implements Bot<SummitGame> {
    private final List<Route> routes = Route.recorded();

    @Override
    public Set<Button> buttons(SummitGame game) {
        if (game.scene() instanceof Stage stage && stage.climb().state() == Climb.State.CLIMBING) {
            return routes.get(stage.number() - 1).buttons(stage.climb().time());
        }
        return Set.of();
    }
}
