package arcade.runtime.assets;

import arcade.api.Area;
import arcade.api.Pixels;
import arcade.api.Sprite;

/**
 * A sheet of one or more frames, numbered along its rows.
 *
 * @param margin the pixels above and left of the frames
 * @param spacing the pixels between them
 */
public record Picture(Pixels pixels, int frameWidth, int frameHeight, int margin, int spacing) implements Asset {
    public Picture {
        if (Math.min(margin, spacing) < 0 || Math.max(margin, spacing) > Pixels.MAX_SIDE) {
            throw new IllegalArgumentException("a sheet cannot have gaps of " + margin + " and " + spacing);
        }
        if (frameWidth < 1
                || frameHeight < 1
                || frameWidth > pixels.width() - margin
                || frameHeight > pixels.height() - margin) {
            throw new IllegalArgumentException("frames of " + frameWidth + "x" + frameHeight
                    + (margin == 0 ? "" : " with a margin of " + margin)
                    + " do not fit a picture of " + pixels.width() + "x" + pixels.height());
        }
    }

    /** Makes a sheet without gaps. */
    public Picture(Pixels pixels, int frameWidth, int frameHeight) {
        this(pixels, frameWidth, frameHeight, 0, 0);
    }

    /** Returns a picture that is one frame. */
    public static Picture of(Pixels pixels) {
        return new Picture(pixels, pixels.width(), pixels.height());
    }

    public int frames() {
        return fitting(pixels.width(), frameWidth) * fitting(pixels.height(), frameHeight);
    }

    private int fitting(int side, int frameSide) {
        return (side - margin + spacing) / (frameSide + spacing);
    }

    /** Returns the pixels that a sprite shows, which may be none. */
    public Area areaOf(Sprite sprite) {
        Area source = sprite.source().orElse(null);
        if (source != null) {
            return source.intersection(Area.of(0, 0, pixels.width(), pixels.height()));
        }
        int frame = Math.floorMod(sprite.frame(), frames());
        int columns = fitting(pixels.width(), frameWidth);
        return Area.of(
                margin + frame % columns * (frameWidth + spacing),
                margin + frame / columns * (frameHeight + spacing),
                frameWidth,
                frameHeight);
    }

    @Override
    public long bytes() {
        return 4L * pixels.argb().length;
    }
}
