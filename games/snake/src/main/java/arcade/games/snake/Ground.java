package arcade.games.snake;

import arcade.kit.maze.Maze;
import java.util.List;

/** What a cell of a level holds. */
enum Ground {
    GRASS('.'),
    WALL('#'),
    /** A snake cannot turn while its head is on it. */
    ICE('~'),
    /** One of a pair. A snake that goes into either comes out of the other. */
    HOLE('o'),
    TOADSTOOL('t'),
    GATE_OPEN('-'),
    GATE_SHUT('='),
    /** A gate or a wall is about to close here. */
    WARNING('!'),
    /** Where a beetle starts that walks across. */
    BEETLE_ACROSS('>'),
    /** Where a beetle starts that walks up and down. */
    BEETLE_DOWN('v'),
    /** Where the first snake's head starts. */
    START_1('1'),
    START_2('2'),
    START_3('3'),
    START_4('4');

    static final List<Ground> STARTS = List.of(START_1, START_2, START_3, START_4);

    private final char symbol;

    Ground(char symbol) {
        this.symbol = symbol;
    }

    /** Reads a level, in which a gap in the outer wall leads to the other side. */
    static Maze<Ground> parse(String text) {
        return Maze.parse(text, values(), ground -> ground.symbol).withTunnels();
    }

    boolean isSolid() {
        return this == WALL || this == TOADSTOOL || this == GATE_SHUT;
    }
}
