package arcade.games.muncher;

import static arcade.kit.Game.SECOND;
import static arcade.kit.show.ClassicGame.PAUSE;

import arcade.api.Color;
import arcade.kit.Steps;
import arcade.kit.show.StatusBar.Rival;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The game for friends. Each in turn is the muncher, in a full maze, while the others steer their own ghosts. The most
 * points win, so everyone gets the same turns in the same rooms.
 */
final class Haunt implements Mode {
    static final int TURN = 40 * SECOND;
    static final int CATCH_POINTS = 800;
    static final int ESCAPE_POINTS = 1000;

    private static final List<Room> ROOMS = List.of(Room.PANTRY, Room.HALL, Room.MILL);
    private static final int INTRODUCTION = 2 * SECOND;

    private final MuncherGame game;
    private final int players;
    private int turn;
    private int stepsLeft;

    Haunt(MuncherGame game) {
        this.game = game;
        players = game.context().players();
    }

    /** Returns the ghost that a player, counted from 1, has for the whole match. */
    static Personality ghostOf(int player) {
        return Personality.ALL.get(player - 1);
    }

    @Override
    public void start() {
        Level level = Level.ofTurn(ROOMS.get(round()), ghostOf(muncherPlayer()));
        Hunt hunt = new Hunt(new Board(level), game.random());
        for (Ghost ghost : hunt.ghosts()) {
            int player = Personality.ALL.indexOf(ghost.personality()) + 1;
            ghost.giveTo(player <= players ? player : 0);
        }
        stepsLeft = TURN;
        String detail = "ROUND " + (round() + 1) + " OF " + rounds() + ". GHOSTS: A CATCH IS WORTH " + CATCH_POINTS;
        game.effects().banner("P" + muncherPlayer() + " MUNCHES", detail, Color.LIME, INTRODUCTION);
        game.enter(hunt, INTRODUCTION + PAUSE);
    }

    private int rounds() {
        return players == 2 ? 3 : 2;
    }

    int round() {
        return turn / players;
    }

    @Override
    public int muncherPlayer() {
        return turn % players + 1;
    }

    @Override
    public void earn(int points) {
        game.addPoints(muncherPlayer(), points);
    }

    @Override
    public boolean checkOutcome() {
        Hunt hunt = game.hunt();
        Ghost captor = hunt.captor();
        stepsLeft--;
        if (captor != null) {
            reward(captor);
        } else if (hunt.isFinished() || stepsLeft == 0) {
            earn(ESCAPE_POINTS);
            game.feedback().celebrate();
            endTurn("P" + muncherPlayer() + " GETS AWAY", "BONUS " + ESCAPE_POINTS, Color.LIME);
        } else {
            game.feedback().countDown(stepsLeft);
            return false;
        }
        return true;
    }

    private void reward(Ghost captor) {
        GhostArt art = GhostArt.of(captor.personality());
        if (captor.player() == 0) {
            endTurn("CAUGHT BY " + art.name(), "", art.color());
        } else {
            game.addPoints(captor.player(), CATCH_POINTS);
            endTurn("CAUGHT BY P" + captor.player(), "BONUS " + CATCH_POINTS, art.color());
        }
    }

    private void endTurn(String title, String detail, Color color) {
        game.after(HuntView.GONE, () -> game.effects().banner(title, detail, color, PAUSE));
        game.after(HuntView.GONE + PAUSE, () -> {
            if (turn + 1 < rounds() * players) {
                turn++;
                start();
            } else {
                finish();
            }
        });
    }

    private void finish() {
        long most = everyone().mapToLong(game::pointsOf).max().orElseThrow();
        int[] leaders = everyone().filter(p -> game.pointsOf(p) == most).toArray();
        if (leaders.length == 1) {
            game.effects().banner("P" + leaders[0] + " WINS!", most + " POINTS", colorOf(leaders[0]), 2 * PAUSE);
            game.winAfter(1, leaders);
        } else {
            game.effects().banner("A DRAW", most + " POINTS EACH", Color.WHITE, 2 * PAUSE);
            game.winAfter(1);
        }
    }

    private IntStream everyone() {
        return IntStream.rangeClosed(1, players);
    }

    private static Color colorOf(int player) {
        return GhostArt.of(ghostOf(player)).color();
    }

    @Override
    public void showStatus() {
        game.status()
                .setRivals(everyone()
                        .mapToObj(p -> new Rival("P" + p, Long.toString(game.pointsOf(p)), colorOf(p)))
                        .toList());
        String time = "TIME " + Steps.toSeconds(stepsLeft);
        if (game.hunt().frightSteps() > 0 && !game.hunt().isFinished()) {
            game.status().setNote(time + " " + game.feedback().frightNote(), Color.SKY);
        } else {
            game.status().setNote(time, Color.CREAM);
        }
    }

    @Override
    public int stage() {
        return round();
    }
}
