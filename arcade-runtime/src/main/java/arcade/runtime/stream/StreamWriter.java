package arcade.runtime.stream;

import arcade.runtime.assets.Assets;
import arcade.runtime.assets.StreamedClip;
import arcade.runtime.render.Scene;
import arcade.runtime.wire.Out;
import arcade.runtime.wire.PictureCodec;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/** Turns frames into compressed messages for one viewer's {@link StreamReader}. For one thread. */
final class StreamWriter implements AutoCloseable {
    /** A larger message is compressed at the fastest level: it is mostly pixels, of which more will follow. */
    private static final int LARGE_BYTES = 16 << 10;

    /** Assets come once, so they are worth more time. */
    private static final int LARGE_WITH_ASSETS_BYTES = 2 << 20;

    /** How every flushed piece of a deflate stream ends. It is left out, and the reader puts it back. */
    static final int FLUSH_MARKER = 0x0000FFFF;

    private final Deflater deflater = new Deflater(Deflater.DEFAULT_COMPRESSION, true);
    private final ByteArrayOutputStream compressed = new ByteArrayOutputStream();
    private final DeflaterOutputStream compressor = new DeflaterOutputStream(compressed, deflater, 8192, true);
    private final AssetWriter assets;
    private final SoundWriter sound;
    private Scene shown = new Scene(0, 0, List.of(), new Assets());
    private List<TouchButton> buttons = List.of();
    private boolean textEntry;
    private boolean pad;

    /** Takes the digests of the assets that the viewer has. */
    StreamWriter(Collection<Long> kept) {
        assets = new AssetWriter(kept);
        sound = new SoundWriter(assets);
    }

    /** See {@link AssetWriter#keptBytes}. */
    long keptBytes() {
        return assets.keptBytes();
    }

    /** Returns the message for a frame, if anything has changed. It removes the wanted blocks that it has dealt with. */
    Optional<byte[]> write(ViewerFrame frame, boolean withPicture, Collection<ViewerMessage.Block> wanted) {
        Out out = new Out();
        long keptBefore = keptBytes();
        if (withPicture) {
            writePicture(out, frame.scene());
        }
        if (frame.textEntry() != textEntry
                || frame.pad() != pad
                || !frame.buttons().equals(buttons)) {
            textEntry = frame.textEntry();
            pad = frame.pad();
            buttons = frame.buttons();
            Part.CONTROLS.begin(out).flag(textEntry).flag(pad).number(buttons.size());
            buttons.forEach(
                    each -> out.constant(each.button()).constant(each.sends()).text(each.label()));
        }
        sound.write(out, frame.sound(), frame.effects());
        wanted.removeIf(block -> writeBlock(out, block));
        boolean large = out.size() > (keptBytes() == keptBefore ? LARGE_BYTES : LARGE_WITH_ASSETS_BYTES);
        deflater.setLevel(large ? Deflater.BEST_SPEED : Deflater.DEFAULT_COMPRESSION);
        return out.size() == 0 ? Optional.empty() : Optional.of(compress(Part.END.begin(out)));
    }

    private void writePicture(Out out, Scene scene) {
        if (assets.hasChanged(scene)
                || scene.width() != shown.width()
                || scene.height() != shown.height()
                || !scene.drawables().equals(shown.drawables())) {
            assets.write(out, scene);
            Part.PICTURE.begin(out).number(scene.width()).number(scene.height());
            PictureCodec.writeChanges(out, scene.drawables(), shown.drawables());
            shown = scene;
        }
    }

    /** Says whether the request is settled. */
    private boolean writeBlock(Out out, ViewerMessage.Block block) {
        StreamedClip clip = assets.streamed(block.clip());
        if (clip == null || !clip.hasBlock(block.number())) {
            return true;
        }
        short[] samples = clip.fetch(block.number());
        if (samples != null) {
            Part.BLOCK.begin(out).word(block.clip()).number(block.number()).shorts(samples);
        }
        return samples != null;
    }

    private byte[] compress(Out out) {
        try {
            compressed.reset();
            // A deflater takes on a new level in a call that does not flush, so that call must have no input.
            compressor.flush();
            compressor.write(out.buffer().array(), 0, out.size());
            compressor.flush();
            return Arrays.copyOf(compressed.toByteArray(), compressed.size() - Integer.BYTES);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        deflater.end();
    }
}
