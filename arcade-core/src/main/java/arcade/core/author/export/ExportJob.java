package arcade.core.author.export;

import arcade.api.Header;
import arcade.core.replay.Replay;
import arcade.core.replay.ReplayFile;
import arcade.runtime.plugin.Inspection;
import arcade.runtime.wire.In;
import arcade.runtime.wire.InspectionCodec;
import arcade.runtime.wire.Out;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * What the exporter's process is asked for. It prints either why it cannot, or a zero byte and the page.
 *
 * @param checks runs of the game on the JVM, with which the page compares the browser
 */
public record ExportJob(Path jar, String digest, String className, Header header, List<Replay> checks) {
    byte[] encode() {
        Out out = new Out().text(jar.toString()).text(digest);
        InspectionCodec.write(out, new Inspection(List.of(new Inspection.Found(className, header)), List.of()));
        out.number(checks.size());
        checks.forEach(replay -> out.bytes(ReplayFile.encode(replay)));
        return out.toByteArray();
    }

    public static ExportJob decode(byte[] bytes) {
        return In.read(ByteBuffer.wrap(bytes), in -> {
            Path jar = Path.of(in.text());
            String digest = in.text();
            Inspection.Found game = InspectionCodec.read(in).plugins().get(0);
            List<Replay> checks = new ArrayList<>();
            for (int left = in.count(); left > 0; left--) {
                checks.add(ReplayFile.decode(in.bytes(), List.of()));
            }
            return new ExportJob(jar, digest, game.className(), game.header(), checks);
        });
    }

    public static void printPage(byte[] page) throws IOException {
        DataOutputStream out = new DataOutputStream(System.out);
        out.writeByte(0);
        out.writeInt(page.length);
        out.write(page);
        out.flush();
    }

    /** Returns the page in what the process has printed, if it is there whole. */
    static Optional<byte[]> pageIn(byte[] printed) {
        ByteBuffer bytes = ByteBuffer.wrap(printed);
        while (bytes.remaining() > Integer.BYTES) {
            if (bytes.get() == 0) {
                int length = bytes.getInt();
                return length < 0 || length > bytes.remaining()
                        ? Optional.empty()
                        : Optional.of(Arrays.copyOfRange(printed, bytes.position(), bytes.position() + length));
            }
        }
        return Optional.empty();
    }
}
