package arcade.games.blast;

import arcade.kit.maze.Cell;
import arcade.kit.maze.Maze;
import java.util.random.RandomGenerator;

/**
 * The maps. A {@code #} is a brick, a {@code k} a keg, a dot floor that may get a box and a comma floor that never does;
 * {@link Ground} has the rest.
 */
enum Arena {
    GARDEN(Theme.GARDEN, """
            .............
            .#.#.#.#.#.#.
            .............
            .#.#.#.#.#.#.
            .............
            .#.#.#.#.#.#.
            .............
            .#.#.#.#.#.#.
            .............
            .#.#.#.#.#.#.
            .............
            """),
    ORCHARD(Theme.GARDEN, """
            .............
            .#.###.###.#.
            ....,,,,,....
            .#.#,#.#,#.#.
            ....,...,....
            .###,#.#,###.
            ....,...,....
            .#.#,#.#,#.#.
            ....,,,,,....
            .#.###.###.#.
            .............
            """),
    DEPOT(Theme.GARDEN, """
            ......k......
            .#.#.#.#.#.#.
            ....k...k....
            .#.#.#.#.#.#.
            ..k.k...k.k..
            .#.#.#k#.#.#.
            ..k.k...k.k..
            .#.#.#.#.#.#.
            ....k...k....
            .#.#.#.#.#.#.
            ......k......
            """),
    WORKSHOP(Theme.FOUNDRY, """
            ......#......
            .#.#.....#.#.
            .....#.#.....
            .#.#.....#.#.
            ...#.#k#.#...
            #.....,.....#
            ...#.#k#.#...
            .#.#.....#.#.
            .....#.#.....
            .#.#.....#.#.
            ......#......
            """),
    FOUNDRY(Theme.FOUNDRY, """
            .............
            .#.#.#.#.#.#.
            ....>>>>v....
            .#.#^#.#v#.#.
            ..>>^...>>v..
            .#^#.#k#.#v#.
            ..^<<...v<<..
            .#.#^#.#v#.#.
            ....^<<<<....
            .#.#.#.#.#.#.
            .............
            """),
    ASSEMBLY(Theme.FOUNDRY, """
            .............
            .#.#.#.#.#.#.
            ...,>>>>>,...
            .#.#.#.#.#.#.
            k...........k
            .#.#,<<<,#.#.
            k...........k
            .#.#.#.#.#.#.
            ...,>>>>>,...
            .#.#.#.#.#.#.
            .............
            """),
    GLACIER(Theme.GLACIER, """
            .............
            .#.#.#.#.#.#.
            ....~~~~~....
            .#.#~#~#~#.#.
            ..,~~~,~~~,..
            .#.#~,#,~#.#.
            ..,~~~,~~~,..
            .#.#~#~#~#.#.
            ....~~~~~....
            .#.#.#.#.#.#.
            .............
            """),
    LAKE(Theme.GLACIER, """
            ....,~~~,....
            .#.#.#.#.#.#.
            .............
            ,#.#..#..#.#,
            ~...,~~~,...~
            ~#.#,~~~,#.#~
            ~...,~~~,...~
            ,#.#..#..#.#,
            .............
            .#.#.#.#.#.#.
            ....,~~~,....
            """),
    TOMBS(Theme.CRYPT, """
            .............
            .#.#.###.#.#.
            .............
            .##.#.#.#.##.
            .............
            .#.##.,.##.#.
            .............
            .##.#.#.#.##.
            .............
            .#.#.###.#.#.
            .............
            """),
    CRYPT(Theme.CRYPT, """
            .....,@,.....
            .#.#.#,#.#.#.
            .............
            .#.#.#.#.#.#.
            ,...........,
            @,.#.###.#.,@
            ,...........,
            .#.#.#.#.#.#.
            .............
            .#.#.#,#.#.#.
            .....,@,.....
            """),
    VOLCANO(Theme.VOLCANO, """
            ......k......
            .#.#.#.#.#.#.
            .............
            .#.#.#*#.#.#.
            .............
            k#.*.#,#.*.#k
            .............
            .#.#.#*#.#.#.
            .............
            .#.#.#.#.#.#.
            ......k......
            """),
    FURNACE(Theme.VOLCANO, """
            ,,,,.....,,,,
            ,#,#,#,#,#,#,
            ,,,,,,,,,,,,,
            .#,k,,,,,k,#.
            .,,,,#,#,,,,.
            .#,#,,,,,#,#.
            .,,,,#,#,,,,.
            .#,k,,,,,k,#.
            ,,,,,,,,,,,,,
            ,#,#,#,#,#,#,
            ,,,,.....,,,,
            """);

    final Theme theme;
    private final String symbols;

    Arena(Theme theme, String map) {
        this.theme = theme;
        symbols = map.replace("\n", "");
    }

    Ground ground(Cell cell) {
        return Ground.of(symbols.charAt(Grid.index(cell)));
    }

    /** Returns the blocks of a new round, with boxes on about so many in a hundred of the cells that take one. */
    Maze<Block> blocks(int boxPercent, RandomGenerator random) {
        Maze<Block> blocks = Maze.filled(Grid.COLUMNS, Grid.ROWS, Block.NONE);
        for (Cell cell : Grid.CELLS) {
            char symbol = symbols.charAt(Grid.index(cell));
            if (symbol == '#' || symbol == 'k') {
                blocks.set(cell, symbol == '#' ? Block.BRICK : Block.KEG);
            } else if (symbol == '.' && !isStart(cell) && random.nextInt(100) < boxPercent) {
                blocks.set(cell, Block.BOX);
            }
        }
        return blocks;
    }

    /** The corners have room to hide from a first bomb, wherever it is laid. */
    private static boolean isStart(Cell cell) {
        int across = Math.min(cell.column(), Grid.COLUMNS - 1 - cell.column());
        int down = Math.min(cell.row(), Grid.ROWS - 1 - cell.row());
        return across <= 2 && down <= 2 && across + down <= 3;
    }
}
