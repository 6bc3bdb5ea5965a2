package arcade.core.pages;

import arcade.core.catalog.InstalledPlugin;
import arcade.core.process.Launcher;
import arcade.core.replay.Playback;
import arcade.runtime.assets.Assets;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Loads games. The one that is likely to be played next is loaded ahead, so that choosing it takes no time. */
final class Loader implements AutoCloseable {
    private final Supplier<Launcher> launcher;
    private final Assets cabinetAssets;
    private @Nullable Playback ready;

    Loader(Supplier<Launcher> launcher, Assets cabinetAssets) {
        this.launcher = launcher;
        this.cabinetAssets = cabinetAssets;
    }

    /** Call it in every frame for as long as the game is likely. */
    void prepare(InstalledPlugin game) {
        if (ready == null || !game.isSame(ready.game())) {
            close();
            ready = load(game);
        }
        ready.poll(0);
    }

    /** Returns a playback that has not begun, and lets go of any other that was prepared. */
    Playback take(InstalledPlugin game) {
        Playback prepared = ready;
        if (prepared != null && game.isSame(prepared.game()) && prepared.fault() == null) {
            ready = null;
            return prepared;
        }
        close();
        return load(game);
    }

    /** Returns a new playback that has not begun. Any thread may call this. */
    Playback load(InstalledPlugin game) {
        return Playback.shown(launcher.get(), game, new Assets(cabinetAssets));
    }

    @Override
    public void close() {
        if (ready != null) {
            ready.close();
            ready = null;
        }
    }
}
