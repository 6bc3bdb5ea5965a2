package arcade.kit;

import arcade.api.Drawable;
import arcade.api.Event;
import arcade.api.GameContext;
import arcade.api.GameModule;
import arcade.api.Resource;
import arcade.api.Sound;
import arcade.api.Standings;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The module behind a {@link Game}. It plays each run on a new instance, so nothing survives a restart. */
final class GameAdapter implements GameModule {
    private final Game plugin;
    private final Canvas canvas = new Canvas();
    private @Nullable GameContext context;
    private @Nullable Game game;

    GameAdapter(Game plugin) {
        this.plugin = plugin;
    }

    Game game() {
        return Objects.requireNonNull(game, "No run has started: call restart() first");
    }

    @Override
    public void init(GameContext context) {
        this.context = context;
    }

    @Override
    public List<Resource> getResources() {
        return plugin.resources();
    }

    @Override
    public void restart() {
        close();
        game = fresh(plugin.getClass());
        game.begin(Objects.requireNonNull(context, "Call init() before restart()"));
    }

    private static Game fresh(Class<? extends Game> type) {
        try {
            Constructor<? extends Game> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor.newInstance();
        } catch (InvocationTargetException e) {
            throw new IllegalStateException(type.getName() + "'s constructor threw " + e.getCause(), e);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(type.getName() + " needs a constructor without arguments", e);
        }
    }

    @Override
    public void handleEvent(Event event) {
        game().receive(event);
    }

    @Override
    public void addTicks(long micros) {
        game().advance();
    }

    @Override
    public List<Drawable> getDrawables() {
        canvas.drawables().clear();
        game().draw(canvas);
        return canvas.drawables();
    }

    @Override
    public List<Sound> getSounds() {
        return game().takeSounds();
    }

    @Override
    public long getScore() {
        return game().score();
    }

    @Override
    public boolean isOver() {
        return game().isOver();
    }

    @Override
    public Optional<Standings> getStandings() {
        return game().finalStandings();
    }

    @Override
    public void close() {
        if (game != null) {
            game.end();
        }
    }
}
