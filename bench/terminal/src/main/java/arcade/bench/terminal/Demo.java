package arcade.bench.terminal;

import arcade.bench.DemoRun;
import arcade.runtime.render.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
        DemoRun demo = DemoRun.begin(jarOf(id), steps);
        List<Scene> scenes = new ArrayList<>();
        while (scenes.size() < steps && !demo.game().isOver()) {
            demo.step();
            scenes.add(demo.game().scene());
        }
        return scenes;
    }
}
