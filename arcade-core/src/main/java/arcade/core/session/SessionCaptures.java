package arcade.core.session;

import arcade.core.base.Failure;
import arcade.core.host.Captures;
import arcade.core.host.Host;
import arcade.core.replay.Replay;
import arcade.core.run.History;
import arcade.core.run.Recording;
import arcade.core.run.RunView;
import arcade.runtime.render.Scene;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Saves screenshots, GIFs and replay files for one person, and tells them where: a visitor's become downloads. */
public final class SessionCaptures {
    private static final String LONG_GIF = "Saving a GIF… Quitting would cancel it";

    private final Host host;
    private final Notices notices;
    private final Optional<Remote> remote;
    private final Captures files;

    SessionCaptures(Host host, Notices notices, Optional<Remote> remote) {
        this.host = host;
        this.notices = notices;
        this.remote = remote;
        files = remote.isPresent() ? remote.get().captures() : host.captures();
    }

    void screenshot(String name, Scene scene) {
        announce(files.screenshot(name, scene));
    }

    void replay(Recording recording) {
        announce(files.replay(recording.replay()));
    }

    void gif(Recording recording) {
        notices.accept(LONG_GIF);
        announce(files.gif(recording.replay(), 1, () -> host.loadWithoutSnapshots(recording.game())));
    }

    /** Saves a game's last moments as a GIF. Where too few of them could be kept, it plays the run again to get them. */
    public void gif(RunView game, List<History.Moment> moments, Supplier<Replay> run) {
        if (moments.stream().anyMatch(History.Moment::isLarge)) {
            notices.accept(LONG_GIF);
            long first = Math.max(1, game.status().steps() - Captures.GIF_STEPS);
            announce(files.gif(run.get(), first, () -> host.loadWithoutSnapshots(game.game()))
                    .exceptionallyCompose(notTheSameAgain -> files.gif(game, moments)));
        } else if (!moments.isEmpty()) {
            notices.accept("Saving a GIF…");
            announce(files.gif(game, moments));
        }
    }

    private void announce(CompletableFuture<Path> capture) {
        var unused = capture.whenComplete((file, failure) -> {
            if (failure != null) {
                notices.accept("Not saved: " + Failure.explain(failure));
            } else if (remote.isPresent()) {
                remote.get().downloads().accept(file);
                notices.accept("Downloading " + file.getFileName());
            } else {
                notices.accept("Saved " + file);
            }
        });
    }
}
