package arcade.core.replay;

import arcade.api.Drawable;
import arcade.api.Sound;
import arcade.core.catalog.InstalledPlugin;
import arcade.core.home.Disk;
import arcade.core.process.GameFault;
import arcade.core.process.GameProcess;
import arcade.core.process.Launcher;
import arcade.runtime.assets.Asset;
import arcade.runtime.assets.Assets;
import arcade.runtime.audio.Cue;
import arcade.runtime.audio.Soundtrack;
import arcade.runtime.plugin.FaultReport;
import arcade.runtime.render.Scene;
import arcade.runtime.step.BrokenContract;
import arcade.runtime.step.FrameLimits;
import arcade.runtime.step.InputLog;
import arcade.runtime.step.RunStart;
import arcade.runtime.step.Ticks;
import arcade.runtime.wire.Reply;
import arcade.runtime.wire.Request;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A game in a process of its own, stepped through an input log. Live play, demos, headless runs, replays, resuming,
 * rewinding and verifying are all this, and differ only in where the log comes from and how far they ask it to go.
 *
 * <p>Work is asked for with {@link #begin} and {@link #advanceTo}, and gets done in {@link #poll}. One thread.
 */
public final class Playback implements AutoCloseable {
    private static final int MAX_UNTAKEN_SOUNDS = 4096;

    /** How long past its time a poll goes on taking replies that are already there. */
    private static final long MAX_OVERTIME_NANOS = 5_000_000;

    /** What keeping an asset takes besides its content and its path. */
    private static final int KEY_BYTES = 256;

    private final InstalledPlugin game;
    private final boolean media;
    private final Assets assets;
    private final List<Long> checkpoints = new ArrayList<>();
    private final List<Sound> sounds = new ArrayList<>();
    private @Nullable GameProcess process;
    private @Nullable GameFault fault;
    private Consumer<Reply.Progress> listener = progress -> {};
    private long assetBytes;
    private long keyBytes;

    private RunStart start = RunStart.fresh(0);
    private InputLog input = new InputLog();
    private Soundtrack soundtrack;
    private Scene scene;
    private RunStatus standing = RunStatus.START;
    private Map<String, String> storage = Map.of();
    private boolean textEntry;
    private boolean restartDue;
    private boolean stepByStep;
    private long goal;
    private long asked;

    /** How many checkpoints are known to agree with the recording. */
    private int agreed;

    /** Starts loading a game that will be seen and heard, with its assets going into this set. */
    public static Playback shown(Launcher launcher, InstalledPlugin game, Assets assets) {
        return new Playback(game, assets, true).launch(launcher);
    }

    /** Does the same in an idle process that is already running. The game's classes are loaded anew. */
    public static Playback shown(GameProcess idle, InstalledPlugin game, Assets assets) {
        return new Playback(game, assets, true).load(idle);
    }

    /** Starts loading a game of which only the score and the hashes matter. */
    public static Playback unseen(Launcher launcher, InstalledPlugin game) {
        return new Playback(game, new Assets(), false).launch(launcher);
    }

    private Playback(InstalledPlugin game, Assets assets, boolean media) {
        this.game = game;
        this.assets = assets;
        this.media = media;
        soundtrack = new Soundtrack(assets);
        scene = new Scene(game.header().width(), game.header().height(), List.of(), assets);
    }

    private Playback launch(Launcher launcher) {
        try {
            return load(launcher.launch());
        } catch (IOException e) {
            fault = GameFault.of("could not be started: " + Disk.why(e));
            return this;
        }
    }

    private Playback load(GameProcess idle) {
        process = idle;
        idle.send(new Request.Load(game.copy().toString(), game.className()));
        // An empty batch fetches the declared assets ahead of the first frame.
        idle.send(new Request.Advance(0, input, false, media));
        return this;
    }

    /** Has every batch's result reported, from inside {@link #poll}. */
    public void listen(Consumer<Reply.Progress> listener) {
        this.listener = listener;
    }

    /** Has each step answered by itself from now on, so that a fault loses none before it. For a few steps at a time. */
    public void reportEachStep() {
        stepByStep = true;
    }

    /** Begins a run. The log may still grow, for steps that have not been asked for. */
    public void begin(RunStart start, InputLog input) {
        this.start = start;
        this.input = input;
        soundtrack = new Soundtrack(assets);
        standing = RunStatus.START;
        storage = start.storage();
        checkpoints.clear();
        textEntry = false;
        goal = 0;
        asked = 0;
        agreed = 0;
        restartDue = true;
    }

    /** Asks for the run to reach this many steps, or its end if that comes first. */
    public void advanceTo(long steps) {
        goal = Math.max(goal, steps);
    }

    /** Works until all that was asked is done or has failed, or for this long, and says whether it is done. */
    public boolean poll(long nanos) {
        long deadline = System.nanoTime() + nanos;
        GameProcess running = process;
        try {
            while (running != null && (!running.isIdle() || ask(running))) {
                Reply reply = running.poll(deadline);
                if (reply == null) {
                    return false;
                }
                accept(running, reply);
                if (System.nanoTime() - deadline > MAX_OVERTIME_NANOS && !running.isIdle()) {
                    return false;
                }
            }
        } catch (GameFault e) {
            fault = e;
            process = null;
        }
        return true;
    }

    /** Waits until the run has reached this many steps, has ended or has failed. */
    public void runTo(long steps) {
        advanceTo(steps);
        while (!poll(1_000_000_000)) {
            // The watchdog ends a wait that would be endless.
        }
    }

    /** Runs a replay to its end, or until it fails or is seen to differ from its record. */
    public void check(Replay replay) {
        begin(replay.start(), replay.input());
        advanceTo(replay.end().steps());
        while (!poll(100_000_000) && firstDifference(replay).isEmpty()) {
            // The watchdog ends a wait that would be endless.
        }
    }

    private boolean ask(GameProcess running) {
        if (restartDue) {
            restartDue = false;
            running.send(new Request.Restart(start));
            return true;
        } else if (standing.over() || standing.steps() >= goal) {
            return false;
        }
        asked = Math.min(goal, standing.steps() + Request.Advance.MAX_STEPS);
        long from = standing.steps();
        // These go out together, so the game does not wait for the host between them.
        for (; stepByStep && from + 1 < asked; from++) {
            running.send(new Request.Advance(from + 1, input.between(from, from + 1), false, media));
        }
        running.send(new Request.Advance(asked, input.between(from, asked), media, media));
        return true;
    }

    private void accept(GameProcess from, Reply reply) throws GameFault {
        if (reply instanceof Reply.Loaded loaded) {
            assetBytes += loaded.asset().bytes();
            keyBytes += KEY_BYTES + 2L * loaded.key().path().length();
            if (Math.max(assetBytes, keyBytes) > Asset.MAX_TOTAL_BYTES) {
                throw from.reject("sent more than the limit of 256 MB of assets");
            }
            assets.put(loaded.key(), loaded.asset());
        } else if (reply instanceof Reply.Progress progress && !restartDue) {
            accept(from, progress);
        }
    }

    private void accept(GameProcess from, Reply.Progress progress) throws GameFault {
        long least = standing.over() ? standing.steps() : Math.min(asked, standing.steps() + 1);
        if (progress.steps() < least
                || progress.steps() > asked
                || checkpoints.size() + progress.checkpoints().size() != progress.steps() / Ticks.PER_SECOND) {
            throw from.reject("sent the cabinet nonsense: steps that were not asked for");
        }
        List<Drawable> drawables = progress.drawables();
        if (drawables != null) {
            Scene next = new Scene(scene.width(), scene.height(), drawables, assets);
            try {
                FrameLimits.checkPainting(next);
            } catch (BrokenContract e) {
                throw from.reject(FaultReport.of(e).what());
            }
            scene = next;
        }
        standing = new RunStatus(progress.steps(), progress.score(), progress.over(), progress.hash());
        checkpoints.addAll(progress.checkpoints());
        textEntry = progress.textEntry();
        storage = Objects.requireNonNullElse(progress.storage(), storage);
        soundtrack.advance(progress.steps(), progress.cues());
        if (sounds.size() > MAX_UNTAKEN_SOUNDS) {
            sounds.clear();
        }
        for (Cue cue : progress.cues()) {
            sounds.add(cue.sound());
        }
        listener.accept(progress);
    }

    /** Returns the run so far as a replay. After a fault, it includes the input that led to it. */
    public Replay record(String player, boolean rewound) {
        long faultBy = fault == null ? 0 : Math.max(asked, standing.steps() + 1);
        InputLog received = input.between(0, Math.max(faultBy, standing.steps()));
        return new Replay(
                game.id(),
                game.digest(),
                player,
                rewound,
                start,
                received,
                List.copyOf(checkpoints),
                standing,
                faultBy);
    }

    /** Compares the run so far with its recording, always the same one, and returns the first frame known to differ. */
    public OptionalLong firstDifference(Replay replay) {
        for (; agreed < Math.min(checkpoints.size(), replay.checkpoints().size()); agreed++) {
            if (!checkpoints.get(agreed).equals(replay.checkpoints().get(agreed))) {
                return OptionalLong.of((agreed + 1L) * Ticks.PER_SECOND - 1);
            }
        }
        long end = replay.end().steps();
        boolean atEnd = standing.steps() == end || (standing.over() && standing.steps() < end);
        return atEnd && !standing.equals(replay.end())
                ? OptionalLong.of(Math.max(0, standing.steps() - 1))
                : OptionalLong.empty();
    }

    public InstalledPlugin game() {
        return game;
    }

    public @Nullable GameFault fault() {
        return fault;
    }

    /** Says where in the run its fault came, such as "in frame 7". A process that died in a batch cannot tell exactly. */
    public String whenItFailed() {
        GameFault failed = Objects.requireNonNull(fault);
        long frame = Math.max(failed.steps(), standing.steps());
        boolean exact = failed.steps() > 0 || !failed.blame().trace().isEmpty() || asked <= frame + 1;
        return hasBegun() ? (exact ? "in frame " : "in or after frame ") + frame : "while loading";
    }

    /** Returns the most steps that have been asked for in this run. */
    public long goal() {
        return goal;
    }

    /** Says whether the game got as far as its first restart. */
    public boolean hasBegun() {
        return !restartDue;
    }

    public RunStatus status() {
        return standing;
    }

    public RunStart start() {
        return start;
    }

    public InputLog input() {
        return input;
    }

    public List<Long> checkpoints() {
        return Collections.unmodifiableList(checkpoints);
    }

    /** Returns the newest picture, which is empty before the first. */
    public Scene scene() {
        return scene;
    }

    /** Returns the sounds since the last call. */
    public List<Sound> takeSounds() {
        List<Sound> taken = List.copyOf(sounds);
        sounds.clear();
        return taken;
    }

    public Soundtrack soundtrack() {
        return soundtrack;
    }

    /** Returns the game's storage: the same instance until it changes. */
    public Map<String, String> storage() {
        return storage;
    }

    public boolean isTextEntry() {
        return textEntry;
    }

    @Override
    public void close() {
        if (process != null) {
            process.close();
            process = null;
        }
    }
}
