package arcade.core.capture;

import arcade.api.Area;
import arcade.api.Pixels;
import arcade.runtime.render.Frames;
import arcade.runtime.render.Scene;
import arcade.runtime.step.Ticks;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/** Writes scenes as a looping GIF. Each frame holds only what changed, in a palette of its own. */
public final class GifFile implements Closeable {
    /** The steps between frames that viewers still play at the right speed. */
    public static final int STEPS_APART = 2;

    private static final String FORMAT = "javax_imageio_gif_image_1.0";
    private static final int MAX_DELAY = 0xFFFF;

    private final OutputStream file;
    private final MemoryCacheImageOutputStream out;
    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final Frames frames = new Frames();
    private int[] shown = new int[0];
    private @Nullable GifPatch waiting;
    private long waitingSince;
    private long latest;
    private boolean first = true;

    public GifFile(Path path) throws IOException {
        file = new BufferedOutputStream(Files.newOutputStream(path));
        out = new MemoryCacheImageOutputStream(file);
        writer.setOutput(out);
        writer.prepareWriteSequence(null);
    }

    /** Adds the picture after this many steps. */
    public void add(Scene scene, long steps) throws IOException {
        latest = steps;
        Pixels pixels = frames.next(scene, List.of(), false).pixels();
        if (shown.length == 0) {
            shown = new int[pixels.argb().length];
        }
        GifPatch patch = GifPatch.between(shown, pixels);
        if (patch != null) {
            writeWaiting(steps);
            waiting = patch;
            waitingSince = steps;
        }
    }

    private void writeWaiting(long until) throws IOException {
        GifPatch patch = waiting;
        if (patch == null) {
            return;
        }
        Area area = patch.area();
        IndexColorModel palette = new IndexColorModel(8, 256, patch.palette(), 0, false, GifPatch.UNCHANGED, 0);
        BufferedImage image = new BufferedImage(area.width(), area.height(), BufferedImage.TYPE_BYTE_INDEXED, palette);
        byte[] raster = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        System.arraycopy(patch.indexes(), 0, raster, 0, raster.length);

        ImageWriteParam plain = writer.getDefaultWriteParam();
        plain.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        IIOMetadata metadata = writer.getDefaultImageMetadata(ImageTypeSpecifier.createFromRenderedImage(image), plain);
        IIOMetadataNode root = (IIOMetadataNode) metadata.getAsTree(FORMAT);
        // The default is a fixed palette, which would win over the image's own.
        root.removeChild(child(root, "LocalColorTable"));
        IIOMetadataNode place = child(root, "ImageDescriptor");
        place.setAttribute("imageLeftPosition", "" + area.x());
        place.setAttribute("imageTopPosition", "" + area.y());
        place.setAttribute("imageWidth", "" + area.width());
        place.setAttribute("imageHeight", "" + area.height());
        IIOMetadataNode control = child(root, "GraphicControlExtension");
        control.setAttribute("disposalMethod", "doNotDispose");
        control.setAttribute("transparentColorFlag", "TRUE");
        control.setAttribute("transparentColorIndex", "" + GifPatch.UNCHANGED);
        control.setAttribute("delayTime", "" + Math.min(MAX_DELAY, hundredths(until) - hundredths(waitingSince)));
        if (first) {
            first = false;
            root.appendChild(loopForEver());
        }
        metadata.setFromTree(FORMAT, root);
        writer.writeToSequence(new IIOImage(image, null, metadata), plain);
        out.flush();
    }

    private static long hundredths(long steps) {
        return steps * 100 / Ticks.PER_SECOND;
    }

    private static IIOMetadataNode child(IIOMetadataNode root, String name) {
        return (IIOMetadataNode) root.getElementsByTagName(name).item(0);
    }

    private static IIOMetadataNode loopForEver() {
        IIOMetadataNode loop = new IIOMetadataNode("ApplicationExtension");
        loop.setAttribute("applicationID", "NETSCAPE");
        loop.setAttribute("authenticationCode", "2.0");
        loop.setUserObject(new byte[] {1, 0, 0});
        IIOMetadataNode extensions = new IIOMetadataNode("ApplicationExtensions");
        extensions.appendChild(loop);
        return extensions;
    }

    @Override
    public void close() throws IOException {
        try (file;
                out) {
            writeWaiting(latest + STEPS_APART);
            writer.endWriteSequence();
        } finally {
            writer.dispose();
        }
    }
}
