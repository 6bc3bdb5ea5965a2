package arcade.runtime.wire;

import arcade.runtime.step.InputLog;
import arcade.runtime.step.RunStart;
import java.util.Optional;
import java.util.OptionalLong;

/** What the host asks of a game's process. Each is answered in turn by one {@link Reply.Answer}. */
public sealed interface Request {
    /** Reads the headers of a JAR. Answered by {@link Reply.Inspected}. */
    record Inspect(String jar) implements Request {}

    /**
     * Makes and initialises a game, in place of any earlier one. Answered by {@link Reply.Done}.
     *
     * @param snapshots whether to take snapshots of its runs
     */
    record Load(String jar, String className, boolean snapshots) implements Request {}

    /** Decodes one file of a JAR, and runs no code of it. Answered by {@link Reply.Done}, after any {@link Reply.Problem}. */
    record Decode(String jar, String path) implements Request {}

    /** Begins a run. Answered by {@link Reply.Done}. */
    record Restart(RunStart start) implements Request {}

    /**
     * Steps until the run has had {@code target} steps. Answered by {@link Reply.Progress}, which stops short at game
     * over, and after a moment in any case, so that a long batch never looks like a hang.
     *
     * @param picture whether to send the last step's drawables. A restore that no step follows has none
     * @param media whether to send the assets and the sounds
     * @param snapshot the step of the snapshot to restore first. If there is a refusal instead, no step is taken
     * @param unchangedUntil the step up to which the input is as it was. Snapshots beyond that and the present are dropped
     */
    record Advance(
            long target, InputLog input, boolean picture, boolean media, OptionalLong snapshot, long unchangedUntil)
            implements Request {
        /** The most steps in one batch. */
        public static final int MAX_STEPS = 3600;

        /** Goes on from the present, with new input. */
        public Advance(long target, InputLog input, boolean picture, boolean media) {
            this(target, input, picture, media, OptionalLong.empty(), 0);
        }
    }

    /** Decodes a block of a long sound that the game has loaded. Answered by {@link Reply.Samples}. */
    record SoundBlock(String path, int block) implements Request {}

    /** Has later steps timed so that a busy machine does not count against them. Answered by {@link Reply.Done}. */
    record UseCpuClock() implements Request {}

    /** Closes the game. Answered by {@link Reply.Done}, after which the host ends the process. */
    record Close() implements Request {}

    /** Returns the JAR that it opens, if any. */
    static Optional<String> jarOf(Request request) {
        if (request instanceof Load load) {
            return Optional.of(load.jar());
        } else if (request instanceof Decode decode) {
            return Optional.of(decode.jar());
        }
        return request instanceof Inspect inspect ? Optional.of(inspect.jar()) : Optional.empty();
    }

    /** Returns the kind of answer that completes a request. */
    static Class<? extends Reply.Answer> answerTo(Request request) {
        if (request instanceof Advance) {
            return Reply.Progress.class;
        } else if (request instanceof SoundBlock) {
            return Reply.Samples.class;
        }
        return request instanceof Inspect ? Reply.Inspected.class : Reply.Done.class;
    }

    static Out write(Request request) {
        Out out = new Out();
        if (request instanceof Advance advance) {
            RunCodec.writeInput(
                    out.number('A').number(advance.target()), advance.input().entries());
            out.flag(advance.picture())
                    .flag(advance.media())
                    .flag(advance.snapshot().isPresent());
            advance.snapshot().ifPresent(out::number);
            out.number(advance.unchangedUntil());
        } else if (request instanceof Restart restart) {
            RunCodec.writeStart(out.number('R'), restart.start());
            RunCodec.writeChoice(out, restart.start().choice());
        } else if (request instanceof Load load) {
            out.number('L').text(load.jar()).text(load.className()).flag(load.snapshots());
        } else if (request instanceof Inspect inspect) {
            out.number('I').text(inspect.jar());
        } else if (request instanceof SoundBlock sound) {
            out.number('S').text(sound.path()).number(sound.block());
        } else if (request instanceof Decode decode) {
            out.number('D').text(decode.jar()).text(decode.path());
        } else if (request instanceof UseCpuClock) {
            out.number('U');
        } else {
            out.number('C');
        }
        return out;
    }

    static Request read(In in) {
        return switch (in.integer()) {
            case 'A' ->
                new Advance(
                        in.number(),
                        RunCodec.readInput(in, new InputLog()),
                        in.flag(),
                        in.flag(),
                        in.flag() ? OptionalLong.of(in.number()) : OptionalLong.empty(),
                        in.number());
            case 'R' -> new Restart(RunCodec.readStart(in).with(RunCodec.readChoice(in)));
            case 'L' -> new Load(in.text(), in.text(), in.flag());
            case 'I' -> new Inspect(in.text());
            case 'D' -> new Decode(in.text(), in.text());
            case 'S' -> new SoundBlock(in.text(), in.integer());
            case 'U' -> new UseCpuClock();
            case 'C' -> new Close();
            default -> throw new MalformedData("there is no such request");
        };
    }
}
