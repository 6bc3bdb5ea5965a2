package arcade.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.api.Header;
import arcade.runtime.plugin.JarInspector;
import arcade.runtime.plugin.PluginLoader;
import arcade.runtime.step.InputLog;
import arcade.runtime.step.InputScript;
import arcade.runtime.step.ModeChoice;
import arcade.runtime.step.RandomInput;
import arcade.runtime.step.RunStart;
import arcade.runtime.step.Stepper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Objects;

/** A game in this process, with the input of its demo. */
public record DemoRun(Stepper game, InputLog input) {
    /** Begins the demo of a JAR's game. One without a demo gets random input for this many steps. */
    public static DemoRun begin(Path jar, int steps) throws IOException, ReflectiveOperationException {
        PluginLoader loader = PluginLoader.forGame(jar);
        Stepper game = new Stepper(
                loader.plugin(JarInspector.inspect(jar).plugins().get(0).className()), System.err::println);
        Header header = game.header();
        game.restart(RunStart.fresh(header.demoSeed()));
        if (header.demo().isEmpty()) {
            return new DemoRun(game, RandomInput.of(header, ModeChoice.first(header), 1, steps));
        }
        try (InputStream script =
                Objects.requireNonNull(loader.getResourceAsStream(header.demo().get()))) {
            return new DemoRun(game, InputScript.parse(new String(script.readAllBytes(), UTF_8)));
        }
    }

    public void step() {
        game.step(input.at(game.steps()));
    }
}
