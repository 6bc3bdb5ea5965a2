package arcade.games.rocks;

import arcade.api.Color;

/** One way to play: who flies, what a wreck costs, and when the field is filled again. */
sealed interface Mode permits Voyage, Duel {
    /** Launches the first ships. */
    void begin();

    /** Does its part of a step, before the belt's. */
    void update();

    /** Is given each event of the belt. */
    void handle(GameEvent event);

    /** Returns the words for the middle of the status bar. */
    String note();

    Color noteColor();
}
