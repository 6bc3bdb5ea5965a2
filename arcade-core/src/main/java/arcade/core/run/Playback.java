package arcade.core.run;

import arcade.api.Drawable;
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
import arcade.runtime.step.RunStart;
import arcade.runtime.step.Ticks;
import arcade.runtime.wire.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** What one loaded game has reported so far. It refuses replies that break the protocol or a limit. */
final class Playback {
    /** What keeping an asset takes besides its content and its path. */
    private static final int KEY_BYTES = 256;

    private static final int MAX_PROBLEMS = 100;

    final InstalledPlugin game;
    final List<Long> checkpoints = new ArrayList<>();
    final List<String> problems = new ArrayList<>();
    private final Assets assets = new Assets();
    Soundtrack soundtrack = new Soundtrack(assets);
    List<Cue> recentCues = List.of();
    RunStatus status = RunStatus.START;
    Map<String, String> storage = Map.of();
    Scene scene;
    boolean textEntry;
    private long assetBytes;
    private long keyBytes;

    Playback(InstalledPlugin game) {
        this.game = game;
        scene = new Scene(game.header().width(), game.header().height(), List.of(), assets);
    }

    void restart(RunStart start) {
        soundtrack = new Soundtrack(assets);
        recentCues = List.of();
        status = RunStatus.START;
        storage = start.storage();
        textEntry = false;
        checkpoints.clear();
    }

    void accept(Reply.Loaded loaded) throws GameFault {
        assetBytes += loaded.asset().bytes();
        keyBytes += KEY_BYTES + 2L * loaded.key().path().length();
        if (Math.max(assetBytes, keyBytes) > Asset.MAX_TOTAL_BYTES) {
            throw GameFault.of("sent more than the limit of 256 MB of assets");
        }
        assets.put(loaded.key(), loaded.asset());
    }

    void accept(Reply.Problem problem) {
        if (problems.size() < MAX_PROBLEMS) {
            problems.add(problem.text());
        }
    }

    /** Takes the result of a batch that was to end at the step {@code asked}. */
    void accept(Reply.Progress progress, long asked) throws GameFault {
        long least = status.over() ? status.steps() : Math.min(asked, status.steps() + 1);
        if (progress.steps() < least
                || progress.steps() > asked
                || checkpoints.size() + progress.checkpoints().size() != progress.steps() / Ticks.PER_SECOND) {
            throw GameFault.of("sent the cabinet nonsense: steps that were not asked for");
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
        checkpoints.addAll(progress.checkpoints());
        textEntry = progress.textEntry();
        storage = Objects.requireNonNullElse(progress.storage(), storage);
        soundtrack.advance(progress.steps(), progress.cues());
        if (!progress.cues().isEmpty()) {
            recentCues = Stream.concat(recentCues.stream(), progress.cues().stream())
                    .filter(cue -> cue.step() >= progress.steps() - Ticks.PER_SECOND)
                    .toList();
        }
    }
}
