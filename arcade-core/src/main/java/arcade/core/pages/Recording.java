package arcade.core.pages;

import arcade.core.catalog.Catalog;
import arcade.core.catalog.InstalledPlugin;
import arcade.core.home.Background;
import arcade.core.home.Failure;
import arcade.core.replay.Replay;
import java.util.concurrent.CompletableFuture;

/** A stored replay with the version of the game that it was made on. */
record Recording(InstalledPlugin game, Replay replay) {
    static CompletableFuture<Recording> of(CompletableFuture<Replay> stored, Catalog catalog) {
        return Background.call("recording", () -> {
            Replay replay = stored.join();
            InstalledPlugin game = catalog.version(replay.game(), replay.jar());
            if (game == null) {
                throw new Failure("The game \"" + replay.game() + "\" is not installed");
            }
            return new Recording(game, replay);
        });
    }
}
