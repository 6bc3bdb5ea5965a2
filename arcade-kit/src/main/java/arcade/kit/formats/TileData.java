package arcade.kit.formats;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** Decodes the global tile IDs of a layer or a chunk, in every encoding that Tiled saves. */
final class TileData {
    private static final long MAX_GID = 0xFFFF_FFFFL;

    private TileData() {}

    /**
     * Returns the IDs with their flip flags, row by row.
     *
     * @param data the element that names the encoding
     * @param holder the one that holds the IDs: the same, or a chunk in it
     */
    static int[] decode(Node data, Node holder, int count) {
        String encoding = data.string("encoding", "");
        int[] gids = switch (encoding) {
            case "" -> elements(holder);
            case "csv" -> csv(holder, count);
            case "base64" -> binary(data, holder, count);
            default -> throw data.wrong("encoding", encoding, "csv or base64");
        };
        if (gids.length != count) {
            throw holder.error("there are " + (gids.length < count ? gids.length : "more")
                    + " tiles, where the size asks for " + count);
        }
        return gids;
    }

    /** Reads an unsigned 32-bit number. */
    static int gid(Node node, String what, String text) {
        double gid = node.number(what, text.strip());
        if (gid != (double) ((long) gid & MAX_GID)) {
            throw node.wrong(what, text.strip(), "a tile's number");
        }
        return (int) (long) gid;
    }

    private static int[] elements(Node holder) {
        List<Node> tiles = holder.all("tile");
        int[] gids = new int[tiles.size()];
        for (int i = 0; i < gids.length; i++) {
            gids[i] = gid(tiles.get(i), "gid", tiles.get(i).string("gid", "0"));
        }
        return gids;
    }

    /** Reads no more than one value beyond those that are wanted. */
    private static int[] csv(Node holder, int count) {
        char[] text = holder.text.strip().toCharArray();
        int[] gids = new int[count + 1];
        int read = 0;
        for (int from = 0; from < text.length && read <= count; read++) {
            int to = from;
            while (to < text.length && text[to] != ',') {
                to++;
            }
            long plain = digits(text, from, to);
            gids[read] =
                    plain >= 0 ? (int) plain : gid(holder, "value " + (read + 1), new String(text, from, to - from));
            from = to + 1;
        }
        return Arrays.copyOf(gids, read);
    }

    /** Returns the unsigned 32-bit number that follows any white space, or -1 if it is not written as digits alone. */
    private static long digits(char[] text, int from, int to) {
        long value = -1;
        for (int i = from; i < to; i++) {
            if (text[i] >= '0' && text[i] <= '9' && value <= MAX_GID) {
                value = 10 * Math.max(0, value) + (text[i] - '0');
            } else if (text[i] > ' ' || value >= 0) {
                return -1;
            }
        }
        return value <= MAX_GID ? value : -1;
    }

    private static int[] binary(Node data, Node holder, int count) {
        String compression = data.string("compression", "");
        if (!List.of("", "zlib", "gzip", "zstd").contains(compression)) {
            throw data.wrong("compression", compression, "zlib, gzip or zstd");
        }
        byte[] bytes;
        try {
            // One tile more than is wanted shows that there are too many, without unpacking them all.
            bytes = unpack(
                    Base64.getDecoder().decode(withoutSpace(holder.text)), compression, Integer.BYTES * (count + 1));
        } catch (IOException | IllegalArgumentException e) {
            throw holder.error("the tiles are damaged: they are not " + (compression + " in base64").strip());
        }
        int[] gids = new int[bytes.length / Integer.BYTES];
        for (int i = 0, at = 0; i < gids.length; i++, at += Integer.BYTES) {
            gids[i] = (bytes[at] & 0xFF)
                    | (bytes[at + 1] & 0xFF) << 8
                    | (bytes[at + 2] & 0xFF) << 16
                    | bytes[at + 3] << 24;
        }
        return gids;
    }

    private static String withoutSpace(String text) {
        char[] kept = text.toCharArray();
        int length = 0;
        for (char character : kept) {
            if (character > ' ') {
                kept[length++] = character;
            }
        }
        return new String(kept, 0, length);
    }

    private static byte[] unpack(byte[] packed, String compression, int most) throws IOException {
        if (compression.isEmpty()) {
            return packed;
        } else if (compression.equals("zstd")) {
            return Zstd.decompress(packed, most);
        }
        InputStream source = new ByteArrayInputStream(packed);
        try (InputStream in =
                compression.equals("gzip") ? new GZIPInputStream(source) : new InflaterInputStream(source)) {
            return in.readNBytes(most);
        }
    }
}
