package arcade.kit.input;

import arcade.api.Area;
import arcade.api.Button;
import arcade.api.Color;
import arcade.api.Event;
import arcade.api.Header;
import arcade.kit.Canvas;
import arcade.kit.Game;
import java.util.ArrayList;
import java.util.List;

/** A game of a menu, a text field and a key repeat, which notes what each does. */
final class Desk extends Game {
    final List<String> log = new ArrayList<>();
    final List<String> repeats = new ArrayList<>();
    final List<Button> firstPlayersRepeats = new ArrayList<>();
    final Menu menu = new Menu(Area.of(100, 32, 160, 48), Color.CYAN);
    final TextField field = new TextField(this, 6, this::entered);
    private final KeyRepeat repeat = new KeyRepeat(10, 3, Button.LEFT, Button.RIGHT);
    boolean typing;
    int moves;

    @Override
    public Header getHeader() {
        return Header.game(MAGIC, "desk", "Desk").withPlayers(2);
    }

    private void entered(String line) {
        log.add(line);
        typing = false;
    }

    @Override
    protected void handle(Event event) {
        field.handle(event);
        moves += !typing && menu.handle(event) ? 1 : 0;
    }

    @Override
    protected void step() {
        repeat.step(this, 1).ifPresent(firstPlayersRepeats::add);
        repeat.step(this, 2).ifPresent(button -> repeats.add(steps() + " " + button));
    }

    @Override
    protected void draw(Canvas canvas) {
        if (typing) {
            field.draw(canvas, 0, 0, Color.WHITE);
        } else {
            menu.draw(canvas);
        }
    }
}
