package arcade.bench.cabinet;

import arcade.api.Button;
import arcade.api.DisplayModule;
import arcade.api.Event;
import arcade.api.Frame;
import arcade.api.Key;
import arcade.api.KeyEvent;
import arcade.core.base.UiState;
import arcade.core.host.Host;
import arcade.core.process.InstalledPlugin;
import arcade.core.run.Timeline;
import arcade.runtime.plugin.PluginLoader;
import arcade.runtime.render.Frames;
import arcade.runtime.step.InputLog;
import arcade.runtime.step.RunStart;
import arcade.testing.StandInContext;
import java.io.IOException;
import java.util.List;
import java.util.Objects;

/**
 * The installed cabinet's path from a game to the window, without its 60 Hz clock: each frame is stepped in the game's
 * process, crosses the socket, and is rasterised and presented. As in a cabinet whose display is the slower part, the
 * game takes its next step meanwhile.
 */
final class Unpaced {
    private Unpaced() {}

    /** Takes a game's id. The key X is the button B. */
    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        Host host = Host.open(List.of());
        InstalledPlugin sdl = Objects.requireNonNull(host.catalog().complete().display("sdl"));
        DisplayModule display = (DisplayModule)
                PluginLoader.forDisplay(sdl.copy()).plugin(sdl.className()).getModule();
        StandInContext context = new StandInContext(sdl.header(), host.home().natives("display-sdl"));
        new UiState(host.home()).recall("sdl.size").ifPresent(size -> context.remember("size", size));
        display.init(context);
        InputLog input = new InputLog();
        Frames frames = new Frames();
        try (Timeline run =
                host.load(Objects.requireNonNull(host.catalog().listing().game(arguments[0])))) {
            run.begin(RunStart.fresh(0), input);
            run.seek(1);
            while (run.await(run.target()) == Timeline.State.READY) {
                Frame frame = frames.next(run.scene(), List.of(), false);
                for (Event event : display.pullEvents()) {
                    if (event instanceof KeyEvent key && key.key() == Key.X) {
                        input.add(run.status().steps(), Event.button(Button.B, key.action(), 1));
                    }
                }
                run.seek(run.status().steps() + 1);
                run.poll(0);
                display.present(frame);
            }
            throw new IllegalStateException("the scene stopped", run.fault());
        }
    }
}
