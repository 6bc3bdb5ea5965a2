package arcade.core.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.core.base.Failure;
import arcade.runtime.step.InputLog;
import arcade.runtime.step.ModeChoice;
import arcade.runtime.step.RunStart;
import arcade.runtime.step.Ticks;
import arcade.runtime.wire.In;
import arcade.runtime.wire.MalformedData;
import arcade.runtime.wire.Out;
import arcade.runtime.wire.RunCodec;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The {@code .replay} format, which the database uses too. docs/players/replays.md describes it. */
public final class ReplayFile {
    private static final byte[] SIGNATURE = "ARCADE REPLAY\n".getBytes(UTF_8);
    private static final int VERSION = 2;
    private static final long MAX_BYTES = 128L << 20;

    private ReplayFile() {}

    /** Writes format 1 if that can hold the replay, so that friends with an earlier cabinet can watch it. */
    public static byte[] encode(Replay replay) {
        ModeChoice choice = replay.start().choice();
        int version = choice.mode().isEmpty()
                        && replay.rules() == 0
                        && replay.otherPlayers().isEmpty()
                ? 1
                : 2;
        Out out = new Out().text(replay.game()).text(replay.jar()).text(replay.player());
        RunCodec.writeStart(out.flag(replay.rewound()).number(replay.faultBy()), replay.start());
        if (version >= 2) {
            RunCodec.writeChoice(out, choice);
            out.number(replay.rules()).number(replay.otherPlayers().size());
            replay.otherPlayers().forEach(out::text);
        }
        writeChunk(out, replay.input().entries(), replay.checkpoints(), replay.end());
        ByteBuffer body = out.buffer();
        return ByteBuffer.allocate(SIGNATURE.length + 1 + body.remaining())
                .put(SIGNATURE)
                .put((byte) version)
                .put(body)
                .array();
    }

    /** Encodes what a run in progress has added, for {@link #decode} to append. */
    public static byte[] encodeChunk(List<InputLog.Entry> input, List<Long> checkpoints, RunStatus end) {
        Out out = new Out();
        writeChunk(out, input, checkpoints, end);
        return out.toByteArray();
    }

    private static void writeChunk(Out out, List<InputLog.Entry> input, List<Long> checkpoints, RunStatus end) {
        RunCodec.writeInput(out, input);
        out.number(checkpoints.size());
        checkpoints.forEach(out::word);
        out.number(end.steps()).number(end.score()).flag(end.over()).word(end.hash());
    }

    /** Reads a file, or fails with a line that says what is wrong with it. */
    public static Replay read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes((int) MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new Failure("it is over the limit of 128 MB for a replay");
            }
            return decode(bytes, List.of());
        } catch (Failure e) {
            throw new Failure(file + ": " + e.getMessage(), e);
        }
    }

    /** Decodes a replay and the chunks that followed it, up to the first gap among them. */
    public static Replay decode(byte[] bytes, List<byte[]> chunks) {
        int signed = Math.min(bytes.length, SIGNATURE.length);
        if (signed == 0 || !Arrays.equals(bytes, 0, signed, SIGNATURE, 0, signed)) {
            throw new Failure(signed == 0 ? "it is empty, not an Arcade replay" : "it is not an Arcade replay");
        }
        int body = SIGNATURE.length + 1;
        if (bytes.length < body) {
            throw new Failure("the replay is truncated or damaged: it ends early");
        }
        int version = Byte.toUnsignedInt(bytes[SIGNATURE.length]);
        if (version > VERSION) {
            throw new Failure("it is a replay of the newer format " + version + "; upgrade Arcade to open it");
        }
        try {
            return In.read(ByteBuffer.wrap(bytes, body, bytes.length - body), in -> read(in, version, chunks));
        } catch (MalformedData e) {
            throw new Failure("the replay is truncated or damaged: " + e.getMessage(), e);
        }
    }

    private static Replay read(In in, int version, List<byte[]> chunks) {
        String game = in.text();
        String jar = in.text();
        if (!jar.matches("[0-9a-f]{64}") || !game.matches("[a-z0-9_-]{1,40}")) {
            throw new MalformedData("it does not name a game");
        }
        String player = in.text();
        boolean rewound = in.flag();
        long faultBy = steps(in);
        RunStart start = RunCodec.readStart(in);
        int rules = 0;
        List<String> others = new ArrayList<>();
        if (version >= 2) {
            start = start.with(RunCodec.readChoice(in));
            rules = (int) in.number(0, Integer.MAX_VALUE);
            for (long left = in.number(0, Replay.MAX_NAMES - 1); left > 0; left--) {
                others.add(in.text());
            }
        }
        InputLog input = new InputLog();
        List<Long> checkpoints = new ArrayList<>();
        RunStatus end = readChunk(in, input, checkpoints);
        for (byte[] chunk : chunks) {
            List<Long> hashes = new ArrayList<>();
            InputLog events = new InputLog();
            RunStatus next = In.read(ByteBuffer.wrap(chunk), more -> readChunk(more, events, hashes));
            if (next.steps() <= end.steps() || checkpoints.size() + hashes.size() != next.steps() / Ticks.PER_SECOND) {
                break;
            }
            events.entries().forEach(entry -> input.add(entry.step(), entry.event()));
            checkpoints.addAll(hashes);
            end = next;
        }
        if (checkpoints.size() != end.steps() / Ticks.PER_SECOND) {
            throw new MalformedData("its hashes do not cover its length");
        }
        return new Replay(game, jar, player, rewound, start, input, checkpoints, end, faultBy, rules, others);
    }

    private static RunStatus readChunk(In in, InputLog input, List<Long> checkpoints) {
        RunCodec.readInput(in, input);
        for (int left = in.count(); left > 0; left--) {
            checkpoints.add(in.word());
        }
        return new RunStatus(steps(in), in.number(), in.flag(), in.word());
    }

    private static long steps(In in) {
        long steps = in.number(0, Long.MAX_VALUE);
        if (steps > Ticks.MAX_STEPS) {
            throw new Failure("it is longer than the limit of 24 hours for a replay");
        }
        return steps;
    }
}
