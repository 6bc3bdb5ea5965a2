package arcade.display.terminal.input;

import arcade.api.Event;

/** One unit of input from the terminal. */
public sealed interface TerminalInput {
    /** Something that the player did. The mouse is in cells, counted from 0. */
    record Played(Event event) implements TerminalInput {}

    /** The answer to a query, without its leading escape and, if it is a control string, its terminator. */
    record Answer(String text) implements TerminalInput {}

    /** Ctrl-Z. */
    record Suspend() implements TerminalInput {}
}
