package arcade.games.summit;

import arcade.kit.Canvas;

/** A part of a run that has the screen to itself. */
sealed interface Scene permits Trail, Stage, Ending {
    void step();

    void draw(Canvas canvas);
}
