package arcade.runtime.wire;

import arcade.api.Drawable;
import arcade.runtime.audio.Cue;
import arcade.runtime.plugin.FaultReport;
import arcade.runtime.step.BrokenContract;
import arcade.runtime.step.FrameLimits;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Replies as bytes. Each end of a connection has one, because a picture is sent as its changes from the last. */
public final class ReplyCodec {
    /** Only an asset may be larger. It leaves room for the largest frame within the limits. */
    private static final int MAX_BYTES = 64 << 20;

    private List<Drawable> last = List.of();
    private int lastSize;

    public Out write(Reply reply) {
        Out out = new Out(lastSize);
        if (reply instanceof Reply.Progress progress) {
            writeProgress(out.number('P'), progress);
            lastSize = out.size();
        } else if (reply instanceof Reply.Loaded loaded) {
            MediaCodec.writeAsset(out.number('L'), loaded.key(), loaded.asset());
        } else if (reply instanceof Reply.Samples block) {
            out.number('S').shorts(block.samples());
        } else if (reply instanceof Reply.Problem problem) {
            out.number('W').text(problem.text());
        } else if (reply instanceof Reply.Kept kept) {
            out.number('K').number(kept.step()).number(kept.dropped().size());
            kept.dropped().forEach(out::number);
        } else if (reply instanceof Reply.Ended ended) {
            RunCodec.writeStandings(out.number('E'), ended.standings());
        } else if (reply instanceof Reply.Refused refused) {
            out.number('N').text(refused.reason());
        } else if (reply instanceof Reply.Inspected inspected) {
            InspectionCodec.write(out.number('I'), inspected.inspection());
        } else if (reply instanceof Reply.Fault fault) {
            FaultReport report = fault.report();
            out.number('F')
                    .constant(report.kind())
                    .text(report.what())
                    .text(report.place())
                    .text(report.trace())
                    .number(fault.steps())
                    .number(fault.score());
        } else {
            out.number('D');
        }
        return out;
    }

    /**
     * Reads a reply.
     *
     * @throws MalformedData if the bytes are not one
     * @throws BrokenContract if its picture is past a limit
     */
    public Reply read(ByteBuffer bytes) {
        return In.read(bytes, this::read);
    }

    private Reply read(In in) {
        int type = in.integer();
        if (type != 'L' && in.remaining() > MAX_BYTES) {
            throw new BrokenContract("its frame and sounds take more than the limit of 64 MB");
        }
        return switch (type) {
            case 'P' -> readProgress(in);
            case 'L' -> MediaCodec.readAsset(in);
            case 'W' -> new Reply.Problem(in.text());
            case 'K' -> readKept(in);
            case 'E' -> new Reply.Ended(RunCodec.readStandings(in));
            case 'N' -> new Reply.Refused(in.text());
            case 'I' -> new Reply.Inspected(InspectionCodec.read(in));
            case 'F' ->
                new Reply.Fault(
                        new FaultReport(in.constant(FaultReport.Kind.class), in.text(), in.text(), in.text()),
                        in.number(0, Long.MAX_VALUE),
                        in.number());
            case 'S' -> new Reply.Samples(in.shorts());
            case 'D' -> new Reply.Done();
            default -> throw new MalformedData("there is no such reply");
        };
    }

    private static Reply.Kept readKept(In in) {
        long step = in.number(0, Long.MAX_VALUE);
        List<Long> dropped = new ArrayList<>();
        for (long left = in.number(0, Reply.Kept.MAX_COUNT); left > 0; left--) {
            dropped.add(in.number());
        }
        return new Reply.Kept(step, dropped);
    }

    private void writeProgress(Out out, Reply.Progress progress) {
        out.number(progress.steps()).number(progress.hashes().size());
        for (long hash : progress.hashes()) {
            out.word(hash);
        }
        out.number(progress.cues().size());
        for (Cue cue : progress.cues()) {
            MediaCodec.writeSound(out.number(cue.step()), cue.sound());
        }
        out.number(progress.score()).flag(progress.over()).word(progress.hash()).flag(progress.textEntry());
        out.number(progress.nanos());
        Map<String, String> storage = progress.storage();
        out.flag(storage != null);
        if (storage != null) {
            RunCodec.writeStorage(out, storage);
        }
        List<Drawable> drawables = progress.drawables();
        out.flag(drawables != null);
        if (drawables != null) {
            DrawableWriter.write(out, drawables, last);
            last = drawables;
        }
    }

    private Reply.Progress readProgress(In in) {
        long steps = in.number(0, Integer.MAX_VALUE * 1000L);
        List<Long> hashes = new ArrayList<>();
        for (long left = in.number(0, Request.Advance.MAX_STEPS); left > 0; left--) {
            hashes.add(in.word());
        }
        List<Cue> cues = new ArrayList<>();
        long earliest = Math.max(0, steps - Request.Advance.MAX_STEPS);
        for (long left = in.number(0, (long) Request.Advance.MAX_STEPS * FrameLimits.MAX_SOUNDS); left > 0; left--) {
            earliest = in.number(earliest, steps - 1);
            cues.add(new Cue(earliest, MediaCodec.readSound(in)));
        }
        return new Reply.Progress(
                steps,
                in.number(),
                in.flag(),
                in.word(),
                in.flag(),
                in.number(0, Long.MAX_VALUE),
                hashes,
                cues,
                in.flag() ? RunCodec.readStorage(in) : null,
                in.flag() ? readPicture(in) : null);
    }

    private List<Drawable> readPicture(In in) {
        last = DrawableReader.read(in, last);
        return last;
    }
}
