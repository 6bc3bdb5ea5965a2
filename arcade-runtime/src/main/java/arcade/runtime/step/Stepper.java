package arcade.runtime.step;

import arcade.api.ButtonEvent;
import arcade.api.Drawable;
import arcade.api.Event;
import arcade.api.GameModule;
import arcade.api.Header;
import arcade.api.Plugin;
import arcade.api.Resource;
import arcade.api.Sound;
import arcade.api.Standings;
import arcade.runtime.assets.Asset;
import arcade.runtime.assets.AssetKey;
import arcade.runtime.assets.AssetLoader;
import arcade.runtime.assets.Assets;
import arcade.runtime.assets.Budget;
import arcade.runtime.assets.Decoders;
import arcade.runtime.assets.FileDecoders;
import arcade.runtime.render.Scene;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Makes every call that a game ever gets, in the contract's order. The game's process and the test harness both run
 * games through this class alone. What a game throws passes through.
 */
public final class Stepper {
    private final Header header;
    private final GameModule game;
    private final RunContext context;
    private final Assets assets = new Assets();
    private final AssetLoader loader;

    private RunHash hash = new RunHash();
    private Scene scene;
    private List<Sound> sounds = List.of();
    private long steps;
    private long score;
    private boolean over;
    private @Nullable Standings standings;

    /** Makes and initialises the plugin's game, and loads what it declares. Missing files go to {@code problems}. */
    public Stepper(Plugin plugin, Consumer<String> problems) {
        this(plugin, budget -> new FileDecoders(plugin.getClass().getClassLoader(), budget), problems);
    }

    /** Does the same with other decoders for its files. */
    public Stepper(Plugin plugin, Function<Budget, Decoders> decoders, Consumer<String> problems) {
        header = returned("getHeader", plugin.getHeader());
        if (!(returned("getModule", plugin.getModule()) instanceof GameModule module)) {
            throw new BrokenContract("getModule() did not return a GameModule");
        }
        game = module;
        scene = new Scene(header.width(), header.height(), List.of(), assets);
        loader = new AssetLoader(decoders, assets, problems);
        context = new RunContext(loader);
        game.init(context);
        loader.preload(copy("getResources", game.getResources()));
        if (header.cover().isPresent()) {
            loader.preload(List.of(Resource.sprite(header.cover().get())));
        }
    }

    /** Begins a run. */
    public void restart(RunStart start) {
        context.reset(start, header);
        standings = null;
        hash = new RunHash();
        scene = new Scene(header.width(), header.height(), List.of(), assets);
        sounds = List.of();
        steps = 0;
        score = 0;
        over = false;
        game.restart();
    }

    /** Runs one step, which begins with these events. */
    public void step(List<Event> events) {
        for (Event event : events) {
            if (!(hasMode() && event instanceof ButtonEvent button && button.player() > context.players())) {
                context.accept(event);
                game.handleEvent(event);
            }
        }
        game.addTicks(Ticks.micros(steps));
        List<Drawable> drawables = copy("getDrawables", game.getDrawables());
        sounds = copy("getSounds", game.getSounds());
        long points = game.getScore();
        boolean ended = game.isOver();

        FrameLimits.checkSounds(sounds.size());
        hash.add(drawables, sounds, points);
        if (ended && hasMode()) {
            returned("getStandings", game.getStandings()).ifPresent(this::accept);
        }
        loader.require(drawables, sounds);
        scene = new Scene(header.width(), header.height(), drawables, assets);
        FrameLimits.checkPainting(scene);
        score = points;
        over = ended;
        steps++;
    }

    private boolean hasMode() {
        return !context.mode().isEmpty();
    }

    private void accept(Standings given) {
        if (given.players() != context.players()) {
            throw new BrokenContract("its standings have " + given.players() + " scores, and the run has "
                    + context.players() + " players");
        }
        hash.add(given);
        standings = given;
    }

    /** Returns what the game gave at the end of its run. */
    public Optional<Standings> standings() {
        return Optional.ofNullable(standings);
    }

    public void close() {
        game.close();
    }

    private static <T> T returned(String method, @Nullable T value) {
        if (value == null) {
            throw new BrokenContract(method + "() returned null");
        }
        return value;
    }

    private static <T> List<T> copy(String method, @Nullable List<T> list) {
        List<T> given = returned(method, list);
        for (T element : given) {
            if (element == null) {
                throw new BrokenContract(method + "() returned a list with null in it");
            }
        }
        return List.copyOf(given);
    }

    public Header header() {
        return header;
    }

    public GameModule game() {
        return game;
    }

    /** Returns the last step's picture. */
    public Scene scene() {
        return scene;
    }

    /** Returns the last step's sounds. */
    public List<Sound> sounds() {
        return sounds;
    }

    /** Returns how many steps of this run are complete. */
    public long steps() {
        return steps;
    }

    public long score() {
        return score;
    }

    public boolean isOver() {
        return over;
    }

    public long hash() {
        return hash.value();
    }

    public boolean isTextEntry() {
        return context.isTextEntry();
    }

    /** Returns a copy of the game's storage. */
    public Map<String, String> storage() {
        return context.storage().snapshot();
    }

    /** Returns how often the storage has changed in this run. */
    public long storageChanges() {
        return context.storage().changes();
    }

    /** Decodes a block of a long sound. See {@link AssetLoader#block}. */
    public short[] soundBlock(String path, int block) {
        return loader.block(path, block);
    }

    /** Returns the assets that were loaded since the last call. */
    public Map<AssetKey, Asset> takeNewAssets() {
        return loader.takeNew();
    }
}
