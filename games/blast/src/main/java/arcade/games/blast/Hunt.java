package arcade.games.blast;

import arcade.api.Color;
import arcade.api.Sound;
import arcade.kit.Game;
import arcade.kit.Randoms;
import arcade.kit.maze.Cell;
import arcade.kit.show.ClassicGame;
import arcade.kit.show.Gauge;
import arcade.kit.show.Jingles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Levels of monsters, for people who share their lives and their score. */
final class Hunt extends Mode {
    static final int SECONDS = 150;
    static final int EXTRA_SECONDS = 60;
    static final int BOX_POINTS = 10;
    static final int POWER_POINTS = 50;
    static final int SECOND_POINTS = 10;
    static final int LIFE_POINTS = 5_000;

    private static final int BOX_PERCENT = 42;

    /** A kill within so many steps of the last doubles the points again, up to the most. */
    private static final int COMBO_STEPS = 30;

    private static final int MOST_COMBO = 8;

    /** How far from every bomber the monsters start. */
    private static final int HEAD_START = 6;

    private final List<Loadout> loadouts = new ArrayList<>();
    private int cleared;
    private int combo;
    private int comboUntil;
    private boolean anyoneFell;

    Hunt(BlastGame game) {
        super(game);
        for (int seat = 0; seat < people(); seat++) {
            loadouts.add(new Loadout());
        }
        game.addLives(people() - 1);
    }

    @Override
    void next() {
        Level level = Level.ALL.get(game.level() - 1);
        Board board = new Board(level.arena(), BOX_PERCENT, game.random());
        List<Power> powers = new ArrayList<>();
        for (Loadout loadout : loadouts) {
            board.add(loadout);
            powers.addAll(level.powers());
        }
        board.boxInBombers();
        addMonsters(board, level);
        board.scatter(powers, board.blasts.blocks.findAll(Block.BOX));
        comboUntil = 0;
        anyoneFell = false;
        open(board, SECONDS, game.level() + ": " + level.name(), level.hint());
    }

    /** Each further player adds a monster. All start with room to move. */
    private void addMonsters(Board board, Level level) {
        List<Species> monsters = new ArrayList<>(level.monsters());
        monsters.addAll(Collections.nCopies(people() - 1, monsters.get(monsters.size() - 1)));
        List<Cell> places = new ArrayList<>(Grid.CELLS);
        places.removeIf(cell -> !board.blasts.isFree(cell) || isNearBomber(board, cell));
        Randoms.shuffle(places, game.random());
        places.sort(Comparator.comparing(
                cell -> board.blasts.blocks.region(cell, board.blasts::isFree).size() < 4));
        for (int i = 0; i < monsters.size(); i++) {
            board.add(monsters.get(i), monsters.get(i) == Species.KING ? Grid.CENTER : places.get(i % places.size()));
        }
    }

    private static boolean isNearBomber(Board board, Cell cell) {
        return board.bombers.stream().anyMatch(bomber -> bomber.cell().distanceTo(cell) < HEAD_START);
    }

    @Override
    void count(GameEvent event) {
        Bomber bomber = event.bomber();
        if (bomber == null) {
            return;
        }
        switch (event.kind()) {
            case BOX_BROKEN -> game.addPoints(bomber.seat + 1, BOX_POINTS);
            case KNOCKED_OUT -> anyoneFell = true;
            case COLLECTED -> {
                game.addPoints(bomber.seat + 1, POWER_POINTS);
                game.addLives(event.power() == Power.LIFE ? 1 : 0);
            }
            case MONSTER_KILLED -> {
                combo = board().now() < comboUntil ? Math.min(MOST_COMBO, 2 * combo) : 1;
                comboUntil = board().now() + COMBO_STEPS;
                game.addPoints(bomber.seat + 1, (long) combo * event.detail());
                game.feedback().say(event.detail() + (combo > 1 ? " ×" + combo : ""), event.cell(), Color.YELLOW);
            }
            default -> {}
        }
    }

    @Override
    void checkOutcome() {
        boolean anyoneLeft = false;
        for (Bomber bomber : board().bombers) {
            if (hasJustFallen(bomber)) {
                reviveOrMakeGhost(bomber);
            } else if (bomber.state() == Bomber.State.GHOST && game.lives() > 1) {
                game.addLives(-1);
                bomber.revive();
            }
            anyoneLeft |= bomber.state() != Bomber.State.GHOST;
        }
        if (!anyoneLeft) {
            close();
            game.addLives(-1);
            game.endAfter(1);
        } else if (board().livingMonsters().isEmpty()) {
            clear();
        } else if (secondsLeft() == 0) {
            game.play(Sounds.ALARM);
            game.feedback().say("TIME IS UP", Grid.CENTER, Color.ORANGE);
            board().livingBombers().forEach(Bomber::knockOut);
            setClock(EXTRA_SECONDS);
        }
    }

    /** The last life is shared: whoever falls then is a ghost until there is another, or the level is cleared. */
    private void reviveOrMakeGhost(Bomber bomber) {
        bomber.loadout.remove(Power.DRILL);
        bomber.loadout.remove(Power.KICK);
        if (game.lives() > 1) {
            game.addLives(-1);
            bomber.revive();
        } else {
            bomber.becomeGhost();
        }
    }

    private void clear() {
        close();
        cleared++;
        int bonus = game.sharePoints(SECOND_POINTS * secondsLeft());
        boolean earnsLife = !anyoneFell && game.lives() < ClassicGame.MAX_LIVES;
        game.addLives(earnsLife ? 1 : 0);
        String detail = "TIME BONUS " + bonus + (earnsLife ? ". NOBODY FELL: +1 LIFE" : "");
        game.effects().banner("CLEAR!", detail, Color.LIME, INTRO);
        game.play(Jingles.LEVEL_CLEAR);
        game.after(INTRO + Game.SECOND / 2, () -> {
            if (cleared < Level.ALL.size()) {
                game.levelUp();
                next();
            } else {
                game.show(Finale.ofHunt(this, game.sharePoints(LIFE_POINTS * game.lives())));
                game.winAfter(Finale.HUNT_STEPS);
            }
        });
    }

    @Override
    void showStatus() {
        Monster king = board().monsters.get(0);
        showClock(
                king.species == Species.KING
                        ? "KING " + Gauge.bar(king.health(), Species.KING.health) + "  "
                        : "MONSTERS " + board().livingMonsters().size() + "  ");
    }

    @Override
    String winnings(Bomber bomber) {
        return Long.toString(game.pointsOf(bomber.seat + 1));
    }

    @Override
    Sound music() {
        boolean hurry = secondsLeft() <= 20;
        return board().arena == Arena.FURNACE ? Music.ofKing(hurry) : Music.of(board().arena.theme, hurry);
    }

    int cleared() {
        return cleared;
    }
}
