package arcade.display.terminal.graphics;

import arcade.api.Pixels;
import arcade.display.terminal.cells.Output;
import java.util.Arrays;
import java.util.Base64;
import java.util.zip.Deflater;

/** Encodes tiles in the kitty graphics protocol. An image that is sent again under its number replaces the old one. */
public final class KittyTiles extends ImageTiles {
    private static final int FIRST_ID = 1000;
    private static final int MAX_CHUNK = 4096;

    private byte[] rgb = new byte[0];
    private byte[] packed = new byte[0];

    public KittyTiles(Placement place) {
        super(place, (place.columns() + 9) / 10, (place.rows() + 7) / 8);
    }

    @Override
    public String erasure() {
        return "\033_Ga=d,d=A,q=2\033\\";
    }

    @Override
    void send(Pixels pixels, Tile tile, Output out) {
        // The terminal blurs what it enlarges, so pixels are doubled first where there is room.
        int zoom = place.width() >= 1.4 * pixels.width() ? 2 : 1;
        int left = place.x(tile.left()) * zoom * pixels.width() / place.width();
        int top = place.y(tile.top()) * zoom * pixels.height() / place.height();
        int width = Math.max(1, place.x(tile.right()) * zoom * pixels.width() / place.width() - left);
        int height = Math.max(1, place.y(tile.bottom()) * zoom * pixels.height() / place.height() - top);
        byte[] payload = Base64.getEncoder().encode(deflate(copy(pixels, zoom, left, top, width, height)));

        out.ascii("\033_Ga=T,f=24,o=z,q=2,C=1,p=1,i=").number(FIRST_ID + tile.number());
        out.ascii(",s=").number(width).ascii(",v=").number(height);
        out.ascii(",c=").number(tile.right() - tile.left());
        out.ascii(",r=").number(tile.bottom() - tile.top()).put(',');
        for (int from = 0; from < payload.length; from += MAX_CHUNK) {
            int count = Math.min(MAX_CHUNK, payload.length - from);
            out.ascii(from == 0 ? "" : "\033_Gq=2,").ascii(from + count < payload.length ? "m=1;" : "m=0;");
            out.put(payload, from, count).ascii("\033\\");
        }
    }

    /** Fills the buffer with a part of the zoomed picture, and returns its length. */
    private int copy(Pixels pixels, int zoom, int left, int top, int width, int height) {
        int stride = 3 * width;
        if (rgb.length < stride * height) {
            rgb = new byte[stride * height];
            packed = new byte[rgb.length + rgb.length / 8 + 64];
        }
        int shift = zoom - 1;
        int[] argb = pixels.argb();
        for (int y = 0; y < height; y++) {
            int at = y * stride;
            if (y > 0 && ((top + y) & shift) != 0) {
                System.arraycopy(rgb, at - stride, rgb, at, stride);
                continue;
            }
            int start = ((top + y) >> shift) * pixels.width();
            for (int x = left; x < left + width; x++) {
                int pixel = argb[start + (x >> shift)];
                rgb[at++] = (byte) (pixel >> 16);
                rgb[at++] = (byte) (pixel >> 8);
                rgb[at++] = (byte) pixel;
            }
        }
        return stride * height;
    }

    private byte[] deflate(int length) {
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try {
            deflater.setInput(rgb, 0, length);
            deflater.finish();
            return Arrays.copyOf(packed, deflater.deflate(packed));
        } finally {
            deflater.end();
        }
    }
}
