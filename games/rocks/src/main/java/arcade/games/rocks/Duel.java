package arcade.games.rocks;

import arcade.api.Color;
import arcade.kit.Game;
import arcade.kit.show.Gauge;
import arcade.kit.show.Jingles;
import arcade.kit.show.Match;
import arcade.kit.show.StatusBar;
import java.util.List;

/**
 * Two ships fight until one has won five rounds. A ship survives two hits, and each round has the hazards of the next
 * level. With one player the computer flies the second, and taps faster for each round that it has lost.
 */
final class Duel implements Mode {
    static final int ROUNDS_TO_WIN = 5;
    static final int ARMOR = 2;

    /** The last level without the mothership. */
    private static final int LAST_LEVEL = 9;

    private static final int ROCKS = 2;
    private static final int START_OFFSET = 150;

    /** The steps after a wreck in which the other ship can still be lost too, for a draw. */
    private static final int VERDICT_STEPS = 30;

    private final RocksGame game;
    private final Belt belt;
    private final boolean againstComputer;
    private final Match match = new Match(2, ROUNDS_TO_WIN, Integer.MAX_VALUE);
    private Pilot computer = computer();
    private boolean fighting;

    Duel(RocksGame game, Belt belt) {
        this.game = game;
        this.belt = belt;
        againstComputer = game.context().players() == 1;
    }

    private Pilot computer() {
        return Pilot.tapping(true, 20 - 3 * wins(1));
    }

    @Override
    public void begin() {
        belt.allowDuels();
        showWins();
        beginRound();
    }

    private void beginRound() {
        belt.world().removeAll(Ship.class);
        belt.world().removeAll(Pickup.class);
        belt.removeHazards();
        belt.launch(1, -START_OFFSET, 270).armor = ARMOR;
        belt.launch(2, START_OFFSET, 90).armor = ARMOR;
        Level level = new Level(Math.min(game.level(), LAST_LEVEL));
        belt.fill(level, ROCKS);
        computer = computer();
        fighting = true;
        if (game.level() == 1) {
            game.feedback().introduce("ROUND 1", "THREE HITS WIN A ROUND, AND FIVE ROUNDS THE DUEL", level);
        } else {
            game.feedback().introduce("ROUND " + game.level(), level);
        }
    }

    @Override
    public void update() {
        if (againstComputer) {
            belt.ship(2).ifPresent(ship -> belt.stick(2).hold(computer.fly(ship)));
        }
    }

    @Override
    public void handle(GameEvent event) {
        if (fighting && event.body() instanceof Ship && event.kind() == GameEvent.Kind.DESTROYED) {
            fighting = false;
            game.after(VERDICT_STEPS, this::endRound);
        }
    }

    private void endRound() {
        belt.removeHazards();
        Ship survivor = belt.ships().stream().findFirst().orElse(null);
        if (survivor == null) {
            match.draw();
            game.feedback().caption("A DRAW", "", Color.SILVER);
        } else {
            award(survivor.player);
            if (match.isOver()) {
                return;
            }
        }
        game.after(2 * Game.SECOND, () -> {
            game.levelUp();
            beginRound();
        });
    }

    private void award(int player) {
        boolean person = player == 1 || !againstComputer;
        match.win(player - 1);
        boolean decided = match.isOver();
        String name = person ? "PLAYER " + player : "THE COMPUTER";
        String title = name + (decided ? " WINS THE DUEL" : " WINS THE ROUND");
        game.feedback().caption(title, wins(1) + " : " + wins(2), ShipArt.colorOf(player));
        showWins();
        if (person) {
            game.addPoints(player, 1);
        }
        if (!decided) {
            game.play(Jingles.LEVEL_CLEAR);
        } else if (person) {
            game.win(player);
        } else {
            game.lose();
        }
    }

    private void showWins() {
        game.status().setRivals(List.of(rival(1, "P1"), rival(2, againstComputer ? "CPU" : "P2")));
    }

    private StatusBar.Rival rival(int player, String name) {
        return new StatusBar.Rival(name, Gauge.bar(wins(player), ROUNDS_TO_WIN), ShipArt.colorOf(player));
    }

    int wins(int player) {
        return match.wins(player - 1);
    }

    @Override
    public String note() {
        return "1 " + hull(1) + "   2 " + hull(2);
    }

    private String hull(int player) {
        return Gauge.tally("♥", belt.ship(player).map(ship -> ship.armor + 1).orElse(0), ARMOR + 1);
    }

    @Override
    public Color noteColor() {
        return Color.PINK;
    }
}
