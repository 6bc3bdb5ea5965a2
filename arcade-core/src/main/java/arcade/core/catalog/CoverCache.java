package arcade.core.catalog;

import arcade.api.Pixels;
import arcade.api.Resource;
import arcade.core.base.Disk;
import arcade.core.base.Home;
import arcade.core.process.InstalledPlugin;
import arcade.runtime.assets.Picture;
import arcade.runtime.wire.In;
import arcade.runtime.wire.MalformedData;
import arcade.runtime.wire.MediaCodec;
import arcade.runtime.wire.Out;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/** Keeps one picture of each game, so that showing it needs no process. Losing it costs only time. Its methods wait for the disk. */
public final class CoverCache {
    private static final int MAX_BYTES = 1 << 20;

    private final Path folder;

    public CoverCache(Home home) {
        folder = home.cache().resolve("covers");
    }

    private Path fileOf(InstalledPlugin game) {
        return folder.resolve("game-" + game.id());
    }

    /** Returns the picture of this version of a game, if it has been kept whole. */
    public Optional<Pixels> read(InstalledPlugin game) {
        try (InputStream file = Files.newInputStream(fileOf(game));
                InputStream content = new InflaterInputStream(file)) {
            return Optional.of(In.read(ByteBuffer.wrap(content.readNBytes(MAX_BYTES)), in -> {
                if (!in.text().equals(game.digest())) {
                    throw new MalformedData("it is of another version");
                }
                return ((Picture) MediaCodec.readContent(in, Resource.Kind.PICTURE)).pixels();
            }));
        } catch (IOException | MalformedData absentOrOutdated) {
            return Optional.empty();
        }
    }

    /** Returns the picture, which is made and kept first if it is not there. However many ask, one is made at a time. */
    public synchronized Optional<Pixels> readOrMake(InstalledPlugin game, Supplier<Optional<Pixels>> maker) {
        return read(game).or(() -> {
            Optional<Pixels> made = maker.get();
            made.ifPresent(picture -> write(game, picture));
            return made;
        });
    }

    private void write(InstalledPlugin game, Pixels picture) {
        Out out = new Out().text(game.digest());
        MediaCodec.writeContent(out, Picture.of(picture));
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try {
            try (OutputStream content = new DeflaterOutputStream(packed)) {
                content.write(out.toByteArray());
            }
            Disk.folder(folder);
            Disk.replace(fileOf(game), packed.toByteArray());
        } catch (IOException e) {
            // It is made again when it is next needed.
        }
    }
}
