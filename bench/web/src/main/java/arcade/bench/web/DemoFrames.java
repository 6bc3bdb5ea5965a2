package arcade.bench.web;

import arcade.api.Header;
import arcade.bench.DemoRun;
import arcade.runtime.audio.Cue;
import arcade.runtime.audio.Mixer;
import arcade.runtime.audio.Soundtrack;
import arcade.runtime.step.Stepper;
import arcade.runtime.stream.ViewerFrame;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The frames of a game's demo, or of random input if it has none. */
final class DemoFrames {
    static final int COUNT = 900;

    private final Stepper game;
    private final DemoRun demo;
    private final Soundtrack soundtrack;
    private final Mixer mixer = new Mixer();

    DemoFrames(Path jar) throws IOException, ReflectiveOperationException {
        demo = DemoRun.begin(jar, COUNT);
        game = demo.game();
        soundtrack = new Soundtrack(game.scene().assets());
        mixer.follow(soundtrack);
    }

    Header header() {
        return game.header();
    }

    ViewerFrame next() {
        long step = game.steps();
        if (!game.isOver()) {
            demo.step();
            soundtrack.advance(
                    game.steps(),
                    game.sounds().stream().map(sound -> new Cue(step, sound)).toList());
        }
        return new ViewerFrame(game.scene(), false, List.of(), false, mixer.settings(), List.of());
    }
}
