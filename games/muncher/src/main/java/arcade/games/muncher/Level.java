package arcade.games.muncher;

import static arcade.kit.Game.SECOND;

import java.util.List;

/** What one level has in it: the room, how hard it is, the ghosts, the fruit, and whether a mouse carries that. */
record Level(Room room, Pace pace, List<Personality> ghosts, Fruit fruit, boolean mouse) {
    private static final int FIRST_WITH_MOUSE = 3;

    /** Returns a level of the classic game, counted from 1. */
    static Level of(int number) {
        Room room = Room.of(number);
        int ghosts = number == 1 ? 3 : room.hasBaron() ? Math.min(3, 1 + number / Room.ALL.size()) : 4;
        return new Level(
                room,
                Pace.of(number),
                Personality.ALL.subList(0, ghosts),
                Fruit.of(number),
                number >= FIRST_WITH_MOUSE);
    }

    /** Returns one player's turn as the muncher, in which that player's own ghost sits out. */
    static Level ofTurn(Room room, Personality absent) {
        List<Personality> ghosts = Personality.ALL.stream()
                .filter(personality -> personality != absent)
                .toList();
        return new Level(
                room, new Pace(7, 5.6, 5 * SECOND, 3 * SECOND, 20 * SECOND, SECOND / 2), ghosts, Fruit.LEMON, false);
    }
}
