package arcade.bench.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.api.Header;
import arcade.runtime.plugin.JarInspector;
import arcade.runtime.plugin.PluginLoader;
import arcade.runtime.render.Scene;
import arcade.runtime.step.InputLog;
import arcade.runtime.step.InputScript;
import arcade.runtime.step.RunStart;
import arcade.runtime.step.Stepper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Plays the demos of the bundled games that have been built. */
final class Demo {
    private Demo() {}

    static List<String> games() throws IOException {
        try (Stream<Path> modules = Files.list(Path.of("games"))) {
            return modules.map(module -> String.valueOf(module.getFileName()))
                    .filter(id -> Files.exists(jarOf(id)))
                    .sorted()
                    .toList();
        }
    }

    private static Path jarOf(String id) {
        return Path.of("games", id, "target/plugin", id + ".jar");
    }

    /** Returns the scenes of the demo's first steps, or of all if the run ends sooner. */
    static List<Scene> scenes(String id, int steps) throws IOException, ReflectiveOperationException {
        Path jar = jarOf(id);
        PluginLoader loader = PluginLoader.forGame(jar);
        String plugin = JarInspector.inspect(jar).plugins().get(0).className();
        Stepper game = new Stepper(loader.plugin(plugin), System.err::println);
        Header header = game.header();
        InputLog input;
        try (InputStream script = loader.getResourceAsStream(header.demo().orElseThrow())) {
            input = InputScript.parse(new String(Objects.requireNonNull(script).readAllBytes(), UTF_8));
        }
        game.restart(RunStart.fresh(header.demoSeed()));
        List<Scene> scenes = new ArrayList<>();
        while (scenes.size() < steps && !game.isOver()) {
            game.step(input.at(game.steps()));
            scenes.add(game.scene());
        }
        return scenes;
    }
}
