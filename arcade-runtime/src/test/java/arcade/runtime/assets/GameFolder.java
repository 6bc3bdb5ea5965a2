package arcade.runtime.assets;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Resource;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A game's files in a folder or JAR, and a loader for them. */
final class GameFolder {
    final Assets assets = new Assets();
    final List<String> problems = new ArrayList<>();
    final AssetLoader loader;
    private final Path root;

    GameFolder(Path root) throws IOException {
        this.root = root;
        loader = new AssetLoader(new URLClassLoader(new URL[] {root.toUri().toURL()}, null), assets, problems::add);
    }

    void put(String path, byte[] content) throws IOException {
        Files.createDirectories(root.resolve(path).getParent());
        Files.write(root.resolve(path), content);
    }

    void load(Resource resource, byte[] content) throws IOException {
        put(resource.path(), content);
        loader.preload(List.of(resource));
    }

    /** Loads a file that must be refused, and returns the report. */
    String refusal(Resource resource, byte[] content) throws IOException {
        problems.clear();
        loader.takeNew();
        load(resource, content);
        assertThat(loader.takeNew()).as(resource.path()).isEmpty();
        assertThat(problems).singleElement().asString().contains(resource.path());
        return problems.get(0);
    }
}
