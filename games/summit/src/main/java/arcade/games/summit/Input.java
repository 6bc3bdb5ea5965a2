package arcade.games.summit;

/**
 * What the player does in one step.
 *
 * @param direction -1 for left, 1 for right, or 0
 * @param jump whether Jump was pressed in this step
 * @param drop whether Drop is held
 */
record Input(int direction, boolean jump, boolean drop) {}
