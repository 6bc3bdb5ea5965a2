package arcade.display.terminal.input;

import arcade.api.Event;

/** One thing that the terminal said. */
public sealed interface Input {
    /** Something that the player did. The mouse is in cells, counted from 0. */
    record Played(Event event) implements Input {}

    /** The answer to a query, without its leading escape and, if it is a control string, its terminator. */
    record Answer(String text) implements Input {}

    /** Ctrl-Z. */
    record Suspend() implements Input {}
}
