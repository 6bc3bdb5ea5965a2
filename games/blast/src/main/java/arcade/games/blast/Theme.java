package arcade.games.blast;

/** The look and the music that some arenas share. */
enum Theme {
    GARDEN,
    FOUNDRY,
    GLACIER,
    CRYPT,
    VOLCANO
}
