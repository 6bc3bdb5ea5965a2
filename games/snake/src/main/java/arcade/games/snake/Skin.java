package arcade.games.snake;

/** The parts of a snake that crawls down the page, in the characters of the standard palette. */
final class Skin {
    static final String NOTHING = ".\n".repeat(16);

    static final String TAIL = """
            ................
            .......GG.......
            .......GG.......
            ......GggG......
            ......GggG......
            .....GggggG.....
            .....GgiigG.....
            .....GgiigG.....
            ....GggiiggG....
            ....GggiiggG....
            ...GggggggggG...
            ...GggiiiiggG...
            ...GggiiiiggG...
            ..GgggiiiigggG..
            ..GggggiiggggG..
            ..GggggggggggG..
            """;

    static final String BODY = """
            ..GggggiiggggG..
            ..GggggiiggggG..
            ..GgggiiiigggG..
            ..GggiiyyiiggG..
            ..GgiiyyyyiigG..
            ..GiiyyyyyyiiG..
            ..GgiiyyyyiigG..
            ..GggiiyyiiggG..
            ..GgggiiiigggG..
            ..GggggiiggggG..
            ..GGgggiigggGG..
            ..GGGggiiggGGG..
            ..GGGGgiigGGGG..
            ..GgGGGggGGGgG..
            ..GggGGGGGGggG..
            ..GggggggggggG..
            """;

    static final String CALM = """
            ..GggggiiggggG..
            ..GgggiiiigggG..
            .GggggiiiiggggG.
            .GgggggiigggggG.
            GgGGGggiiggGGGgG
            GGwwwGgiigGwwwGG
            GGwwwGgiigGwwwGG
            GGwkkGggggGkkwGG
            .GwkkGggggGkkwG.
            .GGGGggggggGGGG.
            ..GggggggggggG..
            ..GggGggggGggG..
            ...GGggggggGG...
            .....GGGGGG.....
            ................
            ................
            """;

    static final String TASTING = """
            ..GggggiiggggG..
            ..GgggiiiigggG..
            .GggggiiiiggggG.
            .GgggggiigggggG.
            GgGGGggiiggGGGgG
            GGwwwGgiigGwwwGG
            GGwwwGgiigGwwwGG
            GGwkkGggggGkkwGG
            .GwkkGggggGkkwG.
            .GGGGggggggGGGG.
            ..GggggggggggG..
            ..GggGggggGggG..
            ...GGggggggGG...
            .....GGrrGG.....
            .......rr.......
            ......r..r......
            """;

    static final String GAPING = """
            ..GggggiiggggG..
            ..GgggiiiigggG..
            .GggggiiiiggggG.
            .GgggggiigggggG.
            GgGGGggiiggGGGgG
            GGwwwGgiigGwwwGG
            GGwkkGggggGkkwGG
            GGwkkGggggGkkwGG
            GgGGGGGGGGGGGGgG
            GggGRRRRRRRRGggG
            GgGRRRRrrRRRRGgG
            GgGwRRRrrRRRwGgG
            .GGwRRRRRRRRwGG.
            .GGRRRRRRRRRRGG.
            ..GGRRRRRRRRGG..
            ....GGGGGGGG....
            """;

    static final String DAZED = """
            ..GggggiiggggG..
            ..GgggiiiigggG..
            .GggggiiiiggggG.
            .GgggggiigggggG.
            GgGGGggiiggGGGgG
            GgkgkggiiggkgkgG
            GggkgggiigggkggG
            GgkgkggggggkgkgG
            .GggggggggggggG.
            .GggggggggggggG.
            ..GggggggggggG..
            ..GggGggggGggG..
            ...GGggggggGG...
            .....GGppGG.....
            .......pp.......
            .......pp.......
            """;

    private Skin() {}
}
