package arcade.runtime.step;

import arcade.api.Button;
import arcade.api.Event;
import arcade.api.GameContext;
import arcade.api.Header;
import arcade.api.Key;
import arcade.api.MouseButton;
import arcade.api.SeededRandom;
import arcade.api.Text;
import arcade.runtime.assets.AssetLoader;
import java.util.OptionalLong;

/** What a game sees of the outside: its run's start, and the events so far. */
final class RunContext implements GameContext {
    private final SeededRandom random = SeededRandom.of(0);
    private final RunStorage storage = new RunStorage();
    private final AssetLoader loader;
    private Held held = new Held();
    private OptionalLong bestScore = OptionalLong.empty();
    private boolean textEntry;
    private String mode = "";
    private int players = 1;

    RunContext(AssetLoader loader) {
        this.loader = loader;
    }

    void reset(RunStart start, Header game) {
        ModeChoice choice = start.choice().resolve(game);
        mode = choice.mode();
        players = choice.seats(game);
        random.reseed(start.seed());
        storage.reset(start.storage());
        held = new Held();
        bestScore = start.bestScore();
        textEntry = false;
    }

    void accept(Event event) {
        held.accept(event);
    }

    boolean isTextEntry() {
        return textEntry;
    }

    @Override
    public String mode() {
        return mode;
    }

    @Override
    public int players() {
        return players;
    }

    @Override
    public SeededRandom random() {
        return random;
    }

    @Override
    public boolean isHeld(Button button, int player) {
        return held.has(button, player);
    }

    @Override
    public boolean isHeld(Key key) {
        return held.has(key);
    }

    @Override
    public boolean isHeld(MouseButton button) {
        return held.has(button);
    }

    @Override
    public int pointerX() {
        return held.pointerX();
    }

    @Override
    public int pointerY() {
        return held.pointerY();
    }

    @Override
    public OptionalLong bestScore() {
        return bestScore;
    }

    @Override
    public RunStorage storage() {
        return storage;
    }

    @Override
    public int width(Text text) {
        return loader.width(text);
    }

    @Override
    public void setTextEntry(boolean on) {
        textEntry = on;
    }
}
