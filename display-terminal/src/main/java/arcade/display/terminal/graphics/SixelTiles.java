package arcade.display.terminal.graphics;

import arcade.api.Pixels;
import arcade.display.terminal.cells.Output;
import java.util.Arrays;

/** Encodes tiles as sixel. Each tile has a palette of its own, so that even sixteen registers are enough. */
public final class SixelTiles extends ImageTiles {
    private static final int BAND = 6;
    private static final int TILE_COLUMNS = 8;
    /** Rows of a tile: a multiple of three, which makes whole bands of any even cell height. */
    private static final int TILE_ROWS = 3;

    private final SixelPalette palette;
    private final int[] sources;
    private final int[] colours;
    private final byte[] indices;
    /** For each register, the sixels of the band being written. */
    private final byte[][] planes;
    /** For each register, the column after its last sixel in that band. */
    private final int[] ends;

    public SixelTiles(Placement place, int registers) {
        super(place, TILE_COLUMNS, TILE_ROWS);
        int width = TILE_COLUMNS * place.cellWidth();
        palette = new SixelPalette(registers);
        sources = new int[width];
        colours = new int[width * TILE_ROWS * place.cellHeight()];
        indices = new byte[colours.length];
        planes = new byte[registers][width];
        ends = new int[registers];
    }

    @Override
    public String erasure() {
        return "\033[2J";
    }

    @Override
    void send(Pixels pixels, Tile tile, Output out) {
        int left = place.x(tile.left());
        int top = place.y(tile.top());
        int width = place.x(tile.right()) - left;
        int height = place.y(tile.bottom()) - top;
        for (int x = 0; x < width; x++) {
            sources[x] = sourceX(pixels, left + x);
        }
        int[] argb = pixels.argb();
        for (int y = 0; y < height; y++) {
            int start = sourceY(pixels, top + y) * pixels.width();
            for (int x = 0; x < width; x++) {
                colours[y * width + x] = argb[start + sources[x]];
            }
        }
        palette.index(colours, width * height, indices);

        // Pixels that are not set keep what is there, so that a last band's spare rows spoil nothing.
        out.ascii("\033P0;1q\"1;1;").number(width).put(';').number(height);
        for (int register = 0; register < palette.size(); register++) {
            out.put('#').number(register).ascii(";2");
            for (int shift = 16; shift >= 0; shift -= 8) {
                out.put(';').number(((palette.colour(register) >> shift & 0xFF) * 100 + 127) / 255);
            }
        }
        for (int y = 0; y < height; y += BAND) {
            out.ascii(y == 0 ? "" : "-");
            band(y, Math.min(height, y + BAND), width, out);
        }
        out.ascii("\033\\");
    }

    private void band(int top, int bottom, int width, Output out) {
        for (int x = 0; x < width; x++) {
            for (int y = top; y < bottom; y++) {
                int register = indices[y * width + x] & 0xFF;
                planes[register][x] |= (byte) (1 << (y - top));
                ends[register] = x + 1;
            }
        }
        boolean first = true;
        for (int register = 0; register < palette.size(); register++) {
            if (ends[register] > 0) {
                out.ascii(first ? "#" : "$#").number(register);
                first = false;
                runs(planes[register], ends[register], out);
                Arrays.fill(planes[register], 0, ends[register], (byte) 0);
                ends[register] = 0;
            }
        }
    }

    private static void runs(byte[] sixels, int end, Output out) {
        int from = 0;
        while (from < end) {
            int to = from + 1;
            while (to < end && sixels[to] == sixels[from]) {
                to++;
            }
            if (to - from > 3) {
                out.put('!').number(to - from).put('?' + sixels[from]);
            } else {
                for (int i = from; i < to; i++) {
                    out.put('?' + sixels[from]);
                }
            }
            from = to;
        }
    }
}
