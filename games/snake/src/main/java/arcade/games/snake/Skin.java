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
            .GgggiiiiiigggG.
            .GgiiiiiiiiiigG.
            GgiGGGiiiiGGGigG
            GiGwwwGiiGwwwGiG
            GiGwwwGiiGwwwGiG
            GiGwkkGiiGkkwGiG
            .GGwkkGiiGkkwGG.
            .GiGGGiiiiGGGiG.
            ..GiiiiiiiiiiG..
            ..GiiGiiiiGiiG..
            ...GGiiiiiiGG...
            .....GGGGGG.....
            ................
            ................
            """;

    static final String TASTING = """
            ..GggggiiggggG..
            ..GgggiiiigggG..
            .GgggiiiiiigggG.
            .GgiiiiiiiiiigG.
            GgiGGGiiiiGGGigG
            GiGwwwGiiGwwwGiG
            GiGwwwGiiGwwwGiG
            GiGwkkGiiGkkwGiG
            .GGwkkGiiGkkwGG.
            .GiGGGiiiiGGGiG.
            ..GiiiiiiiiiiG..
            ..GiiGiiiiGiiG..
            ...GGiiiiiiGG...
            .....GGrrGG.....
            .......rr.......
            ......r..r......
            """;

    static final String GAPING = """
            ..GggggiiggggG..
            ..GgggiiiigggG..
            .GgggiiiiiigggG.
            .GgiiiiiiiiiigG.
            GgiGGGiiiiGGGigG
            GiGwwwGiiGwwwGiG
            GiGwkkGiiGkkwGiG
            GiGwkkGiiGkkwGiG
            GiiGGGGGGGGGGiiG
            GiiGRRRRRRRRGiiG
            GiGRRRRrrRRRRGiG
            GiGwRRRrrRRRwGiG
            .GiwRRRRRRRRwiG.
            .GiRRRRRRRRRRiG.
            ..GiRRRRRRRRiG..
            ....GGGGGGGG....
            """;

    static final String DAZED = """
            ..GggggiiggggG..
            ..GgggiiiigggG..
            .GgggiiiiiigggG.
            .GgiiiiiiiiiigG.
            GgiiiiiiiiiiiigG
            GiikikiiiikikiiG
            GiiikiiiiiikiiiG
            GiikikiiiikikiiG
            .GiiiiiiiiiiiiG.
            .GiiiiiiiiiiiiG.
            ..GiiiiiiiiiiG..
            ..GiiGiiiiGiiG..
            ...GGiiiiiiGG...
            .....GGrrGG.....
            .......rr.......
            .......rr.......
            """;

    private Skin() {}
}
