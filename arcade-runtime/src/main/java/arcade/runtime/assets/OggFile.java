package arcade.runtime.assets;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Finds the Vorbis streams in an Ogg file, and their comments. */
final class OggFile {
    private static final int HEADER_BYTES = 27;
    private static final int FIRST_PAGE = 2;
    private static final int LAST_PAGE = 4;

    private OggFile() {}

    /**
     * Returns the pages of each Vorbis stream, in the order in which they play. Streams that run beside one, such as its
     * cover picture, are left out.
     */
    static List<ByteBuffer> streams(ByteBuffer file) throws IOException {
        List<List<Integer>> streams = new ArrayList<>();
        int serial = 0;
        boolean open = false;
        boolean inFirstPages = false;
        int page = 0;
        for (int end; (end = pageEnd(file, page)) > 0; page = end) {
            int flags = file.get(page + 5);
            boolean first = (flags & FIRST_PAGE) != 0;
            if (first && !(open && inFirstPages) && Format.matches(file, body(file, page), "\1vorbis")) {
                streams.add(new ArrayList<>());
                serial = file.getInt(page + 14);
                open = true;
            }
            if (open && file.getInt(page + 14) == serial) {
                streams.get(streams.size() - 1).add(page);
                open = (flags & LAST_PAGE) == 0;
            }
            inFirstPages = first;
        }
        if (page < file.limit() && (open || streams.isEmpty())) {
            throw Format.VORBIS.cutShort();
        } else if (streams.isEmpty()) {
            throw new IOException("it is an Ogg file, but holds no Vorbis sound");
        }
        List<ByteBuffer> joined = new ArrayList<>();
        for (List<Integer> pages : streams) {
            joined.add(join(file, pages));
        }
        return joined;
    }

    private static ByteBuffer join(ByteBuffer file, List<Integer> pages) {
        int bytes = 0;
        for (int page : pages) {
            bytes += pageEnd(file, page) - page;
        }
        if (pageEnd(file, pages.get(pages.size() - 1)) - pages.get(0) == bytes) {
            return file.slice(pages.get(0), bytes);
        }
        ByteBuffer stream = ByteBuffer.allocateDirect(bytes);
        for (int page : pages) {
            stream.put(file.slice(page, pageEnd(file, page) - page));
        }
        return stream.flip();
    }

    /** Returns the comments of a stream by their names in capitals, as far as they can be read. */
    static Map<String, String> comments(ByteBuffer stream) {
        ByteBuffer packet = ByteBuffer.wrap(secondPacket(stream)).order(ByteOrder.LITTLE_ENDIAN);
        Map<String, String> comments = new HashMap<>();
        // The packet's type and the encoder's name come first, and then the number of comments.
        long at = packet.limit() < 11 ? packet.limit() : 15 + Integer.toUnsignedLong(packet.getInt(7));
        while (at + 4 <= packet.limit()) {
            long length = Integer.toUnsignedLong(packet.getInt((int) at));
            if (at + 4 + length <= packet.limit()) {
                String[] comment = new String(packet.array(), (int) at + 4, (int) length, UTF_8).split("=", 2);
                comments.putIfAbsent(comment[0].toUpperCase(Locale.ROOT), comment[comment.length - 1]);
            }
            at += 4 + length;
        }
        return comments;
    }

    /** The first packet has a page to itself. A packet ends with the first segment that is not full. */
    private static byte[] secondPacket(ByteBuffer stream) {
        ByteArrayOutputStream packet = new ByteArrayOutputStream();
        byte[] segment = new byte[255];
        for (int page = pageEnd(stream, 0); page < stream.limit(); page = pageEnd(stream, page)) {
            int body = body(stream, page);
            for (int entry = page + HEADER_BYTES, at = body; entry < body; entry++, at += segment.length) {
                int length = stream.get(entry) & 0xFF;
                stream.get(at, segment, 0, length);
                packet.write(segment, 0, length);
                if (length < segment.length) {
                    return packet.toByteArray();
                }
            }
        }
        return packet.toByteArray();
    }

    private static int body(ByteBuffer file, int page) {
        return page + HEADER_BYTES + (file.get(page + HEADER_BYTES - 1) & 0xFF);
    }

    /** Returns -1 unless a whole page starts here. */
    private static int pageEnd(ByteBuffer file, int page) {
        if (!Format.matches(file, page, "OggS") || file.limit() - page < HEADER_BYTES) {
            return -1;
        }
        int body = body(file, page);
        int end = body;
        for (int entry = page + HEADER_BYTES; entry < Math.min(body, file.limit()); entry++) {
            end += file.get(entry) & 0xFF;
        }
        return end <= file.limit() ? end : -1;
    }
}
