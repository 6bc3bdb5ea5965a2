package arcade.runtime.assets;

import arcade.api.Pixels;
import arcade.api.Resource;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Optional;

/** The decoders of a JVM, for the files of a class loader. */
public final class FileDecoders implements Decoders {
    private final Budget budget;
    private final GameFiles files;
    private final SoundFiles sounds;

    public FileDecoders(ClassLoader loader, Budget budget) {
        this.budget = budget;
        files = new GameFiles(loader, budget);
        sounds = new SoundFiles(budget);
    }

    /** Says what a file would be decoded as, going by how it starts. */
    public static Optional<Resource.Kind> kindOf(byte[] content) {
        return Format.of(ByteBuffer.wrap(content)).flatMap(Format::kind);
    }

    @Override
    public Pixels picture(String path) throws IOException {
        return PictureDecoder.decode(path, files.read(path), budget);
    }

    @Override
    public Clip sound(String path) throws IOException {
        return sounds.load(path, files.read(path));
    }

    @Override
    public short[] block(String path, int block) {
        return sounds.block(path, block);
    }

    @Override
    public Typeface font(String path) throws IOException {
        ByteBuffer file = files.read(path);
        Typeface font = new StbTypeface(path, file, budget);
        budget.spend(path, file.limit());
        return font;
    }
}
