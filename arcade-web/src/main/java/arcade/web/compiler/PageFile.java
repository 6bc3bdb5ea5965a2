package arcade.web.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.api.Header;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.GZIPOutputStream;

/** The page as one HTML file, with its scripts, its code and its files inside. loader.js reads those. */
final class PageFile {
    private static final String FOLDER = "/arcade/web/";
    private static final List<String> SCRIPTS =
            List.of("loader.js", "screen.js", "sound.js", "input.js", "touch.js", "visit.js", "page.js");

    /** What the runtime reads from its own JAR. */
    private static final List<String> RUNTIME_FILES =
            List.of("arcade/runtime/render/font.txt", "arcade/runtime/render/small-font.txt");

    /** The page's progress moves on after each piece of this many bytes. It is a multiple of three, for Base64. */
    private static final int PIECE_BYTES = 3 << 15;

    private final Map<String, byte[]> entries = new LinkedHashMap<>();

    PageFile(byte[] code) {
        entries.put("code", code);
        entries.put("teavm", resource("/org/teavm/backend/wasm/wasm-gc-runtime.min.js"));
        entries.put("worker", (text("worker.js") + text("decoders.js")).getBytes(UTF_8));
        RUNTIME_FILES.forEach(path -> add("file:" + path, resource("/" + path)));
    }

    /** Adds an entry, unless there is one of that name. */
    void add(String name, byte[] content) {
        entries.putIfAbsent(name, content);
    }

    /** Returns the page of a game, or without one that of the web display, which alone may connect anywhere. */
    byte[] toHtml(Optional<Header> game) throws IOException {
        Map<String, String> values = Map.of(
                "title", escape(game.map(Header::name).orElse("Arcade")),
                "game", escape(game.map(Header::id).orElse("")),
                "connect", game.isPresent() ? "'none'" : "'self'",
                "style", text("page.css"),
                "scripts", SCRIPTS.stream().map(PageFile::text).collect(Collectors.joining()),
                "payload", pieces(compress()));
        return Pattern.compile("\\{\\{(\\w+)}}")
                .matcher(text("page.html"))
                .replaceAll(name -> Matcher.quoteReplacement(Objects.requireNonNull(values.get(name.group(1)))))
                .getBytes(UTF_8);
    }

    private static String escape(String text) {
        return text.codePoints()
                .mapToObj(c -> Character.isLetterOrDigit(c) || c == ' ' ? Character.toString(c) : "&#" + c + ";")
                .collect(Collectors.joining());
    }

    private byte[] compress() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(new GZIPOutputStream(bytes))) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                for (byte[] part : List.of(entry.getKey().getBytes(UTF_8), entry.getValue())) {
                    out.writeInt(part.length);
                    out.write(part);
                }
            }
        }
        return bytes.toByteArray();
    }

    private static String pieces(byte[] payload) {
        StringBuilder html = new StringBuilder();
        for (int start = 0; start < payload.length; start += PIECE_BYTES) {
            int end = Math.min(payload.length, start + PIECE_BYTES);
            html.append("<script>loader.add(")
                    .append(payload.length)
                    .append(", \"")
                    .append(Base64.getEncoder().encodeToString(Arrays.copyOfRange(payload, start, end)))
                    .append("\")</script>\n");
        }
        return html.toString();
    }

    private static String text(String name) {
        return new String(resource(FOLDER + name), UTF_8);
    }

    static byte[] resource(String path) {
        try (InputStream in = Objects.requireNonNull(PageFile.class.getResourceAsStream(path), path)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
