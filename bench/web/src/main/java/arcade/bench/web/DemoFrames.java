package arcade.bench.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.api.Header;
import arcade.runtime.audio.Cue;
import arcade.runtime.audio.Mixer;
import arcade.runtime.audio.Soundtrack;
import arcade.runtime.plugin.JarInspector;
import arcade.runtime.plugin.PluginLoader;
import arcade.runtime.step.InputLog;
import arcade.runtime.step.InputScript;
import arcade.runtime.step.ModeChoice;
import arcade.runtime.step.RandomInput;
import arcade.runtime.step.RunStart;
import arcade.runtime.step.Stepper;
import arcade.runtime.stream.ViewerFrame;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** The frames of a game's demo, or of random input if it has none. */
final class DemoFrames {
    static final int COUNT = 900;

    private final Stepper game;
    private final InputLog input;
    private final Soundtrack soundtrack;
    private final Mixer mixer = new Mixer();

    DemoFrames(Path jar) throws IOException, ReflectiveOperationException {
        PluginLoader loader = PluginLoader.forGame(jar);
        game = new Stepper(
                loader.plugin(JarInspector.inspect(jar).plugins().get(0).className()), System.err::println);
        Header header = game.header();
        input = header.demo().isEmpty()
                ? RandomInput.of(header, ModeChoice.first(header), 1, COUNT)
                : InputScript.parse(new String(
                        Objects.requireNonNull(
                                        loader.getResourceAsStream(header.demo().get()))
                                .readAllBytes(),
                        UTF_8));
        game.restart(RunStart.fresh(header.demoSeed()));
        soundtrack = new Soundtrack(game.scene().assets());
        mixer.follow(soundtrack);
    }

    Header header() {
        return game.header();
    }

    ViewerFrame next() {
        long step = game.steps();
        if (!game.isOver()) {
            game.step(input.at(step));
            soundtrack.advance(
                    game.steps(),
                    game.sounds().stream().map(sound -> new Cue(step, sound)).toList());
        }
        return new ViewerFrame(game.scene(), false, List.of(), false, mixer.settings(), List.of());
    }
}
