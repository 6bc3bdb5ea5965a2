package arcade.games.testing;

import arcade.api.Drawable;
import arcade.api.Event;
import arcade.api.GameContext;
import arcade.api.GameModule;
import arcade.api.Header;
import arcade.api.Pixels;
import arcade.api.Plugin;
import arcade.api.Resource;
import arcade.api.Sound;
import arcade.api.Standings;
import arcade.kit.Game;
import java.util.List;
import java.util.Optional;

/** A game's rules without its pictures and sounds, which take most of a step's time. */
final class Unseen implements Plugin, GameModule {
    private final Header header;
    private final GameModule game;

    Unseen(Game plugin) {
        header = plugin.getHeader();
        game = plugin.getModule();
    }

    @Override
    public Header getHeader() {
        return header;
    }

    @Override
    public GameModule getModule() {
        return this;
    }

    @Override
    public void init(GameContext context) {
        game.init(context);
    }

    @Override
    public List<Resource> getResources() {
        return header.cover().stream()
                .map(path -> Resource.picture(path, Pixels.of(1, 1, new int[1])))
                .toList();
    }

    @Override
    public void restart() {
        game.restart();
    }

    @Override
    public void handleEvent(Event event) {
        game.handleEvent(event);
    }

    @Override
    public void addTicks(long micros) {
        game.addTicks(micros);
    }

    @Override
    public List<Drawable> getDrawables() {
        return List.of();
    }

    @Override
    public List<Sound> getSounds() {
        game.getSounds();
        return List.of();
    }

    @Override
    public long getScore() {
        return game.getScore();
    }

    @Override
    public boolean isOver() {
        return game.isOver();
    }

    @Override
    public Optional<Standings> getStandings() {
        return game.getStandings();
    }

    @Override
    public void close() {
        game.close();
    }
}
