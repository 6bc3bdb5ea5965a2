package arcade.runtime.assets;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Resource;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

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

    /** Loads one of the tests' own files, which must give no problem. */
    GameFolder load(Resource resource) throws IOException {
        load(resource, sample(resource.path()));
        assertThat(problems).isEmpty();
        return this;
    }

    static byte[] sample(String name) throws IOException {
        try (InputStream in = GameFolder.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        }
    }

    /** Gives a clip the blocks that its readers have asked for. */
    void supply(String path, Clip clip) {
        if (clip instanceof StreamedClip streamed) {
            for (OptionalInt block = streamed.takeWanted(); block.isPresent(); block = streamed.takeWanted()) {
                streamed.supply(block.getAsInt(), loader.block(path, block.getAsInt()));
            }
        }
    }

    /** Returns all of a sound at 48 kHz, streamed or not. */
    PcmClip whole(String path) {
        Clip clip = assets.clip(path);
        short[] samples = new short[clip.frames() * clip.channels()];
        Clip.Reader reader = clip.open();
        reader.seek(0);
        for (int frame = 0, count; frame < clip.frames(); frame += count) {
            count = Math.min(reader.available(), clip.frames() - frame);
            reader.read(samples, frame * clip.channels(), count);
            supply(path, clip);
        }
        return new PcmClip(clip.channels(), samples);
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
