package arcade.games.blast;

import arcade.api.Color;
import arcade.api.Sound;
import arcade.kit.Game;
import arcade.kit.Randoms;
import arcade.kit.maze.Cell;
import arcade.kit.show.Jingles;
import arcade.kit.show.Match;
import arcade.kit.show.StatusBar;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Four bombers, of whom the computer plays any that no person does. The last one left wins the round. */
final class Battle extends Mode {
    static final int ROUNDS_TO_WIN = 3;
    static final int SECONDS = 60;

    /** Drawn rounds count towards this, so that every match ends. */
    private static final int MOST_ROUNDS = 9;

    private static final int BOX_PERCENT = 72;
    private static final int SLAB_INTERVAL = 14;

    /** For when only the computer is left, so that nobody waits long. */
    private static final int HURRIED_SLAB_INTERVAL = 4;

    /** Once the wall is complete, bombs are thrown in, each sooner than the last. */
    private static final int FIRST_THROW_INTERVAL = 70;

    private static final int THROW_QUICKENING = 3;

    /** The steps for which the last one left must hold out, so that one blast that takes two is a draw. */
    private static final int LAST_STAND = 6;

    private record Venue(Arena arena, String hint) {}

    private static final List<Venue> VENUES = List.of(
            new Venue(Arena.GARDEN, "BE THE LAST ONE LEFT. THREE ROUNDS WIN THE MATCH"),
            new Venue(Arena.FOUNDRY, "BELTS CARRY BOMBS"),
            new Venue(Arena.GLACIER, "ICE SLIDES, AND EVERYONE CAN KICK BOMBS"),
            new Venue(Arena.CRYPT, "A PAD LEADS TO THE OPPOSITE ONE"),
            new Venue(Arena.VOLCANO, "VENTS THROW UP BOMBS"),
            new Venue(Arena.DEPOT, "KEGS SET EACH OTHER OFF"));

    private final Match match = new Match(Grid.CORNERS.size(), ROUNDS_TO_WIN, MOST_ROUNDS);
    private final List<Venue> venues = new ArrayList<>(VENUES);
    private final List<Rival> rivals = new ArrayList<>();
    private int round;
    private int lastKnockOut;
    private int nextThrow;
    private int throwInterval;
    private boolean hurried;

    Battle(BlastGame game) {
        super(game);
        Randoms.shuffle(venues.subList(1, venues.size()), game.random());
    }

    @Override
    void next() {
        Venue venue = venues.get(round++ % venues.size());
        Board board = new Board(venue.arena(), BOX_PERCENT, game.random());

        rivals.clear();
        for (int seat = 0; seat < match.sides(); seat++) {
            Bomber bomber = board.add(new Loadout());
            if (venue.arena() == Arena.GLACIER) {
                bomber.loadout.add(Power.KICK);
            }
            if (!isPerson(bomber)) {
                rivals.add(new Rival(bomber, skill(), game.random().nextLong()));
            }
        }
        board.boxInBombers();
        board.scatter(powers(), board.blasts.blocks.findAll(Block.BOX));
        hurried = false;
        nextThrow = 0;
        throwInterval = FIRST_THROW_INTERVAL;
        open(board, SECONDS, "ROUND " + round + ": " + venue.arena(), venue.hint());
        showWins();
    }

    private static List<Power> powers() {
        List<Power> powers = new ArrayList<>(List.of(Power.SHIELD, Power.DRILL, Power.KICK, Power.KICK));
        for (int i = 0; i < 6; i++) {
            powers.addAll(i < 4 ? List.of(Power.BOMB, Power.FIRE, Power.SPEED) : List.of(Power.BOMB, Power.FIRE));
        }
        return powers;
    }

    /** The computer plays better with each round that the leading person has won. */
    Skill skill() {
        int most = 0;
        for (int seat = 0; seat < people(); seat++) {
            most = Math.max(most, match.wins(seat));
        }
        return most == 0 ? Skill.EASY : most == 1 ? Skill.FAIR : Skill.HARD;
    }

    @Override
    Intent computer(Bomber bomber) {
        return rivals.get(bomber.seat - people()).play();
    }

    @Override
    void count(GameEvent event) {
        Bomber bomber = event.bomber();
        if (event.kind() == GameEvent.Kind.KNOCKED_OUT && bomber != null) {
            lastKnockOut = board().now();
            dropPowers(bomber.loadout);
        }
    }

    /** One of each kind goes back on the floor. */
    private void dropPowers(Loadout loadout) {
        List<Power> dropped = new ArrayList<>(List.of(Power.values()));
        dropped.removeIf(power -> !loadout.remove(power));
        List<Cell> places = new ArrayList<>(Grid.CELLS);
        places.removeIf(cell -> !board().isVacant(cell) || board().blasts.flameAt(cell) != null);
        board().scatter(dropped, places);
    }

    @Override
    void checkOutcome() {
        Board board = board();
        for (Bomber bomber : board.bombers) {
            if (isPerson(bomber) && hasJustFallen(bomber)) {
                bomber.becomeGhost();
            }
        }
        List<Bomber> living = board.livingBombers();
        if (living.size() <= 1) {
            if (board.now() >= lastKnockOut + LAST_STAND) {
                endRound(living.isEmpty() ? null : living.get(0));
            }
        } else if (!hurried && !isPerson(living.get(0))) {
            hurried = true;
            closeIn(HURRIED_SLAB_INTERVAL);
        } else if (secondsLeft() == 0 && !board.wall.hasStarted()) {
            closeIn(SLAB_INTERVAL);
        } else if (board.wall.isComplete() && board.now() >= nextThrow) {
            board.throwBomb(Randoms.pick(Grid.CORNERS, game.random()), cell -> true);
            nextThrow = board.now() + Math.max(1, throwInterval / (hurried ? 2 : 1));
            throwInterval -= THROW_QUICKENING;
        }
    }

    private void closeIn(int interval) {
        if (!board().wall.hasStarted()) {
            game.play(Sounds.ALARM);
        }
        board().wall.schedule(board().now() + 3 * ClosingWall.WARNING / 2, interval);
    }

    private void endRound(@Nullable Bomber winner) {
        close();
        if (winner == null) {
            match.draw();
            game.effects().banner("A DRAW", "NOBODY IS LEFT", Color.WHITE, INTRO);
            game.play(Sounds.LOST);
        } else {
            match.win(winner.seat);
            showWins();
            if (isPerson(winner)) {
                game.addPoints(winner.seat + 1, 1);
            }
            Avatar avatar = Avatar.of(winner);
            game.effects()
                    .banner(avatar.name + " SCORES", label(winner) + "  " + winnings(winner), avatar.color, INTRO);
            game.play(isPerson(winner) ? Jingles.LEVEL_CLEAR : Sounds.LOST);
        }

        game.after(INTRO + Game.SECOND / 2, match.isOver() ? this::endMatch : this::next);
    }

    private void endMatch() {
        List<Bomber> ranked = new ArrayList<>(board().bombers);
        ranked.sort((one, other) -> match.wins(other.seat) - match.wins(one.seat));
        Bomber first = ranked.get(0);
        boolean drawn = match.leader().isEmpty();
        game.show(Finale.ofMatch(this, ranked, drawn));
        if (drawn || !isPerson(first)) {
            game.endAfter(Finale.MATCH_STEPS);
        } else {
            game.winAfter(Finale.MATCH_STEPS / 2, first.seat + 1);
        }
    }

    private void showWins() {
        List<StatusBar.Rival> sides = new ArrayList<>();
        for (Bomber bomber : board().bombers) {
            Avatar avatar = Avatar.of(bomber);
            sides.add(new StatusBar.Rival(avatar.name, Integer.toString(match.wins(bomber.seat)), avatar.color));
        }
        game.status().setRivals(sides);
    }

    @Override
    void showStatus() {
        if (board().wall.hasStarted()) {
            game.status().setNote("SUDDEN DEATH", Color.ORANGE);
        } else {
            showClock("SUDDEN DEATH IN ");
        }
    }

    @Override
    String winnings(Bomber bomber) {
        return match.tally("★", bomber.seat);
    }

    @Override
    Sound music() {
        return Music.of(board().arena.theme, board().wall.hasStarted());
    }

    int wins(int seat) {
        return match.wins(seat);
    }
}
