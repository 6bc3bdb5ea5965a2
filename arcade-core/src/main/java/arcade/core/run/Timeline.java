package arcade.core.run;

import arcade.core.process.GameChannel;
import arcade.core.process.GameFault;
import arcade.core.process.InstalledPlugin;
import arcade.core.replay.Replay;
import arcade.core.replay.RunStatus;
import arcade.runtime.render.Scene;
import arcade.runtime.step.InputLog;
import arcade.runtime.step.RunStart;
import arcade.runtime.wire.Reply;
import arcade.runtime.wire.Request;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A game at some step of a start and an input log. {@link #seek} is the only way to move it: live play, demos, Continue,
 * rewinding, watching, verifying and reloading differ only in where the log comes from and where they seek to. The work
 * is done in {@link #poll}. One thread at a time.
 */
public final class Timeline implements Activity {
    /** How long past its time a poll goes on taking replies that are already there. */
    private static final long MAX_OVERTIME_NANOS = 5_000_000;

    /** How many steps apart a history gets pictures while a recording is replayed. */
    private static final int HISTORY_STRIDE = 8;

    public enum State {
        /** It has not come to the step that was asked for. */
        SEEKING,
        READY,
        OVER,
        FAULTED,
        /** It differs from its recording, and goes no further. */
        DIVERGED
    }

    private enum Protocol {
        NO_RUN,
        RESTART_DUE,
        STEPPING
    }

    private final Supplier<GameChannel> launcher;
    private final boolean media;
    private Consumer<Reply.Progress> listener = progress -> {};
    private GameChannel channel;
    private Playback playback;
    private Scene scene;
    private Protocol protocol = Protocol.NO_RUN;
    private RunStart start = RunStart.fresh(0);
    private InputLog input = new InputLog();
    private @Nullable RunView view;
    private @Nullable History history;
    private @Nullable Replay recording;
    private @Nullable GameFault fault;
    private OptionalLong difference = OptionalLong.empty();
    private boolean keepsProcess;
    private boolean live;
    private long target;
    private long asked;

    /** Starts loading a game that will be seen and heard. */
    public static Timeline shown(Supplier<GameChannel> launcher, InstalledPlugin game) {
        return new Timeline(launcher, game, true);
    }

    /** Starts loading a game of which only the score and the hashes matter. */
    public static Timeline headless(Supplier<GameChannel> launcher, InstalledPlugin game) {
        return new Timeline(launcher, game, false);
    }

    private Timeline(Supplier<GameChannel> launcher, InstalledPlugin game, boolean media) {
        this.launcher = launcher;
        this.media = media;
        channel = launcher.get();
        playback = sendLoad(game);
        scene = playback.scene;
    }

    private Playback sendLoad(InstalledPlugin game) {
        channel.send(new Request.Load(game.copy().toString(), game.className()));
        // An empty batch fetches the declared assets ahead of the first frame.
        channel.send(new Request.Advance(0, new InputLog(), false, media));
        return new Playback(game);
    }

    /** Returns another timeline, which has not begun, with a channel from the same source. */
    Timeline branch(InstalledPlugin game) {
        return new Timeline(launcher, game, media);
    }

    /** Has the result of each batch of steps reported, from inside {@link #poll}. */
    public void listen(Consumer<Reply.Progress> listener) {
        this.listener = listener;
    }

    public void keepPicturesIn(History pictures) {
        history = pictures;
    }

    /** Says whether a game that must be loaded again gets only new classes, where it can, and not a new process. */
    public void setKeepsProcess(boolean keeps) {
        keepsProcess = keeps;
    }

    /** Loads a game, or another version of it, afresh. The log stays, and is replayed to the same step. */
    public void load(InstalledPlugin game) {
        if (!keepsProcess || fault != null || !channel.isIdle()) {
            channel.close();
            channel = launcher.get();
        }
        playback = sendLoad(game);
        fault = null;
        rewindToStart(protocol == Protocol.NO_RUN ? protocol : Protocol.RESTART_DUE);
    }

    private void rewindToStart(Protocol next) {
        view = null;
        protocol = next;
        playback.restart(start);
        difference = OptionalLong.empty();
        live = false;
        asked = 0;
        if (history != null) {
            history.cutAfter(0);
        }
    }

    /** Begins a run in the game as it is loaded. The log may still grow, for steps that have not been asked for. */
    public void begin(RunStart from, InputLog log) {
        start = from;
        input = log;
        recording = null;
        target = 0;
        rewindToStart(Protocol.RESTART_DUE);
    }

    /** Begins a recorded run, and compares it with its hashes from here on. */
    public void begin(Replay replay) {
        begin(replay.start(), replay.input().between(0, Long.MAX_VALUE));
        recording = replay;
    }

    /** Asks for the run to be at a step, or at its end if that comes first. Going back replays it from the start. */
    public void seek(long step) {
        if (step < asked) {
            load(game());
        }
        target = step;
    }

    /** Drops the log's future and any recording. Each step is then answered by itself, so a fault loses none before it. */
    public void goLive() {
        input.cutAt(status().steps());
        recording = null;
        live = true;
    }

    @Override
    public void poll(long nanos) {
        long deadline = System.nanoTime() + nanos;
        try {
            while (fault == null && (!channel.isIdle() || ask())) {
                Reply reply = channel.poll(deadline);
                if (reply == null) {
                    return;
                }
                accept(reply);
                if (System.nanoTime() - deadline > MAX_OVERTIME_NANOS && !channel.isIdle()) {
                    return;
                }
            }
        } catch (GameFault e) {
            fault = e;
            channel.close();
            scene = playback.scene.drawables().isEmpty() ? scene : playback.scene;
        }
    }

    /** Seeks, and waits for the outcome. The channel's time limits end a wait that would be endless. */
    public State await(long step) {
        for (seek(step); state() == State.SEEKING; poll(100_000_000)) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
        }
        return state();
    }

    private boolean ask() {
        if (protocol == Protocol.RESTART_DUE) {
            protocol = Protocol.STEPPING;
            channel.send(new Request.Restart(start));
            return true;
        } else if (state() != State.SEEKING) {
            return false;
        }
        long from = status().steps();
        asked = Math.min(target, from + Request.Advance.MAX_STEPS);
        if (recording != null && from < recording.end().steps()) {
            long stride = history == null ? asked : Math.max(target - History.STEPS, from + HISTORY_STRIDE);
            asked = Math.min(asked, Math.min(stride, recording.end().steps()));
        }
        // These go out together, so the game does not wait for the host between them.
        for (; live && from + 1 < asked; from++) {
            channel.send(new Request.Advance(from + 1, input.between(from, from + 1), false, media));
        }
        channel.send(new Request.Advance(asked, input.between(from, asked), media, media));
        return true;
    }

    private void accept(Reply reply) throws GameFault {
        if (reply instanceof Reply.Loaded loaded) {
            playback.accept(loaded);
        } else if (reply instanceof Reply.Problem problem) {
            playback.accept(problem);
        } else if (reply instanceof Reply.Progress progress && protocol == Protocol.STEPPING) {
            view = null;
            int compared = playback.checkpoints.size();
            playback.accept(progress, asked);
            if (recording != null) {
                difference = recording.firstDifference(playback.checkpoints, compared, status());
            }
            if (progress.steps() == target || progress.over()) {
                scene = playback.scene;
            }
            if (history != null) {
                history.offer(progress);
            }
            listener.accept(progress);
        }
    }

    public State state() {
        if (fault != null) {
            return State.FAULTED;
        } else if (difference.isPresent()) {
            return State.DIVERGED;
        } else if (!channel.isIdle() || protocol == Protocol.RESTART_DUE) {
            return State.SEEKING;
        }
        return status().over()
                ? State.OVER
                : protocol == Protocol.STEPPING && status().steps() < target ? State.SEEKING : State.READY;
    }

    /** Returns the same instance until something in it changes. */
    public RunView view() {
        if (view == null || view.state() != state()) {
            view = new RunView(
                    game(),
                    state(),
                    status(),
                    scene,
                    playback.soundtrack,
                    playback.recentCues,
                    playback.textEntry,
                    fault);
        }
        return view;
    }

    /** Returns the run so far as a replay. After a fault, it includes the input that led to it. */
    public Replay record(String player, boolean rewound) {
        long faultBy = fault == null ? 0 : Math.max(asked, status().steps() + 1);
        InputLog received = input.between(0, Math.max(faultBy, status().steps()));
        return new Replay(
                game().id(),
                game().digest(),
                player,
                rewound,
                start,
                received,
                List.copyOf(checkpoints()),
                status(),
                faultBy);
    }

    /** Returns the first frame that is known to differ from the recording. */
    public OptionalLong firstDifference() {
        return difference;
    }

    public @Nullable GameFault fault() {
        return fault;
    }

    /** Says where in the run its fault came, such as "in frame 7". A process that died in a batch cannot tell exactly. */
    public String whenItFailed() {
        GameFault failed = Objects.requireNonNull(fault);
        long frame = Math.max(failed.steps(), status().steps());
        boolean exact = failed.steps() > 0 || !failed.report().trace().isEmpty() || asked <= frame + 1;
        return hasBegun() ? (exact ? "in frame " : "in or after frame ") + frame : "while loading";
    }

    /** Says whether the game got as far as a restart. */
    public boolean hasBegun() {
        return protocol == Protocol.STEPPING;
    }

    /** Returns the reports of missing or broken resources since the last call, up to a hundred. */
    public List<String> takeProblems() {
        List<String> taken = List.copyOf(playback.problems);
        playback.problems.clear();
        return taken;
    }

    public InstalledPlugin game() {
        return playback.game;
    }

    /** Returns the step that was last sought. */
    public long target() {
        return target;
    }

    public RunStatus status() {
        return playback.status;
    }

    public Scene scene() {
        return scene;
    }

    public InputLog input() {
        return input;
    }

    List<Long> checkpoints() {
        return playback.checkpoints;
    }

    Map<String, String> storage() {
        return playback.storage;
    }

    @Override
    public void close() {
        channel.close();
    }
}
