package arcade.core.session;

import arcade.api.Pixels;
import arcade.core.base.Background;
import arcade.core.catalog.CoverCache;
import arcade.core.process.InstalledPlugin;
import arcade.core.run.Demo;
import arcade.core.run.Timeline;
import arcade.core.screens.CoverArt;
import arcade.core.screens.MenuScreen;
import arcade.core.widgets.Layers;
import arcade.runtime.assets.Asset;
import arcade.runtime.assets.AssetKey;
import arcade.runtime.assets.Picture;
import arcade.runtime.render.EffectFilter;
import arcade.runtime.render.Rasteriser;
import arcade.runtime.render.Scene;
import arcade.runtime.render.Thumbnail;
import arcade.runtime.step.Ticks;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The covers that a page shows, among its session's pictures. They are read from the cache on another thread. One that is
 * not there is made by loading its game, one game at a time; a game without a cover gives a moment of its demo.
 */
final class Covers {
    private static final String PREFIX = "cabinet:cover:";

    /** Beyond this, the covers that are not in view are dropped. */
    private static final long MAX_BYTES = 3 << 20;

    private static final int STILL_STEP = 6 * Ticks.PER_SECOND;

    private record Request(InstalledPlugin game, CoverArt.Size size, String path) {
        Answer unanswered() {
            return new Answer(this, Optional.empty());
        }
    }

    private record Answer(Request request, Optional<Pixels> picture) {}

    private final Session session;
    private final CoverCache cache;
    private final Background background = new Background();
    private final List<Request> inView = new ArrayList<>();

    /** The paths that the cache cannot give, and those that their game cannot give either. */
    private final Set<String> uncached = new HashSet<>();

    private final Set<String> failed = new HashSet<>();
    private @Nullable CompletableFuture<List<Answer>> reading;
    private @Nullable CompletableFuture<Answer> making;

    Covers(Session session) {
        this.session = session;
        cache = session.host.covers();
    }

    /** Returns the path that a cover has once it is among a session's pictures. */
    static String path(InstalledPlugin game, CoverArt.Size size) {
        return PREFIX + size + ":" + game.id() + ":" + game.digest();
    }

    /** Forgets which covers are in view, before a page is drawn again. */
    void beginDrawing() {
        inView.clear();
    }

    /** Returns how a game is pictured, and has its cover fetched if that is not at hand. */
    CoverArt art(InstalledPlugin game, int index, CoverArt.Size size) {
        String path = path(game, size);
        inView.add(new Request(game, size, path));
        return new CoverArt(game.header(), MenuScreen.accent(game.header(), index), has(path) ? path : null);
    }

    private boolean has(String path) {
        return session.assets.picture(path) != null;
    }

    /**
     * Goes on with the work, and says whether a cover has arrived.
     *
     * @param mayLoad says which games may be loaded now
     */
    boolean update(Predicate<InstalledPlugin> mayLoad) {
        boolean arrived = collect();
        List<Request> unread = new ArrayList<>();
        for (Request request : reading == null ? inView : List.<Request>of()) {
            if (has(request.path()) || failed.contains(request.path())) {
                continue;
            }
            if (!uncached.contains(request.path())) {
                unread.add(request);
            } else if (making == null
                    && mayLoad.test(request.game())
                    && session.host.launcher().hasSpareRoom()) {
                making = background
                        .call("cover maker", () -> make(request))
                        .exceptionally(failure -> request.unanswered());
            }
        }
        if (!unread.isEmpty()) {
            reading = background
                    .call("cover reader", () -> unread.stream().map(this::read).toList())
                    .exceptionally(
                            failure -> unread.stream().map(Request::unanswered).toList());
        }
        return arrived;
    }

    private boolean collect() {
        boolean arrived = false;
        if (reading != null && reading.isDone()) {
            for (Answer answer : reading.join()) {
                arrived |= accept(answer, uncached);
            }
            reading = null;
        }
        if (making != null && making.isDone()) {
            arrived |= accept(making.join(), failed);
            making = null;
        }
        return arrived;
    }

    private boolean accept(Answer answer, Set<String> missing) {
        if (answer.picture().isEmpty()) {
            missing.add(answer.request().path());
            return false;
        }
        makeRoom();
        uncached.remove(answer.request().path());
        session.assets.put(
                AssetKey.picture(answer.request().path()),
                Picture.of(answer.picture().get()));
        return true;
    }

    private void makeRoom() {
        List<AssetKey> spare = new ArrayList<>();
        long bytes = 0;
        for (Map.Entry<AssetKey, Asset> entry : session.assets.all().entrySet()) {
            String path = entry.getKey().path();
            if (path.startsWith(PREFIX)
                    && inView.stream().noneMatch(request -> request.path().equals(path))) {
                spare.add(entry.getKey());
                bytes += entry.getValue().bytes();
            }
        }
        if (bytes > MAX_BYTES) {
            spare.forEach(session.assets::remove);
        }
    }

    private Answer read(Request request) {
        return answer(request, cache.read(request.game()));
    }

    private static Answer answer(Request request, Optional<Pixels> full) {
        return new Answer(
                request, full.map(picture -> Thumbnail.of(picture, request.size().width, request.size().height)));
    }

    private Answer make(Request request) {
        return answer(
                request,
                cache.readOrMake(
                        request.game(),
                        () -> load(request.game())
                                .map(picture -> Layers.letterbox(
                                        picture, MenuScreen.MONITOR_WIDTH, MenuScreen.MONITOR_HEIGHT))));
    }

    private Optional<Pixels> load(InstalledPlugin game) {
        try (Timeline timeline = session.host.loadWithoutSnapshots(game)) {
            Optional<String> cover = game.header().cover();
            Demo.Script demo = Demo.Script.of(game);
            timeline.begin(demo.start(), demo.input());
            timeline.await(cover.isPresent() ? 1 : Math.min(STILL_STEP, demo.length()));
            Scene scene = new EffectFilter(false, false).apply(timeline.scene());
            return cover.map(scene.assets()::picture)
                    .map(Picture::pixels)
                    .or(() -> scene.drawables().isEmpty() ? Optional.empty() : Optional.of(Rasteriser.draw(scene)));
        }
    }

    /** Ends the work. The covers that have arrived stay with the session. */
    void stop() {
        background.close();
    }
}
