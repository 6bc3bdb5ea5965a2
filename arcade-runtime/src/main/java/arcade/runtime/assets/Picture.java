package arcade.runtime.assets;

import arcade.api.Pixels;

/** A sheet of one or more frames, numbered along its rows. */
public record Picture(Pixels pixels, int frameWidth, int frameHeight) implements Asset {
    public Picture {
        if (frameWidth < 1 || frameHeight < 1 || frameWidth > pixels.width() || frameHeight > pixels.height()) {
            throw new IllegalArgumentException("frames of " + frameWidth + "x" + frameHeight
                    + " do not fit a picture of " + pixels.width() + "x" + pixels.height());
        }
    }

    /** Returns a picture that is one frame. */
    public static Picture of(Pixels pixels) {
        return new Picture(pixels, pixels.width(), pixels.height());
    }

    @Override
    public long bytes() {
        return 4L * pixels.argb().length;
    }
}
