package arcade.games.claim;

import arcade.api.Button;
import arcade.games.testing.Bot;
import java.util.EnumSet;
import java.util.Set;

/** Presses the buttons for what the {@link Computer} would do at its best. */
final class ClaimBot implements Bot<ClaimGame> {
    private final int player;
    private Round round;
    private Computer computer;
    private boolean switching;

    ClaimBot(int player) {
        this.player = player;
    }

    @Override
    public Set<Button> buttons(ClaimGame game) {
        Set<Button> buttons = EnumSet.noneOf(Button.class);
        Marker marker = game.round().markers().get(player - 1);
        if (!game.isPlaying()) {
            round = null;
            return buttons;
        }
        if (!game.round().equals(round)) {
            round = game.round();
            computer = new Computer(round, marker, Field.TILES_DOWN, 0);
        }
        computer.wishes().forEach(way -> buttons.add(way.button()));
        switching = !switching && marker.pen() != computer.pen();
        if (switching) {
            buttons.add(Button.A);
        }
        return buttons;
    }
}
