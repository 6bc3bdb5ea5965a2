package arcade.core.run;

import arcade.api.Standings;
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
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A game at some step of a start and an input log. {@link #seek} is the only way to move it: live play, demos, Continue,
 * rewinding, watching, verifying and reloading differ only in where the log comes from and where they seek to. The work
 * is done in {@link #poll}. One thread at a time.
 *
 * <p>It goes back by restoring one of the game's snapshots, and compares each step that it plays again with the first
 * time. Where its {@link SnapshotPolicy} has none to give, the game is loaded afresh and replayed from the start.
 */
public final class Timeline implements Activity {
    /** How long past its time a poll goes on taking replies that are already there. */
    private static final long MAX_OVERTIME_NANOS = 5_000_000;
    /** How many batches are sent together for a history's pictures, so that the game does not wait between them. */
    private static final int MAX_PICTURE_BATCHES = 16;

    public enum State {
        /** It has not come to the step that was asked for. */
        SEEKING,
        READY,
        OVER,
        FAULTED,
        /** It differs from its recording or from its own past, and goes no further. */
        DIVERGED
    }

    private enum Protocol {
        NO_RUN,
        RESTART_DUE,
        STEPPING
    }

    private final Supplier<GameChannel> launcher;
    private final boolean media;
    private SnapshotPolicy snapshots;
    private Consumer<Reply.Progress> listener = progress -> {};
    private Playback playback;
    /** The game that was being played, while another process replays its past. Seeking to the end returns to it. */
    private @Nullable Playback setAside;

    private Scene scene;
    private Protocol protocol = Protocol.NO_RUN;
    private RunStart start = RunStart.fresh(0);
    private InputLog input = new InputLog();
    private KnownSteps known = new KnownSteps(start);
    private @Nullable RunView view;
    private @Nullable History history;
    private @Nullable Replay recording;
    private boolean keepsProcess;
    private boolean live;
    private boolean stopping;
    private long target;
    /** What the target was when the last batch was sent. A target that keeps moving still gets pictures. */
    private long targetAsked;

    /** Starts loading a game that will be seen and heard, and has snapshots for as long as they are allowed. */
    public static Timeline seekable(
            Supplier<GameChannel> launcher, InstalledPlugin game, Predicate<InstalledPlugin> allowsSnapshots) {
        return new Timeline(launcher, game, true, new SnapshotPolicy(allowsSnapshots));
    }

    /** Starts loading a game that will be seen and heard, and only goes forward. */
    public static Timeline shown(Supplier<GameChannel> launcher, InstalledPlugin game) {
        return new Timeline(launcher, game, true, SnapshotPolicy.never());
    }

    /** Starts loading a game of which only the score and the hashes matter. */
    public static Timeline headless(Supplier<GameChannel> launcher, InstalledPlugin game) {
        return new Timeline(launcher, game, false, SnapshotPolicy.never());
    }

    private Timeline(Supplier<GameChannel> launcher, InstalledPlugin game, boolean media, SnapshotPolicy snapshots) {
        this.launcher = launcher;
        this.media = media;
        this.snapshots = snapshots;
        playback = new Playback(launcher.get(), game, media, snapshots.wants(game));
        scene = playback.scene;
    }

    /** Returns another timeline, which has not begun, with a channel from the same source. */
    Timeline branch(InstalledPlugin game) {
        return new Timeline(launcher, game, media, snapshots.renewed());
    }

    /** Has the result of each batch of steps reported, from inside {@link #poll}. */
    public void listen(Consumer<Reply.Progress> listener) {
        this.listener = listener;
    }

    /** Has the loaded game's steps timed so that a busy machine does not count against them. */
    public void useCpuClock() {
        if (playback.fault == null) {
            playback.channel.send(new Request.UseCpuClock());
        }
    }

    /** Keeps the run's pictures from now on. */
    public void keepPictures() {
        history = Objects.requireNonNullElseGet(history, History::new);
    }

    /** Returns the pictures that {@link #keepPictures} has asked for. */
    public History history() {
        return Objects.requireNonNull(history);
    }

    /** Says whether a game that must be loaded again gets only new classes, where it can, and not a new process. */
    public void setKeepsProcess(boolean keeps) {
        keepsProcess = keeps;
    }

    /** Loads a game, or another version of it, afresh. The log stays, and is replayed to the same step. */
    public void load(InstalledPlugin game) {
        snapshots = snapshots.renewed();
        forgetRun();
        reload(game);
    }

    /** Begins a run in the game as it is loaded. The log may still grow, for steps that have not been asked for. */
    public void begin(RunStart from, InputLog log) {
        start = from;
        input = log;
        recording = null;
        target = 0;
        forgetRun();
        protocol = Protocol.RESTART_DUE;
        if (playback.takesSnapshots && !snapshots.wants(game())) {
            reload(game());
        }
        playback.restart(start);
    }

    /** Begins a recorded run, and compares it with its hashes from here on. */
    public void begin(Replay replay) {
        begin(replay.start(), replay.input().between(0, Long.MAX_VALUE));
        recording = replay;
    }

    private void forgetRun() {
        closeSetAside();
        known = new KnownSteps(start);
        view = null;
        live = false;
        if (history != null) {
            history.cutAfter(0);
        }
    }

    private void reload(InstalledPlugin game) {
        GameChannel channel = playback.channel;
        if (playback == setAside) {
            channel = launcher.get();
        } else if (!keepsProcess || !playback.isIdle() || !channel.followsTrustIn(game.copy())) {
            channel.close();
            channel = launcher.get();
        }
        playback = new Playback(channel, game, media, snapshots.wants(game));
        playback.restart(start);
        protocol = protocol == Protocol.NO_RUN ? protocol : Protocol.RESTART_DUE;
        view = null;
    }

    /** Replays in a fresh game. One that was being played is kept if it can still get back to the end. */
    private void replayFromStart() {
        snapshots.keepRefusalOf(playback);
        if (live && !keepsProcess && setAside == null && playback.canReturnTo(end().steps())) {
            setAside = playback;
        }
        reload(game());
    }

    private void replayWithoutSnapshots() {
        if (recording != null) {
            // What was played with snapshots may differ from the recording.
            forgetRun();
        }
        replayFromStart();
    }

    /** Asks for the run to be at a step, or at its end if that comes first. */
    public void seek(long step) {
        if (setAside != null && step >= end().steps()) {
            playback.channel.close();
            playback = setAside;
            playback.difference = OptionalLong.empty();
            setAside = null;
            protocol = Protocol.STEPPING;
            scene = Objects.requireNonNullElse(known.scene, scene);
            view = null;
        } else if (step < playback.asked && (playback.fault != null || playback.difference.isPresent())) {
            replayFromStart();
        }
        target = step;
        stopping = false;
    }

    /** Gives up the target. It becomes the step at which the batch under way ends. */
    public void stopSeeking() {
        stopping = true;
    }

    /** Drops what lies after this step, and any recording. Each step is then answered by itself, so a fault loses none. */
    public void goLive() {
        closeSetAside();
        long now = status().steps();
        input.cutAt(now);
        known.cutAt(status(), playback.storage, scene);
        playback.snapshots.cutAfter(now);
        if (history != null) {
            history.cutAfter(now);
        }
        recording = null;
        live = true;
    }

    @Override
    public void poll(long nanos) {
        long deadline = System.nanoTime() + nanos;
        try {
            while (playback.fault == null && (!playback.channel.isIdle() || ask())) {
                Reply reply = playback.channel.poll(deadline);
                if (reply == null) {
                    return;
                }
                accept(reply);
                if (System.nanoTime() - deadline > MAX_OVERTIME_NANOS && !playback.channel.isIdle()) {
                    return;
                }
            }
            if (playback.fault == null) {
                playback.channel.stream(System.nanoTime());
            }
        } catch (GameFault e) {
            fail(e);
        }
    }

    private void fail(GameFault e) {
        playback.fault = e;
        playback.channel.close();
        if (snapshots.giveUpAfterFailure(playback, end().steps())) {
            replayWithoutSnapshots();
        } else if (!playback.scene.drawables().isEmpty()) {
            scene = playback.scene;
        }
    }

    /** Waits for the blocks of long sounds that listeners have asked for. It must not be seeking. */
    public void awaitSound() {
        try {
            while (playback.fault == null && !playback.channel.stream(System.nanoTime() + 100_000_000)) {
                if (Thread.currentThread().isInterrupted()) {
                    throw new CancellationException();
                }
            }
        } catch (GameFault e) {
            fail(e);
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
        if (stopping) {
            seek(Math.max(1, status().steps()));
            scene = playback.scene;
            view = null;
        }
        if (protocol == Protocol.RESTART_DUE) {
            protocol = Protocol.STEPPING;
            playback.channel.send(new Request.Restart(start));
            return true;
        } else if (state() != State.SEEKING) {
            return false;
        }
        OptionalLong snapshot = snapshots.toRestore(playback, target, live && target == end().steps());
        long from = snapshot.orElse(status().steps());
        if (from > target) {
            replayFromStart();
            return true;
        }
        long last = Math.min(target, from + Request.Advance.MAX_STEPS);
        if (recording != null && from < recording.end().steps()) {
            last = Math.min(last, recording.end().steps());
        }
        targetAsked = target;
        long to = from;
        int batches = 0;
        do {
            to = snapshot.isPresent() ? last : Math.min(last, nextStop(to));
            playback.advance(to, input.between(from, to), to == last || !live, snapshot, end().steps());
        } while (to < last && (live || ++batches < MAX_PICTURE_BATCHES));
        return true;
    }

    /** Returns where a batch from this step must end at the latest. */
    private long nextStop(long from) {
        if (from < end().steps()) {
            return Long.MAX_VALUE;
        }
        return live
                ? from + 1
                : history != null && recording != null ? History.nextPicture(from, target) : Long.MAX_VALUE;
    }

    private void accept(Reply reply) throws GameFault {
        playback.acceptAboutGame(reply);
        if (protocol != Protocol.STEPPING || playback.difference.isPresent()) {
            return;
        }
        playback.acceptAboutRun(reply, start.choice());
        if (reply instanceof Reply.Progress progress && playback.accept(progress)) {
            view = null;
            follow(progress);
        }
    }

    private void follow(Reply.Progress progress) {
        RunStatus now = status();
        playback.difference = known.firstDifference(progress.hashes(), now);
        if (playback.difference.isEmpty() && now.steps() > end().steps()) {
            known.extend(progress.hashes(), now, playback.storage);
            if (history != null) {
                history.offer(progress);
            }
        }
        if (playback.difference.isEmpty() && recording != null) {
            playback.difference =
                    known.firstDifference(recording, progress.hashes().size(), now);
        }
        if (snapshots.giveUpAfterFailure(playback, end().steps())) {
            replayWithoutSnapshots();
            return;
        }
        if (now.steps() == targetAsked || now.over()) {
            scene = progress.drawables() == null && known.scene != null ? known.scene : playback.scene;
            known.scene = now.steps() == end().steps() ? scene : known.scene;
        }
        listener.accept(progress);
    }

    public State state() {
        if (playback.fault != null) {
            return State.FAULTED;
        } else if (playback.difference.isPresent()) {
            return State.DIVERGED;
        } else if (!playback.channel.isIdle() || protocol == Protocol.RESTART_DUE || target < status().steps()) {
            return State.SEEKING;
        } else if (status().over() && status().steps() == end().steps()) {
            return State.OVER;
        }
        return protocol == Protocol.STEPPING && status().steps() < target ? State.SEEKING : State.READY;
    }

    /** Says whether going back takes a moment, and not a replay from the start. */
    public boolean hasSnapshots() {
        return snapshots.canGoBack(playback);
    }

    /** Returns what is in the way of snapshots that were tried, in words that complete "It has no snapshots, as". */
    public Optional<String> snapshotFailure() {
        return snapshots.failure(playback);
    }

    /** Returns how far it has come from the start to the target, from 0 to 1. */
    public double progress() {
        return Math.min(1, (double) status().steps() / (double) Math.max(1, target));
    }

    /** Returns the same instance until something in it changes. */
    public RunView view() {
        if (view == null || view.state() != state()) {
            view = new RunView(
                    game(),
                    start.choice(),
                    state(),
                    status(),
                    scene,
                    playback.soundtrack,
                    playback.recentCues,
                    playback.textEntry,
                    playback.fault);
        }
        return view;
    }

    /** Returns the run up to its end as a replay. After a fault there, it includes the input that led to it. */
    public Replay record(String player, boolean rewound) {
        long steps = end().steps();
        long faultBy = playback.fault == null || status().steps() < steps ? 0 : Math.max(playback.asked, steps + 1);
        InputLog received = input.between(0, Math.max(faultBy, steps));
        return new Replay(
                game().id(),
                game().digest(),
                player,
                rewound,
                start,
                received,
                List.copyOf(checkpoints()),
                end(),
                faultBy,
                game().header().rulesVersion(),
                List.of());
    }

    /** Says whether it has begun a recording that starts and ends as this one does. */
    boolean isReplaying(Replay replay) {
        return recording != null
                && recording.end().equals(replay.end())
                && recording.start().equals(replay.start());
    }

    /** Returns the first frame that is known to differ from the recording, or from the run's own past. */
    public OptionalLong firstDifference() {
        return playback.difference;
    }

    public @Nullable GameFault fault() {
        return playback.fault;
    }

    /** Says where in the run its fault came, such as "in frame 7". */
    public String whenItFailed() {
        return hasBegun() ? playback.frameOfFault() : "while loading";
    }

    /** Says whether the game got as far as a restart. */
    public boolean hasBegun() {
        return protocol == Protocol.STEPPING;
    }

    /** Returns the reports of missing or broken resources since the last call, up to a hundred. */
    public List<String> takeProblems() {
        return playback.takeProblems();
    }

    public InstalledPlugin game() {
        return playback.game;
    }

    /** Says whether it runs this game, with the rights that the game has now. */
    public boolean isOf(InstalledPlugin game) {
        return game.isSame(game()) && playback.channel.followsTrustIn(game.copy());
    }

    /** Returns the step that was last sought. */
    public long target() {
        return target;
    }

    /** Returns the step that the game is working towards, which lags behind a target that keeps moving. */
    long nextArrival() {
        return targetAsked;
    }

    public RunStatus status() {
        return playback.status;
    }

    /** Returns the furthest state that has been played. Seeking back does not change it, but going live there does. */
    public RunStatus end() {
        return known.end;
    }

    /** Returns each player's score and the winner, if the run is over at this step and its game has given them. */
    public Optional<Standings> standings() {
        return playback.standings;
    }

    public Scene scene() {
        return scene;
    }

    public InputLog input() {
        return input;
    }

    List<Long> checkpoints() {
        return known.checkpoints;
    }

    /** Returns the game's storage at the {@link #end}. */
    public Map<String, String> storage() {
        return known.storage;
    }

    private void closeSetAside() {
        if (setAside != null) {
            setAside.channel.close();
            setAside = null;
        }
    }

    @Override
    public void close() {
        closeSetAside();
        playback.channel.close();
    }
}
