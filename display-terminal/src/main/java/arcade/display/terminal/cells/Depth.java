package arcade.display.terminal.cells;

/** How many colours a terminal has, which says what the numbers in its {@link Cells} mean. */
public enum Depth {
    /** {@code 0xRRGGBB}. */
    TRUE,
    /** An index into xterm's 256 colours. */
    INDEXED,
    /** One of the 16 ANSI colours. */
    BASIC,
    /** Always 0: the terminal's own colours. */
    NONE
}
