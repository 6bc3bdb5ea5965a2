package arcade.games.rocks;

import arcade.api.Color;
import arcade.kit.Game;
import arcade.kit.show.ClassicGame;
import arcade.kit.show.Gauge;
import arcade.kit.show.Jingles;
import java.util.ArrayList;
import java.util.List;

/**
 * Level after level, alone or together. Two share their lives: whoever is wrecked with none to spare sits out until the
 * other has cleared the level, which then gives one.
 */
final class Voyage implements Mode {
    static final int LEVEL_BONUS = 250;

    private static final int GAUGE = 5;

    private final RocksGame game;
    private final Belt belt;
    private final int players;
    private final List<Integer> sittingOut = new ArrayList<>();
    private boolean betweenLevels;

    Voyage(RocksGame game, Belt belt) {
        this.game = game;
        this.belt = belt;
        players = game.context().players();
    }

    @Override
    public void begin() {
        game.addLives(2 * (players - 1));
        for (int player = 1; player <= players; player++) {
            launch(player);
        }
        fill();
    }

    private void launch(int player) {
        belt.launch(player, players == 1 ? 0 : player == 1 ? -40 : 40, 270);
    }

    private void fill() {
        Level level = new Level(game.level());
        belt.fill(level, level.rocks());
        belt.ships().forEach(ship -> ship.protect(Game.SECOND));
        game.feedback().introduce("LEVEL " + level.number(), level);
        betweenLevels = false;
    }

    @Override
    public void update() {
        if (belt.isCleared() && !betweenLevels && game.lives() > 0) {
            winLevel();
        }
    }

    @Override
    public void handle(GameEvent event) {
        if (event.points() > 0) {
            game.addPoints(event.player(), event.points());
            game.feedback().showPoints(event);
        }
        if (event.body() instanceof Ship ship && event.kind() == GameEvent.Kind.DESTROYED) {
            game.addLives(-1);
            if (game.lives() == 0) {
                game.lose();
            } else if (game.lives() < players) {
                sittingOut.add(ship.player);
            } else {
                game.after(2 * Game.SECOND, () -> launch(ship.player));
            }
        }
    }

    private void winLevel() {
        betweenLevels = true;
        belt.removeHazards();
        int bonus = LEVEL_BONUS * game.level();
        game.sharePoints(bonus);
        boolean earned = game.level() % 3 == 0 || !sittingOut.isEmpty();
        boolean extraLife = earned && game.awardLife(Game.SECOND);
        sittingOut.forEach(this::launch);
        sittingOut.clear();
        game.play(Jingles.LEVEL_CLEAR);
        game.effects().flash(Color.CYAN);
        game.feedback().caption("CLEAR!", "BONUS " + bonus + (extraLife ? " AND A LIFE" : ""), Color.LIME);
        game.after(ClassicGame.PAUSE + Game.SECOND, () -> {
            game.levelUp();
            fill();
        });
    }

    /** Shows the multiplier, a gauge of its time, and whose warp is charged. */
    @Override
    public String note() {
        StringBuilder note = new StringBuilder("×").append(belt.multiplier()).append(' ');
        note.append(Gauge.bar(Gauge.lit(belt.multiplierLeft(), Belt.MULTIPLIER_STEPS, GAUGE), GAUGE));
        note.append(players == 1 ? "   " : "  WARP");
        for (int player = 1; player <= players; player++) {
            boolean charged = belt.ship(player).filter(Ship::canWarp).isPresent();
            if (players == 1) {
                note.append(charged ? "WARP" : "····");
            } else {
                note.append(' ').append(charged ? Integer.toString(player) : "·");
            }
        }
        return note.toString();
    }

    @Override
    public Color noteColor() {
        return belt.multiplier() > 1 ? Color.YELLOW : Color.GRAY;
    }
}
