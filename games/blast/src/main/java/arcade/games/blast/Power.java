package arcade.games.blast;

/** What a box can hold. */
enum Power {
    BOMB("+1 BOMB"),
    FIRE("+1 FIRE"),
    SPEED("FASTER"),
    KICK("KICK BOMBS"),
    SHIELD("SHIELD"),
    DRILL("DRILL BOXES"),
    LIFE("+1 LIFE");

    final String caption;

    Power(String caption) {
        this.caption = caption;
    }
}
