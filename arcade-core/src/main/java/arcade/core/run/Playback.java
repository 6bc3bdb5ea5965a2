package arcade.core.run;

import arcade.api.Drawable;
import arcade.api.Standings;
import arcade.core.process.GameChannel;
import arcade.core.process.GameFault;
import arcade.core.process.InstalledPlugin;
import arcade.core.replay.RunStatus;
import arcade.runtime.assets.Asset;
import arcade.runtime.assets.Assets;
import arcade.runtime.audio.Cue;
import arcade.runtime.audio.Soundtrack;
import arcade.runtime.plugin.FaultReport;
import arcade.runtime.render.Scene;
import arcade.runtime.step.BrokenContract;
import arcade.runtime.step.FrameLimits;
import arcade.runtime.step.InputLog;
import arcade.runtime.step.ModeChoice;
import arcade.runtime.step.RunStart;
import arcade.runtime.step.Ticks;
import arcade.runtime.wire.Reply;
import arcade.runtime.wire.Request;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One loaded game: its channel, and what it has reported so far. It refuses replies that break the protocol or a limit. */
final class Playback {
    /** What keeping an asset takes besides its content and its path. */
    private static final int KEY_BYTES = 256;

    private static final int MAX_PROBLEMS = 100;

    final InstalledPlugin game;
    final StreamingChannel channel;
    final boolean takesSnapshots;
    final SnapshotIndex snapshots = new SnapshotIndex();
    private final List<String> problems = new ArrayList<>();
    private final Assets assets = new Assets();
    Soundtrack soundtrack = new Soundtrack(assets);
    List<Cue> recentCues = List.of();
    RunStatus status = RunStatus.START;
    Map<String, String> storage = Map.of();
    Scene scene;
    boolean textEntry;
    /** What the game gave when it was last over. */
    Optional<Standings> standings = Optional.empty();
    /** The step at which the last batch that was sent is to end. */
    long asked;
    /** The first frame that differs from what the run is known or recorded to have been. */
    OptionalLong difference = OptionalLong.empty();

    @Nullable
    GameFault fault;

    /** The snapshot that the batch under way begins by restoring, and the sounds that were playing there. */
    private record Restoring(long step, Soundtrack soundtrack) {}

    private final boolean media;
    private @Nullable Restoring restoring;
    private boolean hasRestored;
    private long assetBytes;
    private long keyBytes;

    /** Starts loading a game. */
    Playback(GameChannel channel, InstalledPlugin game, boolean media, boolean takesSnapshots) {
        this.channel = StreamingChannel.over(channel);
        this.game = game;
        this.media = media;
        this.takesSnapshots = takesSnapshots;
        scene = new Scene(game.header().width(), game.header().height(), List.of(), assets);
        this.channel.send(new Request.Load(game.copy().toString(), game.className(), takesSnapshots));
        // An empty batch fetches the declared assets ahead of the first frame.
        this.channel.send(new Request.Advance(0, new InputLog(), false, media));
    }

    void restart(RunStart start) {
        soundtrack = new Soundtrack(assets);
        recentCues = List.of();
        status = RunStatus.START;
        storage = start.storage();
        textEntry = false;
        standings = Optional.empty();
        asked = 0;
        difference = OptionalLong.empty();
        restoring = null;
        snapshots.cutAfter(-1);
    }

    /** Asks for a batch, which begins at a snapshot or else where the last one ends. */
    void advance(long to, InputLog input, boolean picture, OptionalLong snapshot, long unchangedUntil) {
        if (snapshot.isPresent()) {
            hasRestored = true;
            restoring = new Restoring(snapshot.getAsLong(), snapshots.soundtrackAt(snapshot.getAsLong()));
        }
        asked = to;
        channel.send(new Request.Advance(to, input, picture && media, media, snapshot, unchangedUntil));
    }

    /** Says whether it is playing steps again after a restore, so that a fault now may be due to snapshots. */
    boolean isRepeatingSteps(long end) {
        return hasRestored && asked <= end && (restoring != null || status.steps() != asked);
    }

    /** Says whether it has not failed, and has answered all that it was asked. */
    boolean isIdle() {
        return fault == null && channel.isIdle();
    }

    /** Says whether it could go on from the end of its run, having never differed or having a snapshot there. */
    boolean canReturnTo(long end) {
        return isIdle() && (difference.isEmpty() || (status.steps() < end && snapshots.has(end)));
    }

    /** Says when its fault came. A process that died in a batch cannot tell exactly. */
    String frameOfFault() {
        GameFault failed = Objects.requireNonNull(fault);
        long frame = Math.max(failed.steps(), status.steps());
        boolean exact = failed.steps() > 0 || !failed.report().trace().isEmpty() || asked <= frame + 1;
        return (exact ? "in frame " : "in or after frame ") + frame;
    }

    List<String> takeProblems() {
        List<String> taken = List.copyOf(problems);
        problems.clear();
        return taken;
    }

    /** Takes a reply if it is of a kind that holds for every run. */
    void acceptAboutGame(Reply reply) throws GameFault {
        if (reply instanceof Reply.Loaded loaded) {
            accept(loaded);
        } else if (reply instanceof Reply.Problem problem && problems.size() < MAX_PROBLEMS) {
            problems.add(problem.text());
        } else if (reply instanceof Reply.Refused refused) {
            snapshots.accept(refused);
        }
    }

    /** Takes a reply if it is the standings or a snapshot of the present run. */
    void acceptAboutRun(Reply reply, ModeChoice choice) throws GameFault {
        if (reply instanceof Reply.Ended ended) {
            if (ended.standings().players() != choice.players()
                    && !choice.mode().isEmpty()) {
                throw GameFault.of("sent the cabinet nonsense: standings for another number of players");
            }
            standings = Optional.of(ended.standings());
        } else if (reply instanceof Reply.Kept kept) {
            snapshots.accept(kept, status.steps(), soundtrack);
        }
    }

    private void accept(Reply.Loaded loaded) throws GameFault {
        assetBytes += loaded.asset().bytes();
        keyBytes += KEY_BYTES + 2L * loaded.key().path().length();
        if (Math.max(assetBytes, keyBytes) > Asset.MAX_TOTAL_BYTES) {
            throw GameFault.of("sent more than the limit of 256 MB of assets");
        }
        assets.put(loaded.key(), loaded.asset());
    }

    /** Takes the result of a batch, and says whether there was one: a game whose restore is refused stays where it is. */
    boolean accept(Reply.Progress progress) throws GameFault {
        long from = progress.steps() - progress.hashes().size();
        Restoring restore = restoring;
        restoring = null;
        if (restore != null && from == restore.step()) {
            soundtrack = restore.soundtrack();
            recentCues = List.of();
        } else if (restore != null && snapshots.refusal().isPresent()) {
            asked = status.steps();
            return false;
        } else if (restore != null || from != status.steps()) {
            throw unaskedSteps();
        }
        boolean mayStandStill = from >= asked || (status.over() && restore == null);
        if (progress.steps() > asked || (progress.steps() == from && !mayStandStill)) {
            throw unaskedSteps();
        }
        List<Drawable> drawables = progress.drawables();
        if (drawables != null) {
            Scene next = new Scene(scene.width(), scene.height(), drawables, assets);
            try {
                FrameLimits.checkPainting(next);
            } catch (BrokenContract e) {
                throw GameFault.of(FaultReport.of(e).what());
            }
            scene = next;
        }
        status = new RunStatus(progress.steps(), progress.score(), progress.over(), progress.hash());

        textEntry = progress.textEntry();
        standings = progress.over() ? standings : Optional.empty();
        storage = Objects.requireNonNullElse(progress.storage(), storage);
        snapshots.follow(progress, soundtrack);
        if (!progress.cues().isEmpty()) {
            recentCues = Stream.concat(recentCues.stream(), progress.cues().stream())
                    .filter(cue -> cue.step() >= progress.steps() - Ticks.PER_SECOND)
                    .toList();
        }
        return true;
    }

    private static GameFault unaskedSteps() {
        return GameFault.of("sent the cabinet nonsense: steps that were not asked for");
    }
}
