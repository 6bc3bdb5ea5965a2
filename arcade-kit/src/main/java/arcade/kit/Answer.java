package arcade.kit;

/**
 * What a handler tells the actor that moved, whichever of its two that is. Answers add up: {@link #DEAD} beats {@link
 * #STOP}, which beats one axis, and {@link #STOP_X} with {@link #STOP_Y} is {@link #STOP}.
 */
public enum Answer {
    /** Pass through. */
    CONTINUE(0),
    /** Go no further left or right, but go on up or down. */
    STOP_X(Answer.X),
    /** Go no further up or down, but go on left or right. */
    STOP_Y(Answer.Y),
    /** End the move here, flush with the other. */
    STOP(Answer.X | Answer.Y),
    /** Remove the mover. To remove a particular one of the two, call its {@link Actor#remove} instead. */
    DEAD(Answer.X | Answer.Y);

    static final int X = 1;
    static final int Y = 2;

    /** The axes that the answer stops. */
    final int axes;

    Answer(int axes) {
        this.axes = axes;
    }
}
