package arcade.kit.formats;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** Decodes the global tile IDs of a layer or a chunk, in every encoding that Tiled saves. */
final class TileData {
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
            case "csv" -> csv(holder);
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
        if (gid != (double) ((long) gid & 0xFFFF_FFFFL)) {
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

    private static int[] csv(Node holder) {
        String text = holder.text.strip();
        List<Integer> gids = new ArrayList<>();
        for (int from = 0; from < text.length(); ) {
            int comma = text.indexOf(',', from);
            int to = comma < 0 ? text.length() : comma;
            gids.add(gid(holder, "value " + (gids.size() + 1), text.substring(from, to)));
            from = to + 1;
        }
        return gids.stream().mapToInt(Integer::intValue).toArray();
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
                    Base64.getDecoder().decode(holder.text.replaceAll("\\s+", "")),
                    compression,
                    Integer.BYTES * (count + 1));
        } catch (IOException | IllegalArgumentException e) {
            throw holder.error("the tiles are damaged: they are not " + (compression + " in base64").strip());
        }
        int[] gids = new int[bytes.length / Integer.BYTES];
        for (int i = 0; i < gids.length * Integer.BYTES; i++) {
            gids[i / Integer.BYTES] |= (bytes[i] & 0xFF) << (Byte.SIZE * (i % Integer.BYTES));
        }
        return gids;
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
